"""The buttons on the teacher's wall. Each names the state that it wants, so it can be resent."""

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST

from facilitation.classroom import enrolment, lesson_clock, rehearsal, starting
from facilitation.classroom.control_forms import ClockForm, OnForm, StartForm, SwitchForm, TextForm
from facilitation.guards.access import STUDENT_COOKIE, done, give_device, session_view, student_with
from facilitation.models import Session
from facilitation.plumbing import language, typed
from facilitation.plumbing.refusals import Refused
from facilitation.tables import attendance, rounds

SWITCHES = ("locked", "chat_off", "turn_signal")
ANNOUNCEMENT_LENGTH = 300


@require_POST
@session_view
def pause(request: HttpRequest, session: Session) -> HttpResponse:
    (rounds.pause if OnForm.read(request)["on"] else rounds.resume)(session)
    return done()


@require_POST
@session_view
def switch(request: HttpRequest, session: Session) -> HttpResponse:
    form = SwitchForm.read(request)
    if form["absent"]:
        attendance.mark_absent(session, [form["absent"]])
    session.change(**{name: form[name] for name in SWITCHES if form[name] is not None})
    return done()


@require_POST
@session_view
def announce(request: HttpRequest, session: Session) -> HttpResponse:
    session.change(announcement=typed.one_line(TextForm.read(request)["text"], ANNOUNCEMENT_LENGTH))
    return done()


@require_POST
@session_view
def set_clock(request: HttpRequest, session: Session) -> HttpResponse:
    form = ClockForm(request.POST)
    is_valid, sent = form.is_valid(), form.cleaned_data
    if sent["off"]:
        session.change(ends_at=None, debrief_at=None)
        return done()
    if not is_valid:
        raise Refused("clock", _("Give the minutes as whole numbers."))
    debrief = sent["debrief"] or 0
    lesson_clock.wind(session, sent["minutes"], debrief)
    left = sent["minutes"] - debrief
    message = ngettext(
        "The games will stop in %(num)s minute.", "The games will stop in %(num)s minutes.", left
    )
    return done(message % {"num": left})


@require_POST
@session_view
def seat_latecomers(request: HttpRequest, session: Session) -> HttpResponse:
    starting.seat_latecomers(session)
    return done()


@require_POST
@session_view
@transaction.atomic
def call_to_debrief(request: HttpRequest, session: Session) -> HttpResponse:
    _check_current(request, session)
    rounds.call_to_debrief(session)
    return done()


@require_POST
@session_view
@transaction.atomic
def close_tables(request: HttpRequest, session: Session) -> HttpResponse:
    _check_current(request, session)
    rounds.close_tables(session)
    return done()


@require_POST
@session_view
def rehearse(request: HttpRequest, session: Session) -> HttpResponse:
    """The teacher's own browser gets a seat too, from which to see a student's screen."""
    if not OnForm.read(request)["on"]:
        kept = rehearsal.clear(session)
        message = ngettext(
            "%(num)s table is kept, because a real student sat at it.",
            "%(num)s tables are kept, because real students sat at them.",
            kept,
        )
        return done(message % {"num": kept} if kept else "")
    response = done()
    rehearsal.fill(session)
    mine = student_with(request.COOKIES.get(STUDENT_COOKIE, ""))
    if mine is None or mine.session_id != session.pk:
        mine = enrolment.enrol(session, _("Teacher"), language=language.current(), is_teacher=True)
        mine.change(present_until=None)
        give_device(request, response, mine)
    return response


def _check_current(request: HttpRequest, session: Session) -> None:
    """A wall that is behind the times must not end games that it has not shown."""
    form, rounds_begun = StartForm.read(request), rounds.lock(session).rounds.count()
    if form["after"] not in (None, rounds_begun) or (form["ask"] and rounds.unfinished(session)):
        raise Refused("running", _("A new game has just begun. Look again, then choose."))
