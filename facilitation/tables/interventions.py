"""What only the teacher does to a table. Each is a line of its transcript."""

from collections.abc import Callable

import msgspec
from django.db import transaction

from facilitation.models import Student, Table
from facilitation.plumbing import typed
from facilitation.plumbing.refusals import Refused
from facilitation.tables.play import MOST_CHAT
from facilitation.tables.service import submit
from facilitation.tables.snapshot import Snapshot
from facilitation.values.log import Deed
from games.rules import Seat
from games.seating import Seating


def stop(table: Table, step: int = 0) -> None:
    """End a step if it is the one running, so that a double tap does not end the next too."""

    def decide(_: Table, snapshot: Snapshot) -> Deed | None:
        return Deed("stop", "teacher") if snapshot.index == step and not snapshot.over else None

    submit(table.pk, decide)


def close(table: Table) -> None:
    """End every step that is left."""
    while submit(table.pk, lambda _, now: None if now.over else Deed("stop", "teacher")):
        pass


@transaction.atomic
def reseat(table: Table, change: Callable[[Seating], Seating]) -> None:
    """Change who holds the seats. Students who arrive must have left any other table first."""

    def decide(locked: Table, snapshot: Snapshot) -> Deed | None:
        seating = change(snapshot.seating)
        if seating == snapshot.seating:
            return None
        Student.objects.filter(table=locked).exclude(pk__in=seating.students).update(table=None)
        admit(locked, seating)
        return Deed("seating", "teacher", action=msgspec.to_builtins(seating))

    if submit(table.pk, decide):
        table.round.session.change()


def admit(table: Table, seating: Seating) -> None:
    """Make this the table that the seating's students see."""
    students = Student.objects.filter(pk__in=seating.students)
    students.update(table=table)
    table.students.add(*students.values_list("pk", flat=True))


def message(table: Table, text: str) -> None:
    if not (words := typed.clean(text, MOST_CHAT)):
        raise Refused("no_text")
    submit(table.pk, lambda *_: Deed("note", "teacher", text=words))


def nudge(table: Table, seat: Seat) -> None:
    def decide(_: Table, snapshot: Snapshot) -> Deed:
        if seat not in snapshot.seating.seats:
            raise Refused("not_your_seat")
        return Deed("note", "teacher", seat)

    submit(table.pk, decide)


def note_new_device(table: Table, student: Student) -> None:
    submit(table.pk, lambda *_: Deed("note", "teacher", student=student.pk))
