"""Moving students between seats while a round runs."""

from dataclasses import replace

from django.db import transaction

from facilitation.models import Student, Table
from facilitation.tables.interventions import reseat
from facilitation.tables.rounds import lock
from games.rules import Seat
from games.seating import Holder, Seating


def _stand_in(table: Table) -> str:
    return table.round.game.stand_in(table.round.settings)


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
    if student.table_id != table.pk:
        leave(student)

    def change(seating: Seating) -> Seating:
        before = seating.seats[seat].students
        holder = Holder(tuple(dict.fromkeys((*before, student.pk))) if team else (student.pk,))
        after = seating.with_holder(seat, holder)
        watching = (one for one in seating.students if not after.seats_of(one))
        return replace(after, observers=tuple(watching))

    reseat(table, change)


def let_computer_play(table: Table, seat: Seat, *, plays: bool) -> None:
    def change(seating: Seating) -> Seating:
        holder = seating.seats[seat]
        style = (holder.computer or _stand_in(table)) if plays or not holder.students else None
        return seating.with_holder(seat, replace(holder, computer=style))

    reseat(table, change)
