"""The year's end: archiving a class, deleting it, and keeping it no longer than its sessions."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from facilitation.classes import members
from facilitation.classroom import erasure, sessions
from facilitation.models import Member, SchoolClass, Teacher
from facilitation.plumbing.scrubbing import scrub


@transaction.atomic
def archive(school_class: SchoolClass, archived: bool = True) -> None:
    """Its sessions are archived with it, and stay so when it is reopened."""
    school_class = members.lock(school_class)
    if archived:
        for session in school_class.sessions.filter(archived_at=None):
            sessions.archive(session)
    school_class.archived_at = timezone.now() if archived else None
    school_class.save(update_fields=["archived_at"])


@transaction.atomic
def delete(school_class: SchoolClass) -> None:
    for session in members.lock(school_class).sessions.all():
        erasure.delete_session(session)
    school_class.delete()
    transaction.on_commit(scrub, robust=True)


def expired() -> list[SchoolClass | Member]:
    """Classes with no session left, and members who have left with no work left."""
    found: list[SchoolClass | Member] = []
    for teacher in Teacher.objects.exclude(retention_days=0):
        since = timezone.now() - timedelta(days=teacher.retention_days)
        gone = Member.objects.filter(school_class__owner=teacher, left_at__lt=since)
        found += gone.filter(students=None, partnered=None)
        found += teacher.classes.filter(active_at__lt=since, sessions=None)
    return found


def discard(one: SchoolClass | Member) -> None:
    if isinstance(one, Member):
        members.erase(one)
    else:
        delete(one)
