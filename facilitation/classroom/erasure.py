"""Deleting for good: a student, a session, and sessions that have been kept long enough."""

from datetime import timedelta

from django.db import connection, transaction
from django.utils import timezone

from facilitation import notices
from facilitation.classroom import enrolment, seats
from facilitation.models import Entry, Session, Student, Table, Teacher
from facilitation.tables.log import WITHHELD
from facilitation.tables.replay import rebuild


@transaction.atomic
def erase_student(student: Student) -> None:
    """Their moves stay, without a name, so that the games still replay."""
    session = student.session
    seats.leave(student)
    # Locked first, so that no last message slips in behind the erasure.
    tables = list(student.tables.select_for_update(of=["self"]))
    Entry.objects.filter(student=student).exclude(text="").update(text=WITHHELD, flagged=False)
    roster = list(session.roster)
    own = enrolment.missing(session, session.students.exclude(pk=student.pk))
    for name in {student.name, student.partner}.intersection(own):
        roster.remove(name)
    student.delete()
    for table in tables:
        rebuild(table)
    session.change(roster=roster)
    transaction.on_commit(_scrub, robust=True)


@transaction.atomic
def delete_session(session: Session) -> None:
    # Once the tables are locked, no move can add an entry that the deletion would miss.
    list(Session.objects.select_for_update(no_key=True).filter(pk=session.pk))
    list(Table.objects.select_for_update(of=["self"]).filter(round__session=session))
    notices.give(notices.Notice(session.pk))
    Entry.objects.filter(table__round__session=session).delete()
    Session.objects.filter(pk=session.pk).delete()
    transaction.on_commit(_scrub, robust=True)


def expired() -> list[Session]:
    sessions: list[Session] = []
    for teacher in Teacher.objects.exclude(retention_days=0):
        since = timezone.now() - timedelta(days=teacher.retention_days)
        unchanged = teacher.sessions.filter(active_at__lt=since)
        sessions += unchanged.exclude(rounds__tables__moved_at__gte=since)
    return sessions


def _scrub() -> None:
    """SQLite's write-ahead log would otherwise still hold what was deleted."""
    if connection.vendor == "sqlite":
        with connection.cursor() as cursor:
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
