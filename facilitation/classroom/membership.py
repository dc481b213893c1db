"""Which member of the class a student is, and what passes between the two."""

from collections.abc import Iterable
from itertools import product

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from facilitation.models import Member, SchoolClass, Session, Student
from facilitation.plumbing.folding import strict
from facilitation.plumbing.refusals import Refused

MOST_FORMER_NAMES = 50


def students_of(member: Member) -> QuerySet[Student]:
    return Student.objects.filter(Q(member=member) | Q(partner_member=member))


def _linked(session: Session) -> list[Student]:
    return list(session.students.exclude(member=None, partner_member=None))


def _called(session: Session, name: str) -> Member | None:
    """No two members of a class have the same name."""
    members = Member.objects.filter(school_class=session.school_class_id or 0)
    return next((one for one in members if strict(one.name) == strict(name)), None)


def arrive(student: Student, name: str, partner: str) -> None:
    """Link one who has just joined, by the names given. A member who is here is not theirs."""
    session = student.session
    if not session.school_class_id or student.is_computer or student.is_teacher:
        return
    member, taken = _called(session, name), _taken(session)
    if member and (member.pk in taken or member.left_at):
        member = None
    two = student.member or member, student.partner_member or _called(session, partner)
    student.member = student.partner_member = None
    link(student, *two)


def _taken(session: Session) -> set[int]:
    return {member for one in _linked(session) for member in one.member_ids}


def follow_rename(student: Student, old: str, old_partner: str, *, same_person: bool) -> None:
    """Another member's name means that they had tapped a wrong one."""
    session, member, partner = student.session, student.member, student.partner_member
    if not session.school_class_id or student.is_computer or student.is_teacher:
        return
    named = _called(session, student.name) if student.name != old else None
    if named and named != member:
        member = named
    elif member and student.name != old and strict(old) == strict(member.name):
        if same_person or named:
            rename_member(member, student.name)
        else:
            member = None
    if strict(student.partner) != strict(old_partner):
        partner = _called(session, student.partner)
    link(student, member, partner)
    # The name that has come free may be that of somebody who found it taken.
    for other in session.students.filter(member=None, distinct=False).exclude(pk=student.pk):
        if strict(other.name) == strict(old):
            arrive(other, other.name, other.partner)


def link(student: Student, member: Member | None, partner: Member | None) -> None:
    """A member's name is kept among the former ones, so that erasure and exports find it."""
    before = [one for one in (student.member, student.partner_member) if one]
    now = [one for one in dict.fromkeys((member, partner)) if one]
    names = dict.fromkeys((*student.former_names, *(one.name for one in now)))
    not_former = {student.name, student.partner, *(one.name for one in before if one not in now)}
    student.former_names = [one for one in names if strict(one) not in map(strict, not_former)]
    student.member, student.partner_member = member, None if partner == member else partner
    student.save(update_fields=["member", "partner_member", "former_names"])
    if before == now:
        return
    if before:
        # The rules and the support were those of somebody else.
        student.apart.remove(*_linked(student.session))
        student.reading_support = None
    else:
        _share_apart(student)
        if now == [member] and student.reading_support is not None:
            unset = Member.objects.filter(pk=student.member_id or 0, reading_support=None)
            unset.update(reading_support=student.reading_support)
    inherit(student)
    sync_apart(student.session)


def inherit(student: Student) -> None:
    """Of two who share a device, it is enough that one needs support."""
    members = Member.objects.filter(pk__in=student.member_ids)
    support = [one.reading_support for one in members if one.reading_support is not None]
    languages = {one.language for one in members} - {""}
    student.reading_support = any(support) if support else student.reading_support
    student.language = languages.pop() if len(languages) == 1 else student.language
    student.save(update_fields=["reading_support", "language"])
    student.session.change()


def check_renaming(one: Member | Student) -> None:
    """Every former name is kept, so that erasure can find it."""
    if len(one.former_names) >= MOST_FORMER_NAMES:
        message = _("A name can be changed %(most)s times.") % {"most": MOST_FORMER_NAMES}
        raise Refused("limit", message)


def rename_member(member: Member, name: str) -> None:
    """In all their sessions too. Where they go by another name, that one stays."""
    check_renaming(member)
    old = member.name
    former = dict.fromkeys((*member.former_names, old))
    member.name, member.former_names = name, [one for one in former if one != name]
    member.save(update_fields=["name", "former_names"])
    for session in member.school_class.sessions.select_for_update(no_key=True):
        for student in students_of(member).filter(session=session):
            if student.member_id == member.pk and strict(old) in map(strict, _own(student)):
                student.name, student.namesake = name, 1
            elif student.partner_member_id == member.pk and strict(old) == strict(student.partner):
                student.partner = name
            names = dict.fromkeys((*student.former_names, old, name))
            student.former_names = [n for n in names if n not in (student.name, student.partner)]
            student.save(update_fields=["name", "namesake", "partner", "former_names"])
        roster = [name if strict(entry) == strict(old) else entry for entry in session.roster]
        session.change(roster=roster, active_at=session.active_at)


def _own(student: Student) -> tuple[str, str]:
    return student.name, f"{student.name} ({student.namesake})"


def _pairs(one: Student, other: Student) -> set[tuple[int, int]]:
    return {pair for pair in product(one.member_ids, other.member_ids) if pair[0] != pair[1]}


def _rules(class_id: int | None) -> set[tuple[int, int]]:
    rows = Member.apart.through.objects.filter(from_member__school_class=class_id or 0)
    return set(rows.values_list("from_member", "to_member"))


def sync_apart(session: Session) -> None:
    """Between members, the class's rules are the session's."""
    rules, students = _rules(session.school_class_id), _linked(session)
    named = {member for rule in rules for member in rule}
    ruled = [one for one in students if named.intersection(one.member_ids)]
    wanted = {(a.pk, b.pk) for a, b in product(ruled, ruled) if a != b and rules & _pairs(a, b)}
    rows = Student.apart.through.objects
    stored = rows.filter(from_student__in=students, to_student__in=students)
    found = {(a, b): pk for pk, a, b in stored.values_list("pk", "from_student", "to_student")}
    rows.filter(pk__in=[pk for pair, pk in found.items() if pair not in wanted]).delete()
    rows.bulk_create(
        rows.model(from_student_id=a, to_student_id=b) for a, b in wanted - found.keys()
    )


def _share_apart(student: Student, lifted: Iterable[Student] = ()) -> None:
    members = Member.objects.in_bulk(student.member_ids)
    for other in lifted:
        for own, theirs in _pairs(student, other):
            members[own].apart.remove(theirs)
    rules = _rules(student.session.school_class_id)
    for other in student.apart.all():
        if not rules & (pairs := _pairs(student, other)):
            for own, theirs in pairs:
                members[own].apart.add(theirs)


def keep_apart(student: Student, others: Iterable[Student]) -> None:
    """The class learns of it, for all its lessons."""
    wanted = set(others)
    lifted = set(student.apart.all()) - wanted
    student.apart.set(wanted)
    if school_class := student.session.school_class:
        _share_apart(student, lifted)
        sync_all_apart(school_class)


def sync_all_apart(school_class: SchoolClass) -> None:
    for session in school_class.sessions.all():
        sync_apart(session)


def set_colleagues(school_class: SchoolClass, teachers: Iterable[int]) -> None:
    ids = set(teachers)
    if ids != set(school_class.colleagues.values_list("pk", flat=True)):
        school_class.colleagues.set(ids)
        for session in school_class.sessions.all():
            session.colleagues.set(ids)
            session.change(active_at=session.active_at)
