"""The buttons on the teacher's wall. Each names the state that it wants, so it can be resent."""

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from facilitation import language, typed
from facilitation.access import (
    STUDENT_COOKIE,
    done,
    give_device,
    number_in,
    session_view,
    student_with,
)
from facilitation.classroom import enrolment, lesson_clock, rehearsal, starting
from facilitation.models import Session
from facilitation.tables import rounds

SWITCHES = ("locked", "chat_off")
ANNOUNCEMENT_LENGTH = 300


@require_POST
@session_view
def pause(request: HttpRequest, session: Session) -> HttpResponse:
    (rounds.pause if number_in(request.POST, "on") else rounds.resume)(session)
    return done()


@require_POST
@session_view
def switch(request: HttpRequest, session: Session) -> HttpResponse:
    session.change(**{name: request.POST[name] == "1" for name in SWITCHES if name in request.POST})
    return done()


@require_POST
@session_view
def announce(request: HttpRequest, session: Session) -> HttpResponse:
    session.change(announcement=typed.one_line(request.POST.get("text", ""), ANNOUNCEMENT_LENGTH))
    return done()


@require_POST
@session_view
def set_clock(request: HttpRequest, session: Session) -> HttpResponse:
    if "off" in request.POST:
        session.change(ends_at=None, debrief_at=None)
    else:
        minutes, debrief = number_in(request.POST, "minutes"), number_in(request.POST, "debrief")
        lesson_clock.wind(session, minutes, debrief)
    return done()


@require_POST
@session_view
def seat_latecomers(request: HttpRequest, session: Session) -> HttpResponse:
    starting.seat_latecomers(session)
    return done()


@require_POST
@session_view
def call_to_debrief(request: HttpRequest, session: Session) -> HttpResponse:
    rounds.call_to_debrief(session)
    return done()


@require_POST
@session_view
def close_tables(request: HttpRequest, session: Session) -> HttpResponse:
    rounds.close_tables(session)
    return done()


@require_POST
@session_view
def rehearse(request: HttpRequest, session: Session) -> HttpResponse:
    """The teacher's own browser gets a seat too, from which to see a student's screen."""
    response = done()
    if not number_in(request.POST, "on"):
        rehearsal.clear(session)
        return response
    rehearsal.fill(session)
    mine = student_with(request.COOKIES.get(STUDENT_COOKIE, ""))
    if mine is None or mine.session_id != session.pk:
        mine = enrolment.enrol(session, _("Teacher"), language=language.current(), is_teacher=True)
        mine.change(present_until=None)
        give_device(request, response, mine)
    return response
