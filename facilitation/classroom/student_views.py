"""A student's page, and the small things that they can ask for from it."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from facilitation.classroom import enrolment, posted
from facilitation.guards import cookies, personal
from facilitation.guards.access import done, reloading, student_view
from facilitation.live.pages import screen_page
from facilitation.live.screens import StudentScreen
from facilitation.models import Entry, Student
from facilitation.plumbing import networks
from facilitation.tables import passing, rounds


@student_view
def play(request: HttpRequest, student: Student) -> HttpResponse:
    networks.note_arrival(request)
    if student.catching_up:
        return redirect("my_debriefs")
    screen = StudentScreen(student.session_id, student.language, student.pk, student.token)
    return screen_page(request, "facilitation/play.html", screen, student=student)


@student_view
def how_to_play(request: HttpRequest, student: Student, round_id: int) -> HttpResponse:
    round_ = get_object_or_404(student.session.rounds, pk=round_id)
    context = {"game": round_.game, "settings": round_.settings}
    return render(request, "facilitation/how_to_play.html", context)


@require_POST
@student_view
def rematch(request: HttpRequest, student: Student, table_id: int) -> HttpResponse:
    rounds.rematch(student, table_id)
    return done()


@require_POST
@student_view
def ask_for_help(request: HttpRequest, student: Student) -> HttpResponse:
    student.change(wants_help=bool(posted.Switching.read(request)["on"]))
    return done(_("Your teacher has been told.") if student.wants_help else "")


@require_POST
@student_view
def flag(request: HttpRequest, student: Student, table_id: int, seq: int) -> HttpResponse:
    """Who flagged a message is not stored."""
    entries = Entry.objects.filter(table__students=student).exclude(text="")
    entry = get_object_or_404(entries, table=table_id, seq=seq)
    entry.flagged = True
    entry.save(update_fields=["flagged"])
    student.session.change()
    return done(_("Your teacher has been told."))


@require_POST
@student_view
def choose_language(request: HttpRequest, student: Student) -> HttpResponse:
    if (language := posted.Language.read(request)["language"]) in dict(settings.LANGUAGES):
        student.change(language=language)
    return reloading()


@require_POST
@student_view
def not_me(request: HttpRequest, student: Student) -> HttpResponse:
    """Free the device for somebody else. The teacher can give the student another."""
    for one in passing.group_of(student):
        enrolment.give_up_device(one)
    personal.forget_on(request)
    code = posted.Joining.read(request)["code"]
    response = redirect("join_with", code) if code else redirect("join")
    cookies.take_back(response)
    return response
