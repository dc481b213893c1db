"""Who is in a class: coming, leaving, being renamed, and being erased."""

from collections.abc import Iterable
from itertools import count

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from facilitation.classroom import erasure, membership
from facilitation.guards import personal
from facilitation.models import Member, SchoolClass, Session, Student
from facilitation.models.student import NAME_LENGTH
from facilitation.plumbing import typed
from facilitation.plumbing.folding import strict
from facilitation.plumbing.language import isolated
from facilitation.plumbing.refusals import Refused
from facilitation.plumbing.scrubbing import scrub
from facilitation.tables import rounds


def lock(school_class: SchoolClass) -> SchoolClass:
    """Before any of its sessions."""
    locked = SchoolClass.objects.select_for_update(no_key=True).get(pk=school_class.pk)
    locked.mark_used()
    return locked


def told_apart(names: Iterable[str], taken: Iterable[str] = ()) -> list[str]:
    """A second Ana is "Ana (2)": a name must lead to one member, or their words would mix."""
    seen, unique = set(map(strict, taken)), []
    for name in (name[:NAME_LENGTH] for name in names):
        numbered = (f"{name[: NAME_LENGTH - 6]} ({number})" for number in count(2))
        if strict(name) in seen:
            name = next(one for one in numbered if strict(one) not in seen)
        seen.add(strict(name))
        unique.append(name)
    return unique


@transaction.atomic
def add(school_class: SchoolClass, names: Iterable[str]) -> list[Member]:
    taken = lock(school_class).members.values_list("name", flat=True)
    added = [school_class.members.create(name=name) for name in told_apart(names, taken)]
    _put_on_lists(school_class, added)
    return added


def _put_on_lists(school_class: SchoolClass, members: list[Member]) -> None:
    """One who had joined under a name that was on no list is linked by it."""
    names = {strict(one.name): one.name for one in members}
    for session in school_class.sessions.filter(archived_at=None).select_for_update(no_key=True):
        listed = set(map(strict, session.roster))
        roster = [*session.roster, *(names[key] for key in names if key not in listed)]
        session.change(roster=roster, active_at=session.active_at)
        for student in session.students.filter(member=None, removed=False):
            if strict(student.name) in names:
                membership.arrive(student, student.name, student.partner)


@transaction.atomic
def set_left(member: Member, left: bool) -> None:
    school_class = lock(member.school_class)
    member.left_at = (member.left_at or timezone.now()) if left else None
    member.save(update_fields=["left_at"])
    if not left:
        _put_on_lists(school_class, [member])
        return
    personal.cancel_codes(Member.objects.filter(pk=member.pk))
    for session in school_class.sessions.filter(rounds=None, archived_at=None):
        _take_off_list(session, member)


def _take_off_list(session: Session, member: Member) -> None:
    session = rounds.lock(session)
    roster = [entry for entry in session.roster if strict(entry) != strict(member.name)]
    session.change(roster=roster, active_at=session.active_at)


@transaction.atomic
def rename(member: Member, name: str) -> None:
    name = typed.one_line(name, NAME_LENGTH)
    if not any(sign.isalnum() for sign in name):
        raise Refused("no_name", _("Give a name with at least one letter in it."))
    others = lock(member.school_class).members.exclude(pk=member.pk)
    if strict(name) in (strict(one.name) for one in others):
        problem = _("The class already has a %(name)s. Add an initial to tell them apart.")
        raise Refused("name_taken", problem % {"name": isolated(name)})
    if name != member.name:
        membership.rename_member(member, name)


@transaction.atomic
def erase(member: Member) -> None:
    """From every session of the class, also from those in which they were only mentioned."""
    names = [member.name, *member.former_names]
    for session in lock(member.school_class).sessions.order_by("pk"):
        used_at = rounds.lock(session).active_at
        own = list(membership.students_of(member).filter(session=session))
        # Erasure takes out a student's names, so one stands in for a member who was absent.
        for student in own or [session.students.create(name=member.name, member=member)]:
            _erase_seat(student, member, names)
        _take_off_list(session, member)
        Session.objects.filter(pk=session.pk).update(active_at=used_at)
    member.delete()
    transaction.on_commit(scrub, robust=True)


def _erase_seat(student: Student, member: Member, names: list[str]) -> None:
    """What two wrote together goes. The other one stays on the list, and in classmates' words."""
    others = [one.name for one in (student.member, student.partner_member) if one and one != member]
    spared = set(map(strict, others))
    known = dict.fromkeys((student.name, student.partner, *student.former_names, *names))
    known = dict.fromkeys(name for name in known if name and strict(name) not in spared)
    student.name, student.partner, student.former_names = member.name, "", list(known)
    student.save(update_fields=["name", "partner", "former_names"])
    erasure.erase_student(student)
