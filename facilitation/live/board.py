"""One table on the teacher's computer, large enough for the room, with every seat's controls."""

from dataclasses import dataclass
from typing import Any

from facilitation.live.room import Room
from facilitation.live.screens import Watch
from facilitation.tables.undo import undoable


@dataclass(frozen=True)
class Board(Watch):
    """`seat` is on show only while the log stands at line `seq`, so that any move covers it."""

    seq: int = 0

    template = "facilitation/live/board.html"

    def context(self, room: Room) -> dict[str, Any]:
        table = room.tables.get(self.table)
        scene = room.scene(table) if table else None
        context: dict[str, Any] = {"table": table, "scene": scene, "table_id": self.table}
        if table is None or scene is None:
            return context
        snapshot = scene.snapshot
        seats = snapshot.seating.seats
        picked = self.seq == table.seq and self.seat in snapshot.played_seats
        mine = (self.seat,) if picked and self.seat else snapshot.open_seats
        return context | {
            "mine": mine,
            "moments": tuple((seat or "", snapshot.moment(seat)) for seat in (None, *seats)),
            "board": scene.board(mine, live=True, before_class=True),
            "slip": undoable(table.feed.lines),
        }
