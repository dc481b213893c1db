"""The lines of a table's log. Their field names are a storage format."""

from datetime import datetime
from typing import Any, Literal

from msgspec import Struct

from games.rules import Action, Event, Seat
from games.step import Mover

Kind = Literal["start", "move", "seating", "stop", "chat", "note", "result"]

#: Stands in for words that the teacher hid or erased.
WITHHELD = "[…]"


class Deed(Struct, frozen=True, omit_defaults=True):
    """What somebody does at a table.

    The `action` of "start" and "seating" is a seating. A "note" is the teacher's message; with
    a seat instead it is a nudge, and with a student it is their move to another device. The
    `action` of a "result" is the report of a table that played on paper.
    """

    kind: Kind
    by: Mover
    seat: Seat | None = None
    student: int | None = None
    action: Action = {}
    text: str = ""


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

    @property
    def told(self) -> bool:
        return self.deed.kind != "move" or self.deed.by == "teacher" or bool(self.events)
