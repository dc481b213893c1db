"""The tables of a round on paper: how many there are, who is at one, and their results."""

from collections.abc import Iterable
from math import ceil
from random import Random

import msgspec
from django.db import transaction
from django.utils.translation import gettext as _

from facilitation.classroom import grouping
from facilitation.models import Member, Round, Session, Student, Table
from facilitation.plumbing.refusals import Refused
from facilitation.tables import interventions, rounds
from facilitation.tables.planned import Planned
from facilitation.tables.service import submit
from facilitation.tables.snapshot import Snapshot, decode
from facilitation.values.log import Deed
from facilitation.values.modes import Mode
from games.groups import even_sizes
from games.paper import Report
from games.rules import Seat
from games.seating import Holder, Seating, is_team, teams

#: Stands in for a class that has no list.
USUAL_CLASS = 30
#: Few enough results to type in during the lesson. Where a game has fewer seats, teams play.
USUAL_GROUP = 5
MOST_TABLES = 30


def paper_round(session: Session) -> Round | None:
    """The newest round, if it is played on paper."""
    round_ = session.rounds.last()
    return round_ if round_ and round_.mode == Mode.PAPER and not round_.reading else None


def _listed(session: Session) -> dict[int, str]:
    """The class's members by their ids, or else the session's own list."""
    members = session.school_class.members.filter(left_at=None) if session.school_class else ()
    return {one.pk: one.name for one in members} or dict(enumerate(session.roster))


def class_size(session: Session) -> int:
    """One or two who have joined say nothing of the class, so without a list they do not count."""
    return len(_listed(session)) or USUAL_CLASS


def named_groups(round_: Round) -> list[list[str]]:
    """The class list dealt to the tables, the same at each printing.

    One who is kept apart from somebody at every table comes after them, alone.
    """
    names, apart = _listed(round_.session), Member.apart.through.objects
    pairs = apart.filter(from_member__school_class=round_.session.school_class_id or 0)
    sizes = even_sizes(len(names), round_.tables.count())[::-1]
    kept_apart = set(pairs.values_list("from_member", "to_member"))
    groups = grouping.shuffled(list(names), sizes, kept_apart, Random(round_.pk))
    return [[names[one] for one in sorted(group)] for group in groups if group]


def seatings(session: Session, planned: Planned) -> list[Seating]:
    count = min(ceil(class_size(session) / USUAL_GROUP), MOST_TABLES)
    return [_seating(planned, number) for number in range(1, count + 1)]


def _seating(planned: Planned, number: int) -> Seating:
    game, settings = planned.game, planned.all_settings
    size = game.team_count(settings)
    return game.seat(teams(size, first=size * (number - 1) + 1), settings)


@transaction.atomic
def set_count(round_: Round, count: int) -> None:
    """Tables are added and taken away at the end, so that the others keep their numbers."""
    session = rounds.lock(round_.session)
    spare = round_.tables.filter(number__gt=count)
    for table in spare:
        if table.students.exists() or not decode(round_.game, table.snapshot).lacks_result:
            message = _("Table %(number)s has a result or a student, so it must stay.")
            raise Refused("table_in_use", message % {"number": table.number})
    spare.delete()
    for number in range(round_.tables.count() + 1, count + 1):
        table = rounds.add_table(round_, _seating(Planned.like(round_), number))
        if round_.debriefing:
            interventions.stop(table)
    session.change()


@transaction.atomic
def enter(table: Table, report: Report, student: Student | None = None) -> None:
    """The teacher's report or a student's, as `ResultForm` has checked it.

    One that is sent twice is logged once.
    """
    session = rounds.lock(table.round.session)
    if session.archived_at:
        raise Refused("archived", _("This session is archived. Reopen it in its settings."))
    if student and session.paused_at:
        raise Refused("paused")

    def decide(_table: Table, now: Snapshot) -> Deed | None:
        if report == now.paper:
            return None
        if student:
            return Deed("result", "student", student=student.pk, action=report)
        return Deed("result", "teacher", action=report)

    submit(table.pk, decide)
    if table.round != session.rounds.last():
        interventions.close(table)


@transaction.atomic
def sit(students: Iterable[Student], table: Table, seat: Seat | None) -> None:
    """Those at one device say where they are. The seat's team stays, for those with none."""
    for student in students:
        if student.apart.filter(table=table).exists():
            raise Refused("apart", _("You cannot join this table. Ask your teacher."))
        if student.table and student.table != table:
            _move(student, student.table, leaves=True)
        _move(student, table, seat)
        student.change(table=table)
        table.students.add(student)


def _move(
    student: Student, table: Table, seat: Seat | None = None, *, leaves: bool = False
) -> None:
    def decide(_table: Table, now: Snapshot) -> Deed | None:
        seating = now.seating.without(student.pk, now.game.stand_in(table.round.settings))
        # Once the game is over, a classmate's seat may hold a sealed answer.
        if seat and (now.lacks_result or all(map(is_team, seating.seats[seat].students))):
            seating = seating.with_holder(seat, Holder((*seating.seats[seat].players, student.pk)))
        elif not leaves:
            seating = Seating(seating.seats, (*seating.observers, student.pk))
        if seating == now.seating:
            return None
        return Deed("seating", "student", student=student.pk, action=msgspec.to_builtins(seating))

    submit(table.pk, decide)
