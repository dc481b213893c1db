"""Watching one table, and unsticking it."""

from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from facilitation.classroom import moderation, seats
from facilitation.classroom.control_forms import HideForm, SeatForm, TextForm
from facilitation.guards.access import done, reloading, table_view
from facilitation.live.pages import screen_page
from facilitation.live.screens import Watch
from facilitation.models import Table
from facilitation.plumbing import language
from facilitation.plumbing.refusals import Refused
from facilitation.tables import interventions
from facilitation.tables.replay import rebuild
from facilitation.tables.rounds import lock
from facilitation.tables.snapshot import decode
from games.rules import Seat

#: Above the limit for moves. Ending the game and taking a student out work at any length.
_MOST_LINES = 11_000


@table_view
def watch(request: HttpRequest, table: Table, seat: Seat | None = None) -> HttpResponse:
    later = Table.objects.filter(follows=table)
    if "typed" in request.GET or later or table.round != table.round.session.rounds.last():
        return moderation.typed_page(request, table)
    screen = Watch(table.round.session_id, language.current(), request.user.pk or 0, table.pk, seat)
    return screen_page(request, "facilitation/watch.html", screen, table=table, seat=seat)


def _check_length(table: Table) -> None:
    if table.seq >= _MOST_LINES:
        raise Refused("limit", _("This table’s log is full. Start another round."))


@require_POST
@table_view
def change_seat(request: HttpRequest, table: Table, seat: Seat) -> HttpResponse:
    if seat not in decode(table.round.game, table.snapshot).seating.seats:
        raise Http404
    if table.over:
        raise Refused("over")
    _check_length(table)
    form = SeatForm.read(request)
    wish = form["do"]
    if wish == "nudge":
        interventions.nudge(table, seat)
    elif wish in ("computer", "back"):
        seats.let_computer_play(table, seat, plays=wish == "computer")
    else:
        students = table.round.session.students.filter(removed=False, is_computer=False)
        if not (student := students.filter(pk=form["student"]).first()):
            raise Refused("no_student", _("Choose a student first."))
        seats.give(table, seat, student, team=wish == "team")
    return done()


@require_POST
@table_view
def message(request: HttpRequest, table: Table) -> HttpResponse:
    _check_length(table)
    interventions.message(table, TextForm.read(request)["text"])
    return done()


@require_POST
@table_view
def stop(request: HttpRequest, table: Table, step: int) -> HttpResponse:
    interventions.stop(table, step)
    return done()


@require_POST
@table_view
@transaction.atomic
def hide(request: HttpRequest, table: Table, seq: int) -> HttpResponse:
    """Hide typed words from the students or, with `keep`, let them stand. Both clear a flag."""
    form = HideForm.read(request)
    lock(table.round.session)
    entry = get_object_or_404(table.entries.exclude(text=""), seq=seq)
    entry.hidden, entry.flagged = not form["keep"], False
    entry.save(update_fields=["hidden", "flagged"])
    rebuild(table)
    return reloading() if form["reload"] else done()
