"""A class's marks as a table, read with the same few queries however many lessons it has had."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Literal

from debrief.models import Answer, Mark, MarkedTask
from facilitation.classes.lessons import members_of
from facilitation.models import Member, SchoolClass, Student
from games.words import N_

State = Literal["marked", "unmarked", "absent", "outside"]
STATES: dict[State, str] = {
    "unmarked": N_("Not marked yet"),
    "absent": N_("Absent"),
    "outside": N_("Not in the class"),
}


@dataclass(frozen=True)
class Cell:
    state: State
    points: int = 0
    #: Whose mark it is, or will be.
    student: int | None = None
    joint: bool = False
    released: bool = False


@dataclass(frozen=True)
class Row:
    member: Member
    cells: list[Cell]
    #: Over the marked tasks only, so that an absence costs nothing.
    points: int
    most: int


@dataclass(frozen=True)
class Gradebook:
    tasks: list[MarkedTask]
    rows: list[Row]


@dataclass(frozen=True)
class _Seat:
    student: int
    joint: bool
    #: They came, or have since written their catch-up.
    attended: bool


def gradebook_of(school_class: SchoolClass) -> Gradebook:
    """One who has left keeps their row for as long as they have a mark."""
    in_class = MarkedTask.objects.filter(round__session__school_class=school_class)
    given = Mark.objects.filter(task__in=in_class).values_list(
        "task", "student", "points", "revision", "released"
    )
    marks = {
        (task, student): (revision, sum(points), released)
        for task, student, points, revision, released in given
        if None not in points
    }
    in_order = in_class.order_by("round__session__created_at", "round", "pk")
    tasks, seats = list(in_order.select_related("round__session")), _seats(school_class)
    most = [task.most for task in tasks]

    def cell(member: Member, task: MarkedTask) -> Cell:
        session = task.round.session
        own = seats[member.pk, session.pk]
        # Of two marks for one who joined twice, the later stands.
        if marked := [(marks[key], one) for one in own if (key := (task.pk, one.student)) in marks]:
            (_, points, released), seat = max(marked, key=lambda one: one[0])
            return Cell("marked", points, seat.student, seat.joint, released)
        if came := [one for one in own if one.attended]:
            return Cell("unmarked", student=came[-1].student, joint=came[-1].joint)
        left = member.left_at is not None and member.left_at < session.created_at
        return Cell("outside" if left or member.joined_at > session.created_at else "absent")

    rows = []
    for member in members_of(school_class, left=True):
        cells = [cell(member, task) for task in tasks]
        possible = sum(top for top, one in zip(most, cells, strict=True) if one.state == "marked")
        if possible or member.left_at is None:
            rows.append(Row(member, cells, sum(one.points for one in cells), possible))
    return Gradebook(tasks, rows)


def _seats(school_class: SchoolClass) -> dict[tuple[int, int], list[_Seat]]:
    """By member and session."""
    students = Student.objects.filter(session__school_class=school_class)
    late = Answer.objects.given().filter(student__in=students.filter(catching_up=True))
    caught_up = set(late.order_by().values_list("student", flat=True))
    seats = defaultdict(list)
    for pk, session, partner, catching_up, *members in students.values_list(
        "pk", "session", "partner", "catching_up", "member", "partner_member"
    ):
        for member in filter(None, members):
            seat = _Seat(pk, bool(partner), not catching_up or pk in caught_up)
            seats[member, session].append(seat)
    return seats
