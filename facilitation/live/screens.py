"""The live screens. Each is drawn from a room alone, with no database at hand."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any, ClassVar

from facilitation.live.room import LiveTable, Room
from facilitation.models import Student
from facilitation.plumbing.drawing import draw
from facilitation.tables import passing
from facilitation.tables.attendance import missing
from facilitation.tables.planned import Planned
from facilitation.tables.scene import Scene
from games.rules import Seat


@dataclass(frozen=True)
class Screen(ABC):
    session: int
    language: str

    template: ClassVar[str]
    #: The least time between two drawings, in seconds.
    rest: ClassVar[float] = 0

    @property
    def holder(self) -> tuple[str, int]:
        """Whose screen it is, for limits that must not depend on an address."""
        return "session", self.session

    @abstractmethod
    def allowed(self, room: Room) -> bool:
        """Asked before every drawing, so that access ends the moment it is taken away."""

    def shows(self, room: Room, table: int) -> bool:
        return True

    def rests(self, room: Room) -> float:
        return self.rest

    def speaks(self, room: Room) -> str:
        return self.language

    def context(self, room: Room) -> dict[str, Any]:
        return {}

    def draw(self, room: Room) -> str:
        context = self.context(room)
        return draw(self.template, room=room, session=room.session, round=room.round, **context)


@dataclass(frozen=True)
class Overlay(Screen):
    """What reaches a student on any page: a pause, a message, the next round."""

    student: int
    token: str

    template = "facilitation/live/overlay.html"
    #: It stays open when a group passes the device on. Other pages are one student's alone.
    goes_round: ClassVar[bool] = False

    @property
    def holder(self) -> tuple[str, int]:
        return "student", self.student

    def allowed(self, room: Room) -> bool:
        me = room.students.get(self.student)
        if me is None or me.token != self.token or me.removed:
            return False
        return not me.passes or self.goes_round or self._in_hand(room) == me

    def shows(self, room: Room, table: int) -> bool:
        me = room.students.get(self.student)
        return me is not None and (me.table_id == table or (me.passes and self._at(room) == table))

    def speaks(self, room: Room) -> str:
        return self._in_hand(room).language

    def _group(self, room: Room) -> list[Student]:
        return [one for one in room.members if one.token == self.token]

    def _in_hand(self, room: Room) -> Student:
        me = room.students[self.student]
        return passing.in_hand(self._group(room) or [me]) if me.passes else me

    def _at(self, room: Room) -> int:
        """A group's device stays at its table while a latecomer, who has none, holds it."""
        me = self._in_hand(room)
        if me.table_id or not me.passes:
            return me.table_id or 0
        return next((one.table_id for one in self._group(room) if one.table_id), 0)

    def seated(self, room: Room) -> tuple[Student, LiveTable | None, Scene | None]:
        me, table = self._in_hand(room), room.tables.get(self._at(room))
        return me, table, room.scene(table) if table else None

    def context(self, room: Room) -> dict[str, Any]:
        me, table, scene = self.seated(room)
        return {"student": me, "table": table, "scene": scene}


@dataclass(frozen=True)
class StudentScreen(Overlay):
    template = "facilitation/live/student.html"
    goes_round = True

    def context(self, room: Room) -> dict[str, Any]:
        me, table, scene = self.seated(room)
        context: dict[str, Any] = {"student": me, "table": table, "scene": scene}
        if me.passes:
            context["group"] = group = self._group(room)
            if table and scene:
                showing = passing.showing(group, table.id, scene.snapshot, table.moved_at)
                context["showing"], me = showing, showing.student
                if showing.covered:
                    return context | _at_table(scene, (), None, live=False)
        if scene:
            seating = scene.snapshot.seating
            seats = seating.seats_of(me.pk)
            benched = bool(seats) and all(seating.seats[seat].computer for seat in seats)
            context |= _at_table(scene, seats, me.pk, live=not benched) | {"benched": benched}
        return context


@dataclass(frozen=True)
class TeacherScreen(Screen):
    teacher: int

    @property
    def holder(self) -> tuple[str, int]:
        return "teacher", self.teacher

    def allowed(self, room: Room) -> bool:
        return self.teacher in room.teachers


@dataclass(frozen=True)
class Wall(TeacherScreen):
    template = "facilitation/live/wall.html"
    rest = 1

    def context(self, room: Room) -> dict[str, Any]:
        return {
            "planned": Planned.of(room.session),
            "enrolled": tuple(room.students.values()),
            "missing": tuple(missing(room.session, room.students.values())),
        }


@dataclass(frozen=True)
class Pulse(TeacherScreen):
    """Only a text that differs after every change, for a page that fetches what it shows."""

    template = "facilitation/live/pulse.html"
    rest = 1


@dataclass(frozen=True)
class Watch(TeacherScreen):
    """One table, as an onlooker sees it, or from the seat that the teacher is acting for."""

    table: int
    seat: Seat | None

    template = "facilitation/live/watch.html"

    def shows(self, room: Room, table: int) -> bool:
        return table == self.table

    def context(self, room: Room) -> dict[str, Any]:
        table = room.tables.get(self.table)
        scene = room.scene(table) if table else None
        context: dict[str, Any] = {"table": table, "scene": scene, "table_id": self.table}
        if scene:
            seats = tuple(seat for seat in scene.snapshot.seating.seats if seat == self.seat)
            context |= _at_table(scene, seats, None, live=bool(seats))
        return context


@dataclass(frozen=True)
class Projector(Screen):
    key: str

    template = "facilitation/live/projector.html"
    rest = 1

    def allowed(self, room: Room) -> bool:
        return self.key == room.session.projector_key

    def rests(self, room: Room) -> float:
        """A slide follows the remote at once."""
        return 0.05 if room.session.projecting else self.rest


def _at_table(
    scene: Scene, seats: tuple[Seat, ...], student: int | None, *, live: bool
) -> dict[str, Any]:
    askers: tuple[Seat | None, ...] = seats or (None,)
    return {
        "mine": seats,
        "moments": tuple((seat or "", scene.snapshot.moment(seat)) for seat in askers),
        "board": scene.board(seats, student, live=live),
    }
