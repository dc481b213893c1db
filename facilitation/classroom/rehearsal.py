"""Computer students, so that a teacher alone can try a lesson."""

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from facilitation import language
from facilitation.classroom import enrolment, erasure
from facilitation.classroom.starting import Planned
from facilitation.models import Round, Session
from facilitation.tables import clock
from facilitation.tables.rounds import lock

COMPUTER_STUDENTS = 7


@transaction.atomic
def fill(session: Session, students: int = COMPUTER_STUDENTS) -> None:
    for _ in range(students - lock(session).students.filter(is_computer=True).count()):
        name = enrolment.some_name(session)
        enrolment.enrol(session, name, is_computer=True, language=language.current())


@transaction.atomic
def clear(session: Session) -> None:
    """With no real student in it, the session is left as it was before the rehearsal."""
    session = lock(session)
    for student in session.students.filter(Q(is_computer=True) | Q(is_teacher=True)):
        erasure.erase_student(student)
    if (first := session.rounds.first()) and not session.students.exists():
        session.rounds.all().delete()
        session.change(
            planned=Planned(first.game, first.settings, first.reading).stored,
            projecting={},
            announcement="",
            paused_at=None,
            ends_at=None,
            debrief_at=None,
        )


def play_out(round_: Round) -> None:
    """Make every move that the computer and the time limits have, without the waits."""
    while tables := list(round_.tables.exclude(due_at=None)):
        for table in tables:
            clock.carry_out(table, clock.think(table, table.due_at or timezone.now()))
