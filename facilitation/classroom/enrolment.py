"""Who belongs to a session: joining it, being renamed, and changing device."""

from collections import Counter
from collections.abc import Iterable
from datetime import timedelta
from itertools import count
from typing import Any

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from facilitation import codes, typed
from facilitation.classroom.generated_names import generated_name
from facilitation.models import Session, Student
from facilitation.models.student import NAME_LENGTH, PRESENCE
from facilitation.refusals import Refused
from facilitation.tables.interventions import note_new_device
from facilitation.tables.rounds import lock

MOST_STUDENTS = 200
#: Longer than a session's code, so that one field takes both.
DEVICE_CODE_LENGTH = 8
#: Long enough for slips that are printed at the bell and handed out next week.
DEVICE_CODE_LIFE = timedelta(days=14)


def missing(session: Session, students: Iterable[Student]) -> list[str]:
    """The names on the class list that nobody has taken."""
    taken = Counter(name for student in students for name in (student.name, student.partner))
    return list((Counter(session.roster) - taken).elements())


def some_name(session: Session) -> str:
    return generated_name(set(session.students.values_list("name", flat=True)))


@transaction.atomic
def enrol(session: Session, name: str, partner: str = "", **fields: Any) -> Student:
    if lock(session).students.count() >= MOST_STUDENTS:
        raise Refused("full", _("This session is full. Please tell your teacher."))
    student = Student(session=session, present_until=timezone.now() + PRESENCE, **fields)
    rename(student, name, partner)
    return student


@transaction.atomic
def rename(student: Student, name: str, partner: str = "") -> None:
    name, partner = typed.one_line(name, NAME_LENGTH), typed.one_line(partner, NAME_LENGTH)
    if not any(sign.isalnum() for sign in name):
        raise Refused("no_name", _("Give a name with at least one letter in it."))
    session = lock(student.session)
    others = list(session.students.exclude(pk=student.pk or 0))
    taken = {other.namesake for other in others if other.name.casefold() == name.casefold()}
    student.namesake = next(number for number in count(1) if number not in taken)
    # The class list follows, unless the new name is on it too: then they had tapped a wrong one.
    free, roster = missing(session, others), list(session.roster)
    if student.name in free and name not in free:
        roster[roster.index(student.name)] = name
    student.name, student.partner = name, partner
    student.save(update_fields=["name", "partner", "namesake"] if student.pk else None)
    student.session.change(roster=roster)


@transaction.atomic
def give_up_device(student: Student) -> None:
    """One who has had nothing to do yet is forgotten, which frees a name tapped by mistake."""
    session = lock(student.session)
    if student.removed or student.tables.exists() or session.rounds.filter(debriefing=True):
        student.change(token="", present_until=None)
    else:
        student.delete()
        session.change()


def new_device_code(student: Student) -> str:
    """Any earlier code stops working. The old device works until this one is used."""
    code = codes.new_code(DEVICE_CODE_LENGTH)
    student.device_code = codes.digest(code)
    student.device_code_until = timezone.now() + DEVICE_CODE_LIFE
    student.save(update_fields=["device_code", "device_code_until"])
    return code


@transaction.atomic
def redeem(code: str) -> Student | None:
    holders = Student.objects.filter(
        device_code=codes.digest(code), device_code_until__gt=timezone.now(), removed=False
    )
    student = holders.first()
    if student is None:
        return None
    lock(student.session)
    # Of two devices that send the code together, only one changes a row.
    if not holders.update(device_code="", device_code_until=None):
        return None
    if student.table:
        note_new_device(student.table, student)
    return student
