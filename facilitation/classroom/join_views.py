"""The way in for students: a code, then a name."""

import re

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from facilitation import codes, language, throttle
from facilitation.access import STUDENT_COOKIE, give_device, student_with
from facilitation.classroom import enrolment
from facilitation.models import Session, Student
from facilitation.refusals import Refused
from facilitation.tables.rounds import lock


@require_http_methods(["GET", "HEAD", "POST"])
def join(request: HttpRequest, code: str = "") -> HttpResponse:
    known = student_with(request.COOKIES.get(STUDENT_COOKIE, ""))
    typed = codes.read_code((code or request.POST.get("code", ""))[:100])
    # A form brings the token, so that sending it twice makes, or moves, one student.
    token = request.POST.get("token", "")
    token = token if re.fullmatch(r"[\w-]{32}", token) else codes.new_token()

    def ask_for_code(problem: str = "", status: int = 200) -> HttpResponse:
        context = {"known": known, "typed": typed, "problem": problem, "token": token}
        return render(request, "facilitation/join.html", context, status=status)

    if not code and request.method != "POST":
        return ask_for_code()
    if wait := throttle.JOIN.wait(request):
        return ask_for_code(throttle.wait_message(wait), 429)
    if request.method == "POST" and (moved := enrolment.redeem(typed)):
        # The Back button can bring a form whose token is already somebody's.
        return _let_in(request, moved, codes.new_token() if student_with(token) else token)
    session = Session.objects.filter(code=typed, archived_at=None).first()
    if session is None:
        if again := student_with(token):
            return _let_in(request, again, token)
        throttle.JOIN.fail(request)
        return ask_for_code(_("No open session has this code. Check it against the board."), 404)
    if known and known.session_id == session.pk:
        return redirect("join" if known.removed else "play")
    if session.locked:
        return ask_for_code(_("This session is locked. Ask your teacher to unlock it."), 403)
    # A code that was typed leads to the page that a scanned one opens.
    return _ask_for_name(request, session, token) if code else redirect("join_with", session.code)


def _ask_for_name(request: HttpRequest, session: Session, token: str) -> HttpResponse:
    problem, form = "", request.POST
    if request.method == "POST":
        try:
            return _let_in(request, _enrol(request, session, token), token)
        except Refused as refused:
            problem = refused.message
    context = {
        "session": session,
        "listed": enrolment.missing(session, session.students.filter(removed=False)),
        "form": form,
        "token": token,
        "problem": problem,
    }
    return render(request, "facilitation/join_name.html", context, status=422 if problem else 200)


@transaction.atomic
def _enrol(request: HttpRequest, session: Session, token: str) -> Student:
    digest, form = codes.digest(token), request.POST
    if again := lock(session).students.filter(token=digest).first():
        return again
    if session.generated_names:
        name, partner = enrolment.some_name(session), ""
    else:
        name, partner = form.get("name") or form.get("listed", ""), form.get("partner", "")
    return enrolment.enrol(session, name, partner, token=digest, language=language.current())


def _let_in(request: HttpRequest, student: Student, token: str) -> HttpResponse:
    response = redirect("play")
    give_device(request, response, student, token)
    return response
