"""Who belongs to a session: joining it, being renamed, and changing device."""

from datetime import timedelta
from itertools import count
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from facilitation import codes
from facilitation.classroom import membership
from facilitation.classroom.generated_names import generated_name
from facilitation.models import Session, Student
from facilitation.models.student import NAME_LENGTH, PRESENCE
from facilitation.plumbing import typed
from facilitation.plumbing.folding import strict
from facilitation.plumbing.prepared import prepared
from facilitation.plumbing.refusals import Refused
from facilitation.tables.attendance import missing
from facilitation.tables.interventions import note_new_device
from facilitation.tables.rounds import lock

MOST_STUDENTS = 200
#: Longer than a session's code, so that one field takes both.
DEVICE_CODE_LENGTH = 8
#: Long enough for slips that are printed at the bell and handed out next week.
DEVICE_CODE_LIFE = timedelta(days=14)
#: After this long on a device, a name was no slip of the finger.
_SETTLING = timedelta(minutes=10)


def entry_of(session: Session, student: Student, name: str = "") -> str:
    """The class list's entry for the student's name, or for `name`, unless it is another's."""
    wanted = strict(name or student.name)
    if wanted not in map(strict, session.roster):
        return ""
    free = missing(session, session.students.exclude(pk=student.pk or 0))
    return next((entry for entry in free if strict(entry) == wanted), "")


@prepared
def _names(session: int) -> QuerySet[Student, Any]:
    return Student.objects.filter(session=session).values_list("pk", "name", "namesake")


def some_name(session: Session) -> str:
    return generated_name({name for _pk, name, _number in _names(session.pk)})


@transaction.atomic
def enrol(
    session: Session,
    name: str,
    partner: str = "",
    *,
    known_as: tuple[str, str] | None = None,
    **fields: Any,
) -> Student:
    """With a generated name, `known_as` holds the two names by which their class knows them."""
    if len(_names(lock(session).pk)) >= MOST_STUDENTS:
        raise Refused("full", _("This session is full. Please tell your teacher."))
    student = Student(session=session, present_until=timezone.now() + PRESENCE, **fields)
    _rename(student, name, partner, None)
    membership.arrive(student, *(known_as or (student.name, student.partner)))
    return student


@transaction.atomic
def rename(
    student: Student, name: str, partner: str = "", *, same_person: bool | None = None
) -> None:
    """The old name's entry on the class list follows only if it was for the `same_person`.

    Without word on that, it follows a name that begins like it. So does their member.
    """
    old, old_partner = student.name, student.partner
    membership.check_renaming(student)
    same_person = _rename(student, name, partner, same_person)
    membership.follow_rename(student, old, old_partner, same_person=same_person)


@transaction.atomic
def give_generated_name(student: Student, same_person: bool = True) -> None:
    """A member keeps their own name in the class, and on its list."""
    name, two = some_name(student.session), (student.member, student.partner_member)
    if student.member_ids and same_person:
        _rename(student, name, "", False)
        membership.link(student, *two)
    else:
        _rename(student, name, "", same_person)
        if student.member_ids:
            membership.link(student, None, None)


def _rename(student: Student, name: str, partner: str, same_person: bool | None) -> bool:
    name, partner = typed.one_line(name, NAME_LENGTH), typed.one_line(partner, NAME_LENGTH)
    if not any(sign.isalnum() for sign in name):
        raise Refused("no_name", _("Give a name with at least one letter in it."))
    session, old = lock(student.session), student.name
    wanted, all_names = strict(name), _names(session.pk)
    taken = {n for pk, other, n in all_names if strict(other) == wanted and pk != student.pk}
    student.namesake = next(number for number in count(1) if number not in taken)

    roster, listed = list(session.roster), set(map(strict, session.roster))
    former = [one for one in (old, student.partner) if strict(one) not in listed]
    if same_person is None:
        same_person = strict(old)[:3] == strict(name)[:3]
    # A new name that is on the list already means that they had tapped a wrong one.
    if same_person and strict(name) not in listed and (entry := entry_of(session, student)):
        roster[roster.index(entry)] = name
        former.append(entry)
    known = dict.fromkeys((*student.former_names, *former))
    student.former_names = [one for one in known if one not in ("", name, partner)]
    if strict(name) != strict(old):
        student.distinct = bool(taken and entry_of(session, student, name))
    student.name, student.partner = name, partner
    changed = ["name", "partner", "namesake", "distinct", "former_names"]
    student.save(update_fields=changed if student.pk else None)
    student.session.change(roster=roster)
    return same_person


@transaction.atomic
def give_up_device(student: Student) -> None:
    """One who has only just joined is forgotten, which frees a name tapped by mistake."""
    session = lock(student.session)
    settled = student.held_since and student.held_since + _SETTLING < timezone.now()
    known = student.removed or student.muted or student.device_code_seed or student.former_ids
    busy = student.tables.exists() or session.rounds.filter(debriefing=True).exists()
    # Rules between members come from the class, and are not lost with the student.
    apart = student.apart.filter(member=None) if student.member_id else student.apart.all()
    if settled or known or busy or student.visiting or student.catching_up or apart.exists():
        student.change(token="", present_until=None, wants_help=False)
    else:
        student.delete()
        session.change()


def new_device_code(student: Student) -> str:
    """Any earlier code stops working. The old device works until this one is used."""
    student.device_code = ""
    return standing_device_code(student)


def standing_device_code(student: Student) -> str:
    """The code that was last printed, if it still works. Its time begins again."""
    now = timezone.now()
    lasts = student.device_code_until is not None and student.device_code_until > now
    if not lasts or codes.digest(_code_from(student.device_code_seed)) != student.device_code:
        student.device_code_seed = codes.new_token()
    code = _code_from(student.device_code_seed)
    student.device_code, student.device_code_until = codes.digest(code), now + DEVICE_CODE_LIFE
    student.save(update_fields=["device_code", "device_code_seed", "device_code_until"])
    return code


def _code_from(seed: str) -> str:
    """It takes the secret key, so a copy of the database gives no code away."""
    number = int(salted_hmac("device code", seed, algorithm="sha256").hexdigest(), 16)
    signs = len(codes.ALPHABET)
    return "".join(codes.ALPHABET[number // signs**at % signs] for at in range(DEVICE_CODE_LENGTH))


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
    student.refresh_from_db()
    if student.table:
        note_new_device(student.table, student)
    return student
