"""The lines of a table's log. Their field names are a storage format."""

from datetime import datetime
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from games.rules import Action, Event, Seat
from games.step import Mover

Kind = Literal["start", "move", "seating", "stop", "chat", "note", "result", "undo"]

#: Stands in for words that the teacher hid or erased.
WITHHELD = "[…]"


class Deed(Struct, frozen=True, omit_defaults=True):
    """What somebody does at a table.

    The `action` of "start" and "seating" is a seating. A "note" is the teacher's message; with
    a seat instead it is a nudge, and with a student it is their move to another device. The
    `action` of a "result" is the report of a table that played on paper. An "undo" puts the table
    back as it was before the line whose "seq" is in its `action`.
    """

    kind: Kind
    by: Mover
    seat: Seat | None = None
    student: int | None = None
    action: Action = {}
    text: str = ""

    def undoes(self, line: "Line") -> bool:
        return line.deed.kind == "move" and line.seq >= self.action["seq"]


class Line(Struct, frozen=True, omit_defaults=True):
    """A deed and what came of it.

    `step` is the number of the step that was running. Each event comes with the number of its
    own step, because the move that ends one step also begins the next.
    """

    seq: int
    at: datetime
    deed: Deed
    step: int = 0
    events: tuple[tuple[int, Event], ...] = ()
    #: The seats that changed hands, in a "seating".
    reseated: tuple[Seat, ...] = ()
    recorded: tuple[Action, ...] = ()
    shuffles: tuple[list[Any], ...] = ()
    picks: tuple[int, ...] = ()
    hidden: bool = False
    flagged: bool = False
    #: A later "undo" took it back.
    undone: bool = False

    @property
    def stands(self) -> bool:
        """It is a part of the game as that went on: neither a slip, nor the undoing of one."""
        return not self.undone and self.deed.kind != "undo"

    def taken_back(self) -> "Line":
        """Only its luck is kept of what came of it, so that a replay can show the slip."""
        return replace(self, undone=True, events=(), recorded=())

    @property
    def told(self) -> bool:
        return self.deed.kind != "move" or self.deed.by == "teacher" or bool(self.events)
