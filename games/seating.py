"""Who sits where. A student is known here by a number only.

A number below zero is a team: a part of the class that has no device, and whose moves the teacher
enters. It takes a seat as a student does, but nobody is enrolled under it.
"""

from dataclasses import dataclass, replace
from itertools import chain

from games.rules import Seat


def teams(count: int, first: int = 1) -> tuple[int, ...]:
    """Team `first`, and those that follow it."""
    return tuple(-number for number in range(first, first + count))


def is_team(student: int) -> bool:
    return student < 0


@dataclass(frozen=True)
class Holder:
    """Who has a seat: a student, a team, or the computer in one of the game's styles.

    Students of a seat that the computer plays still watch it, so it can be handed back.
    """

    students: tuple[int, ...] = ()
    computer: str | None = None

    @property
    def players(self) -> tuple[int, ...]:
        return () if self.computer else self.students


@dataclass(frozen=True)
class Seating:
    seats: dict[Seat, Holder]
    observers: tuple[int, ...] = ()

    @property
    def students(self) -> tuple[int, ...]:
        seated = (student for holder in self.seats.values() for student in holder.students)
        return tuple(dict.fromkeys((*seated, *self.observers)))

    @property
    def teams(self) -> tuple[int, ...]:
        return tuple(filter(is_team, self.students))

    @property
    def only_teams(self) -> bool:
        everyone = chain(*[holder.students for holder in self.seats.values()], self.observers)
        return is_team(max(everyone, default=0))

    def seats_of(self, student: int) -> tuple[Seat, ...]:
        return tuple([seat for seat, holder in self.seats.items() if student in holder.students])

    def with_holder(self, seat: Seat, holder: Holder) -> "Seating":
        return replace(self, seats={**self.seats, seat: holder})

    def rearranged(self, seats: dict[Seat, Holder]) -> "Seating":
        """The same students in other seats. Whoever has none watches."""
        seated = Seating(seats).students
        return Seating(seats, tuple(one for one in self.students if one not in seated))

    def without(self, student: int, stand_in: str) -> "Seating":
        """The student leaves, and the computer plays `stand_in` at any seat left empty."""
        seats = {}
        for seat, holder in self.seats.items():
            rest = tuple(other for other in holder.students if other != student)
            seats[seat] = Holder(rest, holder.computer or (None if rest else stand_in))
        return Seating(seats, tuple(other for other in self.observers if other != student))
