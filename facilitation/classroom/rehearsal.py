"""Computer students, so that a teacher alone can try a lesson."""

from django.db import transaction
from django.utils import timezone

from facilitation import language
from facilitation.classroom import enrolment, erasure
from facilitation.models import Round, Session
from facilitation.tables import clock
from facilitation.tables.rounds import lock

COMPUTER_STUDENTS = 7


@transaction.atomic
def fill(session: Session, students: int = COMPUTER_STUDENTS) -> None:
    for _ in range(students - lock(session).students.filter(is_computer=True).count()):
        name = enrolment.some_name(session)
        enrolment.enrol(session, name, is_computer=True, language=language.current())


def clear(session: Session) -> None:
    for student in session.students.filter(is_computer=True):
        erasure.erase_student(student)


def play_out(round_: Round) -> None:
    """Make every move that the computer and the time limits have, without the waits."""
    while tables := list(round_.tables.exclude(due_at=None)):
        for table in tables:
            clock.carry_out(table, clock.think(table, table.due_at or timezone.now()))
