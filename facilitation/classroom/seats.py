"""Moving students between seats while a round runs."""

from collections.abc import Iterable
from dataclasses import replace

from django.db import transaction
from django.utils.translation import gettext as _

from facilitation.models import Student, Table
from facilitation.plumbing.language import isolated
from facilitation.plumbing.refusals import Refused
from facilitation.tables.interventions import reseat
from facilitation.tables.rounds import lock
from games.rules import Seat
from games.seating import Holder, Seating, is_team


def _stand_in(table: Table) -> str:
    return table.round.game.stand_in(table.round.settings)


def _people(holder: Holder) -> list[int]:
    people = Student.objects.filter(pk__in=holder.students, is_computer=False)
    known = set(people.values_list("pk", flat=True))
    return [one for one in holder.students if one in known or is_team(one)]


def _check_apart(student: Student, others: Iterable[int]) -> None:
    if other := student.apart.filter(pk__in=others).first():
        message = _(
            "You asked to keep %(first)s and %(second)s apart. "
            "Choose someone else, or another table."
        )
        names = {"first": isolated(student.label), "second": isolated(other.label)}
        raise Refused("apart", message % names)


@transaction.atomic
def leave(student: Student) -> None:
    """The computer plays on in any seat that is left empty. A finished table stays as it was."""
    lock(student.session)
    student.refresh_from_db(fields=["table"])
    if (table := student.table) and not table.over:
        reseat(table, lambda seating: seating.without(student.pk, _stand_in(table)))
    student.change(table=None)


@transaction.atomic
def give(table: Table, seat: Seat, student: Student, *, team: bool) -> None:
    """Unless they make a team, the seat's students stay to watch, and so can get it back."""
    lock(student.session)
    student.refresh_from_db(fields=["table"])
    if student.table_id != table.pk:
        _check_apart(student, Student.objects.filter(table=table).values_list("pk", flat=True))
        leave(student)

    def change(seating: Seating) -> Seating:
        # The computer plays a whole seat or none of it, so its students join no team.
        before = _people(seating.seats[seat]) if team and not student.is_computer else []
        _check_apart(student, before)
        style = _stand_in(table) if student.is_computer else None
        holder = Holder(tuple(dict.fromkeys((*before, student.pk))), style)
        # They leave a team. A seat that only they hold stays theirs, as a dummy hand does.
        others = {
            other: replace(had, students=tuple(one for one in had.students if one != student.pk))
            for other, had in seating.seats.items()
            if len(had.students) > 1
        }
        return seating.rearranged({**seating.seats, **others, seat: holder})

    reseat(table, change)


@transaction.atomic
def let_computer_play(table: Table, seat: Seat, *, plays: bool) -> None:
    lock(table.round.session)

    def change(seating: Seating) -> Seating:
        holder = seating.seats[seat]
        style = (holder.computer or _stand_in(table)) if plays or not _people(holder) else None
        return seating.with_holder(seat, replace(holder, computer=style))

    reseat(table, change)
