"""Deleting for good: a student, a session, and sessions that have been kept long enough."""

from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from facilitation.classroom import enrolment, seats, unnaming
from facilitation.models import Entry, Session, Student, Table, Teacher
from facilitation.plumbing.scrubbing import scrub
from facilitation.tables.replay import rebuild
from facilitation.tables.rounds import lock
from facilitation.values import notices
from facilitation.values.log import WITHHELD


@transaction.atomic
def erase_student(student: Student) -> None:
    """Their moves stay, without a name, so that the games still replay."""
    session = lock(student.session)
    student.refresh_from_db()
    seats.leave(student)
    # Locked first, so that no last message slips in behind the erasure.
    tables = list(student.tables.select_for_update(of=["self"]))
    # A teacher's note about them waits too, or the deletion would miss it.
    Student.objects.select_for_update().get(pk=student.pk)
    Entry.objects.filter(student=student).exclude(text="").update(text=WITHHELD, flagged=False)
    unnaming.take_out(student)
    roster = list(session.roster)
    names = filter(None, (student.name, student.partner, *student.former_names))
    for entry in {enrolment.entry_of(session, student, name) for name in names} - {""}:
        roster.remove(entry)
    student.delete()
    for table in tables:
        rebuild(table)
    session.change(roster=roster)
    transaction.on_commit(scrub, robust=True)


@transaction.atomic
def delete_session(session: Session) -> None:
    # Once the tables are locked, no move can add an entry that the deletion would miss.
    list(Session.objects.select_for_update(no_key=True).filter(pk=session.pk))
    list(Table.objects.select_for_update(of=["self"]).filter(round__session=session))
    notices.give(notices.Notice(session.pk))
    Entry.objects.filter(table__round__session=session).delete()
    Session.objects.filter(pk=session.pk).delete()
    transaction.on_commit(scrub, robust=True)


def expired() -> list[Session]:
    teachers = Teacher.objects.exclude(retention_days=0)
    return [session for one in teachers for session in unused_for(one, one.retention_days)]


def unused_for(teacher: Teacher, days: int) -> QuerySet[Session]:
    since = timezone.now() - timedelta(days=days)
    unchanged = teacher.sessions.filter(active_at__lt=since)
    return unchanged.exclude(rounds__tables__moved_at__gte=since)
