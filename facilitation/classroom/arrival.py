"""A device arrives: as a new student, with a student's own code, or to ask for a seat back.

Each is one transaction that waits its turn with the moves, so all of it is stored or none.
"""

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
from facilitation.plumbing.refusals import Refused
from facilitation.plumbing.turns import turn
from facilitation.tables.attendance import missing
from facilitation.tables.rounds import lock


def _people(session: Session) -> QuerySet[Student]:
    return session.students.filter(removed=False, is_computer=False, is_teacher=False)


def away(session: Session) -> list[Student]:
    """Those who may be coming back, as far as anyone with the code may see their names."""
    now, listed = timezone.now(), set(map(strict, session.roster))
    made_up = {_(name) for name in NAMES} | set(NAMES) if session.generated_names else set()

    def public(name: str) -> bool:
        return not name or name in made_up or strict(name) in listed

    absent = (one for one in _people(session) if not one.is_present(now))
    return [one for one in absent if public(one.name) and public(one.partner)]


def called(session: Session, name: str) -> list[Student]:
    """Those who have joined under this name, unless the class list has one more of them."""
    name = strict(name)
    if not name or name in map(strict, missing(session, session.students.all())):
        return []
    return [one for one in _people(session) if name in (strict(one.name), strict(one.partner))]


def is_resend(student: Student, name: str) -> bool:
    """Back can bring the last student's form, into which the next one types their own name."""
    same = strict(name) == strict(student.name)
    return same or student.session.generated_names


def unused(token: str) -> str:
    digest = codes.digest(token)
    used = Student.objects.filter(Q(token=digest) | Q(claim=digest)).exists()
    return codes.new_token() if used else token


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
        again = session.students.filter(token=codes.digest(token)).first()
        if again and is_resend(again, name):
            return again, token
        known_as = name, partner
        if session.generated_names:
            name, partner = enrolment.some_name(session), ""
        token = unused(token)
        fields = {"token": codes.digest(token), "held_since": timezone.now()}
        student = enrolment.enrol(
            session, name, partner, known_as=known_as, language=language.current(), **fields
        )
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
        student = _people(still_open(student.session)).get(pk=student.pk)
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
