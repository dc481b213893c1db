"""A device that a group passes round: whose screen it shows, and when it is covered.

Its students all have the same token. The one who took it last has it in hand.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime

from django.db.models import QuerySet
from django.utils import timezone

from facilitation.models import Student
from facilitation.plumbing.refusals import Refused
from facilitation.tables.snapshot import Snapshot, decode
from games.rules import Seat


def group_of(student: Student) -> QuerySet[Student]:
    """Everyone on the student's device."""
    students = student.session.students.filter(removed=False)
    return (
        students.filter(token=student.token) if student.passes else students.filter(pk=student.pk)
    )


def named(student: Student, pk: int | None) -> Student:
    """One of those on the student's device."""
    if (found := next((one for one in group_of(student) if one.pk == pk), None)) is None:
        raise Refused("not_your_seat")
    return found


def in_hand(group: Iterable[Student]) -> Student:
    """The same one that `access.student_with` finds."""
    return max(group, key=lambda one: (one.took_at.timestamp() if one.took_at else 0, one.pk))


def after(student: Student, group: Sequence[Student]) -> list[Student]:
    """The group in the order in which the device goes round, with the student last."""
    return sorted(group, key=lambda one: (one.pk <= student.pk, one.pk))


@dataclass(frozen=True)
class Showing:
    """What a group's device shows of a table."""

    #: Whose screen it is. Under the cover, to whom it is to be passed.
    student: Student
    #: Who may take the device now.
    offered: Sequence[Student]
    #: Names the stretch of play that is secret. Empty while nothing is.
    secret: str = ""
    #: It shows only what an onlooker sees.
    covered: bool = False
    #: The table waits for `student`.
    awaited: bool = False


def showing(
    group: Sequence[Student], table: int, snapshot: Snapshot, moved_at: datetime
) -> Showing:
    holder, seating = in_hand(group), snapshot.seating
    here = [one for one in group if one.table_id == table]
    seats = {one: seating.seats_of(one.pk) for one in here}
    awaited = [one for one in after(holder, here) if _awaits(snapshot, one, seats[one])]
    elsewhere = [one for one in group if one.table_id not in (table, None)]
    next_up = awaited[0] if awaited else holder if holder in here else here[0]
    stretch = snapshot.step.secret(snapshot.state)
    personal = snapshot.step.personal_secrets
    keepers = {one.pk if personal else seats[one] for one in here if seats[one]}
    if stretch is None or len(keepers) < 2:
        # Whoever has just asked for the device keeps it until the next move.
        asked = holder in here and holder.took_at is not None and holder.took_at > moved_at
        keeps = holder in awaited or (asked and bool(holder.turn))
        student = holder if keeps else next_up
        return Showing(student, [*here, *elsewhere], awaited=student in awaited)
    secret = f"{table}:{snapshot.index}:{stretch}"
    if holder.turn == secret and not snapshot.over and (holder in awaited or not awaited):
        return Showing(holder, elsewhere, secret, awaited=holder in awaited)
    return Showing(next_up, [*awaited, *elsewhere], secret, covered=True, awaited=bool(awaited))


def _awaits(snapshot: Snapshot, student: Student, seats: Sequence[Seat]) -> bool:
    played = {seat for seat in seats if not snapshot.seating.seats[seat].computer}
    return bool(played & snapshot.waiting_for) and snapshot.step.awaits(snapshot.state, student.pk)


def take_at_table(student: Student) -> None:
    """Where something is secret, only one whom the table waits for may look."""
    if (table := student.table) is None:
        raise Refused("not_at_table")
    snapshot = decode(table.round.game, table.snapshot)
    now = showing(list(group_of(student)), table.pk, snapshot, table.moved_at)
    if student in now.offered:
        take(student, now.secret or "table")
    elif now.covered or student != now.student:
        raise Refused("stale")


def take(student: Student, turn: str) -> None:
    """Put the device in the student's hands. The caller has locked the session."""
    group = group_of(student)
    calling = group.filter(wants_help=True).update(wants_help=False)
    _end_turns(group.exclude(pk=student.pk, turn=turn))
    student.change(turn=turn, took_at=timezone.now(), wants_help=bool(calling))


def put_down(student: Student) -> None:
    """Cover the device. The caller has locked the session."""
    _end_turns(group_of(student))
    student.session.change()


def _end_turns(students: QuerySet[Student]) -> None:
    students.exclude(turn="").update(turn="", passed_at=timezone.now())
