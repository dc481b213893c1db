"""The one way to change a table, for sockets, HTTP, the teacher and the computer alike."""

import secrets
from collections.abc import Callable
from datetime import datetime, timedelta
from random import SystemRandom

from django.conf import settings
from django.db import transaction
from django.dispatch import Signal
from django.utils import timezone, translation

from facilitation.models import Table
from facilitation.plumbing.refusals import Refused
from facilitation.tables import rows
from facilitation.tables.machine import advance, seating_of
from facilitation.tables.snapshot import Snapshot, decode, encode
from facilitation.values import notices
from facilitation.values.log import Deed, Line
from games.chance import FreshChance
from games.rules import Refusal, Seat

#: Sent with `table`, inside the transaction that ends its last step.
table_ended = Signal()

#: Sees the locked table, and returns the deed to log, or None for none. It may raise `Refused`.
Decide = Callable[[Table, Snapshot], Deed | None]

_random = SystemRandom()


def submit(table_id: int, decide: Decide, client_id: str = "") -> Line | None:
    """Authorise, apply, log and snapshot in one transaction. A known `client_id` does nothing."""
    with transaction.atomic():
        table = rows.locked_table(table_id)
        if table is None:
            raise Refused("not_at_table")
        if client_id and rows.is_known(table_id, client_id):
            return None
        before = decode(table.round.game, table.snapshot)
        deed = decide(table, before)
        return None if deed is None else append(table, before, deed, client_id)


def append(table: Table, before: Snapshot | None, deed: Deed, client_id: str = "") -> Line:
    """Log a deed at a table that this transaction has locked, or has just made."""
    chance = FreshChance(_random)
    try:
        outcome = advance(table.round.game, table.round.settings, before, deed, chance)
    except Refusal as refusal:
        step = before.step if before else table.round.game.play
        raise Refused(refusal.code, step.explain(refusal, translation)) from refusal
    after, now = outcome.snapshot, timezone.now()
    reseated: tuple[Seat, ...] = ()
    if before and deed.kind == "seating":
        given = seating_of(deed).seats
        reseated = tuple(seat for seat, had in before.seating.seats.items() if given[seat] != had)
    line = Line(
        seq=table.seq + 1,
        at=now,
        deed=deed,
        step=before.index if before else 0,
        events=outcome.events,
        reseated=reseated,
        recorded=outcome.recorded,
        shuffles=tuple(chance.shuffles),
        picks=tuple(chance.picks),
    )

    table.seq = line.seq
    if after is not before:
        table.snapshot, table.over, table.moved_at = encode(after), after.over, now
        _set_clock(table, before, after, table.round.session.paused_at or now)
    rows.store(rows.entry(line, client_id or secrets.token_hex(8)), table)
    if after.over and not (before and before.over):
        table_ended.send(Table, table=table)
    news = notices.Advance(
        table.pk, line, table.snapshot, table.moved_at, table.deadline, table.due_at
    )
    notices.give(notices.Notice(table.round.session_id, news))
    return line


def _set_clock(table: Table, before: Snapshot | None, after: Snapshot, now: datetime) -> None:
    limit = after.time_limit
    if limit is None:
        table.deadline = None
    elif before is None or limit != before.time_limit or table.deadline is None:
        table.deadline = now + timedelta(seconds=limit.seconds)
    table.due_at = table.deadline
    if after.computer_seats:
        pace = after.step.computer_pace(after.state) * settings.COMPUTER_PACE
        turn = now + timedelta(seconds=pace)
        table.due_at = min(turn, table.deadline or turn)
