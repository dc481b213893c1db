"""The moves that nobody taps: the computer's, and those of a time limit that has run out."""

from datetime import datetime, timedelta
from random import SystemRandom

from django.utils import timezone

from facilitation.models import Table
from facilitation.tables.service import submit
from facilitation.tables.snapshot import Snapshot, decode
from facilitation.values.log import Deed
from games.registry import GAMES
from games.step import Viewer

#: How long a table that failed is left alone.
RETRY = timedelta(seconds=5)

_random = SystemRandom()


def due_tables(now: datetime) -> list[Table]:
    due = Table.objects.filter(
        due_at__lte=now, round__session__paused_at=None, round__game_id__in=GAMES
    )
    return list(due.select_related("round").order_by("due_at"))


def think(table: Table, now: datetime) -> Deed | None:
    """What is due at a table. It needs no database, so it can run beside it."""
    snapshot = decode(table.round.game, table.snapshot)
    limit = snapshot.time_limit
    if limit and table.deadline and table.deadline <= now:
        return Deed("move", "clock", action=limit.action)
    for seat in snapshot.computer_seats:
        view = snapshot.step.view(snapshot.state, Viewer(seat))
        style = snapshot.seating.seats[seat].computer or ""
        if (action := snapshot.step.computer_move(view, style, _random)) is not None:
            return Deed("move", "computer", seat, action=action)
    return None


def carry_out(seen: Table, deed: Deed | None) -> None:
    """Log the deed unless the table has changed since it was `seen`: so only one worker moves."""

    def decide(table: Table, _: Snapshot) -> Deed | None:
        unchanged = (table.seq, table.due_at) == (seen.seq, seen.due_at)
        if not unchanged or table.round.session.paused_at:
            return None
        if deed is None:
            table.due_at = table.deadline
            table.save(update_fields=["due_at"])
        return deed

    submit(seen.pk, decide)


def put_off(seen: Table) -> None:
    Table.objects.filter(pk=seen.pk, seq=seen.seq).update(due_at=timezone.now() + RETRY)
