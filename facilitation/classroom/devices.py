"""Taking a seat from its device, and giving it to one that asks."""

from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Max, Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from facilitation.guards import personal
from facilitation.models import Session, Student, Table
from facilitation.models.student import PRESENCE, SILENCE
from facilitation.plumbing.refusals import Refused
from facilitation.tables import rounds
from facilitation.tables.interventions import note_new_device

#: Time to finish a sentence.
AFTER_THE_BELL = timedelta(minutes=2)
#: Pages that are left open never fall silent, but nothing happens on them.
IDLE = timedelta(hours=1)


def _holders() -> QuerySet[Student]:
    return Student.objects.filter(is_teacher=False).exclude(token="", claim="")


@transaction.atomic
def free(session: Session, students: QuerySet[Student]) -> None:
    """Their seats and words stay, and so do any codes that were printed for them."""
    rounds.lock(session)
    students = Student.objects.filter(pk__in=list(students.values_list("pk", flat=True)))
    personal.forget_in(session, students)
    students.update(token="", claim="", present_until=None, wants_help=False)
    session.change()


@transaction.atomic
def end_lesson(session: Session) -> None:
    """Free every device. Running games are paused, or their time limits would play them out."""
    if Table.objects.filter(round__session=rounds.lock(session), over=False).exists():
        rounds.pause(session)
    personal.forget_in(session, session.students.all())
    free(session, _holders().filter(session=session))


def _ends(session: Session) -> list[datetime]:
    """The times at which a lesson counts as over."""
    moved_at = session.rounds.aggregate(last=Max("tables__moved_at"))["last"]
    ends = [max(session.active_at, moved_at or session.active_at) + IDLE]
    if session.paused_at:
        ends.append(session.paused_at + SILENCE)
    if session.ends_at and not (session.paused_at and session.paused_at < session.ends_at):
        ends.append(session.ends_at + AFTER_THE_BELL)
    return ends


def _left_behind(session: Session) -> QuerySet[Student]:
    """Whoever was given a device after the lesson's end has come for the next."""
    now = timezone.now()
    gone = Q(present_until__lt=now - SILENCE)
    if past := [end for end in _ends(session) if end <= now]:
        gone |= Q(held_since__lt=max(past)) | Q(held_since=None)
    return _holders().filter(gone, session=session).exclude(token="")


def due() -> list[Session]:
    """The sessions with shared devices that are to be freed."""
    shared = Session.objects.filter(shared_devices=True, pk__in=_holders().values("session"))
    return [session for session in shared if _left_behind(session).exists()]


@transaction.atomic
def free_left_behind(seen: Session) -> None:
    if (session := rounds.lock(seen)).shared_devices:
        free(session, _left_behind(session))


def seat(student: Student, digest: str, *, visiting: bool = False) -> None:
    """Give the seat to the device with this key, and shut out any other."""
    now = timezone.now()
    if student.catching_up and not visiting:
        # The session goes on, and this time they have come.
        student.change(catching_up=False)
    others = student.session.students.filter(Q(token=digest) | Q(claim=digest)).exclude(
        pk=student.pk
    )
    # On a group's device they come last in line, so that it stays in the hands that it is in.
    took_at = student.session.created_at if others.exists() else None
    student.change(
        token=digest,
        claim="",
        held_since=now,
        present_until=now + PRESENCE,
        visiting=visiting,
        took_at=took_at,
        turn="",
        passed_at=now,
    )


@transaction.atomic
def answer_claim(student: Student, number: int | None, *, grant: bool) -> None:
    """The number is the one that the teacher saw: another device may have asked since."""
    rounds.lock(student.session)
    student.refresh_from_db()
    if not student.claim:
        return
    if number != student.claim_number:
        raise Refused("other_claim", _("Another device has asked since. Check the number again."))
    if not grant:
        student.change(claim="")
        return
    if student.table:
        note_new_device(student.table, student)
    seat(student, student.claim)
