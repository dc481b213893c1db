"""Reading a table back from its log."""

from collections.abc import Iterable, Iterator
from typing import Any

from django.db import transaction
from msgspec.structs import replace

from facilitation.models import Round, Table
from facilitation.tables.machine import advance
from facilitation.tables.snapshot import Snapshot, encode
from facilitation.values.log import WITHHELD, Line
from games.chance import StoredChance
from games.records import write_record


def replay(round_: Round, lines: Iterable[Line]) -> Iterator[tuple[Line, Snapshot]]:
    """Each line, with the table as it stood after it. Hidden words stay out of the states."""
    snapshot: Snapshot | None = None
    before_slip: dict[int, Snapshot | None] = {}
    for line in lines:
        if line.undone:
            before_slip[line.seq] = snapshot
        elif line.deed.kind == "undo":
            snapshot = before_slip[line.deed.action["seq"]]
        deed = replace(line.deed, text=WITHHELD) if line.hidden and line.deed.text else line.deed
        chance = StoredChance(line.shuffles, line.picks)
        snapshot = advance(round_.game, round_.settings, snapshot, deed, chance).snapshot
        yield line, snapshot


def replayed(table: Table) -> Snapshot:
    *_, (_, snapshot) = replay(table.round, (entry.line for entry in table.entries.all()))
    return snapshot


@transaction.atomic
def rebuild(table: Table) -> None:
    """Make the snapshot again, after words in the log were hidden or erased."""
    locked = Table.objects.select_for_update().get(pk=table.pk)
    locked.snapshot = table.snapshot = encode(replayed(locked))
    locked.save(update_fields=["snapshot"])
    locked.round.session.change()


def record_of(snapshot: Snapshot, lines: Iterable[Line]) -> dict[str, Any] | None:
    """The game's record (docs/records.md), or None if it never began or was on paper."""
    game = snapshot.game
    state = game.rules_state(snapshot.states[0])
    if state is None or snapshot.paper is not None:
        return None
    lines = [line for line in lines if line.stands]
    shuffles = [shuffle for line in lines for shuffle in line.shuffles]
    actions = [action for line in lines for action in line.recorded]
    return write_record(game.id, game.rules.options(state), shuffles, actions)
