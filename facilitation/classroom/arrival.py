"""A device arrives: as a new student, with a student's own code, or to ask for a seat back.

Each is one transaction that waits its turn with the moves, so all of it is stored or none.
"""

from datetime import datetime
from typing import Any

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from facilitation import codes
from facilitation.classroom import devices, enrolment
from facilitation.classroom.generated_names import NAMES
from facilitation.models import Session, Student
from facilitation.plumbing import language
from facilitation.plumbing.folding import strict
from facilitation.plumbing.prepared import prepared
from facilitation.plumbing.refusals import Refused
from facilitation.plumbing.turns import turn
from facilitation.tables.attendance import missing
from facilitation.tables.rounds import lock
from facilitation.values import notices


def _people(session: int) -> QuerySet[Student]:
    there = Student.objects.filter(session=session, removed=False)
    return there.filter(is_computer=False, is_teacher=False)


@prepared
def _absent(session: int, now: datetime) -> QuerySet[Student]:
    return _people(session).filter(Q(present_until=None) | Q(present_until__lte=now))


@prepared
def _names(session: int) -> QuerySet[Student, Any]:
    return _people(session).values_list("pk", "name", "partner")


@prepared
def _with_key(digest: str) -> QuerySet[Student]:
    return Student.objects.filter(Q(token=digest) | Q(claim=digest))


@prepared
def _open_with(code: str) -> QuerySet[Session]:
    return Session.objects.filter(code=code, archived_at=None)


def session_with(code: str) -> Session:
    for session in _open_with(code):
        return session
    raise Session.DoesNotExist


def away(session: Session) -> list[Student]:
    """Those who may be coming back, as far as anyone with the code may see their names."""
    now, listed = timezone.now(), set(map(strict, session.roster))
    made_up = {_(name) for name in NAMES} | set(NAMES) if session.generated_names else set()

    def public(name: str) -> bool:
        return not name or name in made_up or strict(name) in listed

    absent = _absent(session.pk, now)
    return [one for one in absent if public(one.name) and public(one.partner)]


def called(session: Session, name: str) -> list[Student]:
    """Those who have joined under this name, unless the class list has one more of them."""
    name = strict(name)
    if not name or name in map(strict, missing(session, session.students.all())):
        return []
    names = _names(session.pk)
    alike = [pk for pk, own, partner in names if name in (strict(own), strict(partner))]
    return list(session.students.filter(pk__in=alike)) if alike else []


def is_resend(student: Student, name: str) -> bool:
    """Back can bring the last student's form, into which the next one types their own name."""
    same = strict(name) == strict(student.name)
    return same or student.session.generated_names


def unused(token: str) -> str:
    return codes.new_token() if _with_key(codes.digest(token)) else token


def still_open(seen: Session) -> Session:
    session = lock(seen)
    if session.archived_at:
        raise Session.DoesNotExist
    if session.locked:
        raise Refused("locked", _("This session is locked. Ask your teacher to unlock it."))
    return session


def enter(session: Session, name: str, partner: str, token: str) -> tuple[Student, str]:
    """The new student and their device's key. Raises `Session.DoesNotExist` if it has closed."""
    with turn(), transaction.atomic():
        session = still_open(session)
        given, token = token, unused(token)
        again = token != given and session.students.filter(token=codes.digest(given)).first()
        if again and is_resend(again, name):
            return again, given
        known_as = name, partner
        if session.generated_names:
            name, partner = enrolment.some_name(session), ""
        fields = {"token": codes.digest(token), "held_since": timezone.now()}
        before = session.version
        with notices.withheld():
            student = enrolment.enrol(
                session, name, partner, known_as=known_as, language=language.current(), **fields
            )
        arrival = notices.Arrival(student.pk, before, student.session.version)
        notices.give(notices.Notice(session.pk, arrival=arrival))
        return student, token


def move(code: str, token: str) -> tuple[Student, str] | None:
    """The student whose own code this is, and the key of their new device."""
    with turn(), transaction.atomic():
        if (student := enrolment.redeem(code)) is None:
            return None
        token = unused(token)
        devices.seat(student, codes.digest(token))
        return student, token


def ask_back(student: Student, token: str) -> str:
    """A name proves nothing, so the key that is returned opens nothing until the teacher agrees."""
    with turn(), transaction.atomic():
        student = _people(still_open(student.session).pk).get(pk=student.pk)
        if student.claim != codes.digest(token):
            token = unused(token)
            student.change(claim=codes.digest(token))
        return token


def waiting(token: str) -> Student | None:
    """The student for whose seat the device with this key has asked."""
    return Student.objects.filter(claim=codes.digest(token)).first() if token else None


def stop_waiting(token: str) -> None:
    with turn():
        if student := waiting(token):
            Student.objects.filter(claim=student.claim).update(claim="")
            student.session.change()
