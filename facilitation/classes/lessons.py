"""A class's sessions, and who came to them."""

from collections import defaultdict
from typing import Any

from django.db import transaction
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from facilitation.classroom import sessions
from facilitation.models import Member, SchoolClass, Session, Student
from facilitation.plumbing.folding import strict
from facilitation.plumbing.refusals import Refused
from facilitation.tables.planned import Planned

#: What a new session takes over from the class's last one.
_HABITS = ("mode", "shared_devices", "generated_names", "turn_signal", "chat_off")


def members_of(school_class: SchoolClass, *, left: bool = False) -> list[Member]:
    """By name. With `left`, also those who have left."""
    members = school_class.members.all() if left else school_class.members.filter(left_at=None)
    return sorted(members, key=lambda one: strict(one.name))


def students_by_member(school_class: SchoolClass) -> dict[int, list[Student]]:
    """By the member's id, oldest session first. Two who shared a seat both have its student."""
    found = defaultdict(list)
    students = Student.objects.filter(session__school_class=school_class)
    for student in students.order_by("session__created_at", "pk"):
        for member in student.member_ids:
            found[member].append(student)
    return found


@transaction.atomic
def open_session(
    school_class: SchoolClass, title: str, planned: Planned | None, **fields: Any
) -> Session:
    """It belongs to the class's owner, whichever of its teachers opens it."""
    if school_class.archived_at:
        raise Refused("archived", _("This class is archived. Reopen it in its settings."))
    school_class.mark_used()
    habits = school_class.sessions.values(*_HABITS).first() or {}
    session = sessions.open_session(
        school_class.owner,
        title or f"{school_class.name} · {date_format(timezone.localdate())}",
        planned,
        school_class=school_class,
        roster=[one.name for one in members_of(school_class)],
        **{**habits, **fields},
    )
    session.colleagues.set(school_class.colleagues.all())
    return session
