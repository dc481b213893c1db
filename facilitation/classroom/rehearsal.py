"""Computer students, so that a teacher alone can try a lesson."""

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from facilitation.classroom import enrolment, erasure
from facilitation.models import Round, Session, Table
from facilitation.plumbing import language
from facilitation.plumbing.extensions import work_checks
from facilitation.tables import clock
from facilitation.tables.planned import Planned
from facilitation.tables.rounds import lock
from facilitation.values.modes import JOINED

COMPUTER_STUDENTS = 7


@transaction.atomic
def fill(session: Session, students: int = COMPUTER_STUDENTS) -> None:
    for _ in range(students - lock(session).students.filter(is_computer=True).count()):
        name = enrolment.some_name(session)
        enrolment.enrol(session, name, is_computer=True, language=language.current())


@transaction.atomic
def clear(session: Session) -> int:
    """Returns how many of the rehearsal's tables stay, because a real student sat at them.

    With no round left, the session is as it was before the rehearsal.
    """
    session = lock(session)
    cast = session.students.filter(Q(is_computer=True) | Q(is_teacher=True))
    if not cast:
        return 0
    real = session.students.exclude(pk__in=cast)
    # A class that played without joining was real, although no student sat at its tables.
    tables = Table.objects.filter(round__session=session, round__mode__in=JOINED)
    rehearsed = set(tables.filter(students__in=cast).values_list("pk", flat=True))
    shared = rehearsed.intersection(tables.filter(students__in=real).values_list("pk", flat=True))
    # Locked first, so that no move adds an entry that the deletion would miss.
    list(tables.select_for_update(of=["self"]))
    (tables.filter(pk__in=rehearsed - shared) if real else tables).delete()
    for student in cast.all():
        erasure.erase_student(student)
    _drop_empty_rounds(session)
    return len(shared)


def _drop_empty_rounds(session: Session) -> None:
    rounds, anybody = list(session.rounds.all()), session.students.exists()
    empty = [
        one
        for one in rounds
        if one.mode in JOINED
        and not one.tables.exists()
        and (one.rehearsal or not one.reading or not anybody)
        and not any(has_work(one.pk) for has_work in work_checks)
    ]
    if not empty:
        return
    planned = session.planned or Planned.like(empty[0]).stored
    for round_ in reversed(empty):
        round_.delete()
    for number, round_ in enumerate(session.rounds.all(), 1):
        round_.number = number
        round_.save(update_fields=["number"])
    session.change(projecting={})
    if not session.rounds.exists():
        session.change(
            planned=planned, announcement="", paused_at=None, ends_at=None, debrief_at=None
        )


def play_out(round_: Round) -> None:
    """Make every move that the computer and the time limits have, without the waits."""
    while tables := list(round_.tables.exclude(due_at=None)):
        for table in tables:
            clock.carry_out(table, clock.think(table, table.due_at or timezone.now()))
