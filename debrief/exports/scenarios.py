"""A teacher may name the places and cards of a scenario after students."""

from collections.abc import Callable
from copy import copy
from typing import Any

from facilitation.models import Entry, Table
from facilitation.plumbing.strings import with_strings
from facilitation.tables.replay import replay
from facilitation.tables.snapshot import Snapshot, decode

#: A record with a name past its game's limit would not replay. A name may grow this far.
_ROOM = 32


def renamed_snapshot(table: Table, entries: list[Entry], scrub: Callable[[str], str]) -> Snapshot:
    """The table as it would stand with the scrubbed names, so that our sentences use those."""
    scenario = table.round.settings.get("scenario") or {}
    renamed = {
        sheet: [row | {"name": scrub(row["name"])[: max(_ROOM, len(row["name"]))]} for row in rows]
        for sheet, rows in scenario.items()
    }
    if renamed == scenario:
        return decode(table.round.game, table.snapshot)
    round_ = copy(table.round)
    round_.settings = round_.settings | {"scenario": renamed}
    *_, (_, snapshot) = replay(round_, (entry.line for entry in entries))
    return snapshot


def with_plain_ids(record: Any, table: Table, scrub: Callable[[str], str]) -> Any:
    """The game's record, with a number for each id that a scenario's file made of a name."""
    ids = {
        row["id"]: f"{sheet}#{number}"
        for sheet, rows in (table.round.settings.get("scenario") or {}).items()
        for number, row in enumerate(rows, 1)
        if scrub(row["id"]) != row["id"]
    }
    return with_strings(record, lambda text: ids.get(text, text)) if ids else record
