"""The way in for students: a code, then a name. A device that has a student asks who holds it."""

from typing import Any

from django.core.exceptions import ObjectDoesNotExist
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from facilitation import codes
from facilitation.classroom import arrival, device_groups, enrolment, farewell, posted
from facilitation.guards import cookies, personal, throttle
from facilitation.guards.access import student_with
from facilitation.models import Session, Student
from facilitation.plumbing import turns
from facilitation.plumbing.refusals import Refused
from facilitation.tables.attendance import missing
from facilitation.values.modes import Mode

_Form = dict[str, Any]


@require_http_methods(["GET", "HEAD", "POST"])
def join(request: HttpRequest, code: str = "") -> HttpResponse:
    with turns.crowd:
        return _join(request, code)


def _join(request: HttpRequest, code: str) -> HttpResponse:
    form = posted.Joining.read(request)
    form["token"] = form["token"] or codes.new_token()
    form["code"] = codes.read_code(code[:100]) if code else form["code"]
    known = student_with(cookies.key_on(request))
    if form["cancel"]:
        arrival.stop_waiting(cookies.key_on(request))
        response = redirect("play" if known else "join")
        if not known:
            cookies.take_back(response)
        return response
    if not code and request.method != "POST":
        return _wait(request) or _ask_for_code(request, form, known)
    if wait := throttle.JOIN.wait(request):
        return _ask_for_code(request, form, known, throttle.wait_message(wait), 429)
    try:
        return _follow_code(request, form, known, scanned=bool(code))
    except ObjectDoesNotExist:
        # Also when the session was deleted, or the student erased, while this request waited.
        throttle.JOIN.fail(request)
        problem = _("No open session has this code. Check it against the board.")
        return _ask_for_code(request, form, known, problem, 404)


def _follow_code(
    request: HttpRequest, form: _Form, known: Student | None, *, scanned: bool
) -> HttpResponse:
    posting, token = request.method == "POST", form["token"]
    if posting and len(form["code"]) == enrolment.DEVICE_CODE_LENGTH:
        if moved := arrival.move(form["code"], token):
            return _let_in(request, *moved)
        if again := student_with(token):
            return _let_in(request, again, token)
    if posting and len(form["code"]) == personal.CODE_LENGTH and personal.member_with(form["code"]):
        return redirect("my_lessons", preserve_request=True)
    session = arrival.session_with(form["code"])
    here = known is not None and known.session_id == session.pk
    if known and here and known.removed:
        return redirect("join")
    if session.locked and not here:
        problem = _("This session is locked. Ask your teacher to unlock it.")
        return _ask_for_code(request, form, known, problem, 403)
    if not scanned:
        # A code that was typed leads to the page that a scanned one opens.
        return redirect("join_with", session.code)
    if (
        known
        and here
        and token == cookies.key_on(request)
        and (form["group"] or arrival.is_resend(known, _name(form)))
    ):
        return redirect("play")
    if known and not known.removed and (here or not (posting or "me" in request.GET)):
        context = {"known": known, "session": session, "here": here}
        return render(request, "facilitation/join_holder.html", context)
    return (not posting and _wait(request)) or _ask_for_name(request, session, form, known)


def _name(form: _Form) -> str:
    return str(form["name"] or form["listed"] or "")


def _ask_for_code(
    request: HttpRequest, form: _Form, known: Student | None, problem: str = "", status: int = 200
) -> HttpResponse:
    context = {
        "known": known,
        "member": personal.member_on(request),
        "farewell": "" if known else farewell.reason(request),
        "typed": form["code"],
        "problem": problem,
        "token": form["token"],
        "own_code_length": enrolment.DEVICE_CODE_LENGTH,
    }
    return render(request, "facilitation/join.html", context, status=status)


def _ask_for_name(
    request: HttpRequest, session: Session, form: _Form, known: Student | None
) -> HttpResponse:
    problem, token = "", form["token"]
    asks = (form["ask"] or form["back"]) and not student_with(token)
    namesakes = arrival.called(session, _name(form)) if asks else []
    try:
        if form["back"]:
            return _ask_back(request, [*arrival.away(session), *namesakes], form)
        if form["group"]:
            return _let_group_in(request, session, token)
        if request.method == "POST" and not namesakes:
            entered = arrival.enter(session, _name(form), form["partner"] or "", token)
            return _let_in(request, *entered)
    except Refused as refused:
        problem = refused.message
    context = {
        "session": session,
        "listed": missing(session, session.students.all()),
        "away": arrival.away(session),
        "member": personal.member_on(request),
        "likely": known.member.name if known and known.member else "",
        "namesakes": namesakes,
        "name": _name(form),
        "form": form,
        "token": token,
        "problem": problem,
        "farewell": "" if known else farewell.reason(request),
    }
    page = "namesake" if namesakes else "group" if session.mode == Mode.SHARED else "name"
    response = render(
        request, f"facilitation/join_{page}.html", context, status=422 if problem else 200
    )
    if context["farewell"]:
        cookies.take_back(response)
    return response


def _ask_back(request: HttpRequest, offered: list[Student], form: _Form) -> HttpResponse:
    student = next((one for one in offered if one.pk == form["back"]), None)
    if student is None:
        raise Refused("not_offered", _("That name is no longer free. Please tell your teacher."))
    return _let_wait(request, student, arrival.ask_back(student, form["token"]))


def _let_group_in(request: HttpRequest, session: Session, token: str) -> HttpResponse:
    names = posted.Group(request.POST).names(session)
    group, token = device_groups.enter(session, names, token)
    if (student := student_with(token)) is None:
        return _let_wait(request, group[0], token)
    # They must see who still waits for the teacher, and who has been given which name.
    to_read = student.passes and (session.generated_names or any(one.claim for one in group))
    return _let_in(request, student, token, "group" if to_read else "play")


def _let_wait(request: HttpRequest, student: Student, token: str) -> HttpResponse:
    personal.keep_only_for(request, student)
    response = redirect("join")
    cookies.hand_over(request, response, token, cookies.SeatNote.of(student, asked=True))
    return response


def _wait(request: HttpRequest) -> HttpResponse | None:
    """Tries the seat every few seconds, and so comes back here until the teacher has answered."""
    if (student := arrival.waiting(cookies.key_on(request))) is None:
        return None
    response = render(request, "facilitation/join_wait.html", {"student": student})
    response["Refresh"] = f"3; url={reverse('play')}"
    return response


def _let_in(request: HttpRequest, student: Student, token: str, to: str = "play") -> HttpResponse:
    personal.keep_only_for(request, student)
    response = redirect(to)
    cookies.hand_over(request, response, token, cookies.SeatNote.of(student))
    return response
