"""Making a class, and giving it sessions that were taught without one."""

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from facilitation.classes import members
from facilitation.classroom import membership
from facilitation.models import Member, SchoolClass, Session, Student, Teacher
from facilitation.plumbing import typed
from facilitation.plumbing.folding import strict
from facilitation.plumbing.refusals import Refused
from facilitation.tables import rounds
from facilitation.tables.attendance import missing

NAME_LENGTH = 40


def class_name(name: str) -> str:
    if not (name := typed.one_line(name, NAME_LENGTH)):
        raise Refused("no_name", _("Give the class a name, such as 9b."))
    return name


def people() -> QuerySet[Student]:
    return Student.objects.filter(is_computer=False, is_teacher=False, removed=False)


def classless(teacher: Teacher) -> QuerySet[Session]:
    """Their own sessions with students and no class."""
    return teacher.sessions.filter(school_class=None, pk__in=people().values("session"))


def _own_name(student: Student) -> str:
    return student.name if student.namesake == 1 else f"{student.name} ({student.namesake})"


@transaction.atomic
def from_session(session: Session, name: str) -> SchoolClass:
    """Its students and their partners become members, and so does whoever is only on its list."""
    session = rounds.lock(session)
    if session.school_class:
        return session.school_class
    school_class = session.owner.classes.create(name=class_name(name))
    school_class.colleagues.set(session.colleagues.all())
    students = list(people().filter(session=session))
    names = [name for one in students for name in (_own_name(one), one.partner) if name]
    # A partner who also joined alone is one child.
    names = list({strict(name): name for name in names}.values())
    members.add(school_class, [*names, *missing(session, session.students.all())])
    take_in(school_class, session)
    for student in people().filter(session=session, partner=""):
        Member.objects.filter(pk=student.member_id or 0).update(language=student.language)
    return school_class


@transaction.atomic
def take_in(school_class: SchoolClass, session: Session) -> None:
    """Students are linked by name. The class's page asks about the rest."""
    known = {strict(one.name): one for one in members.lock(school_class).members.all()}
    session = rounds.lock(session)
    listed = set(map(strict, session.roster))
    absent = [one.name for key, one in known.items() if key not in listed and not one.left_at]
    session.change(
        school_class=school_class, roster=[*session.roster, *absent], active_at=session.active_at
    )
    session.colleagues.set(school_class.colleagues.all())
    for student in session.students.filter(is_computer=False, is_teacher=False):
        two = (known.get(strict(name)) for name in (_own_name(student), student.partner))
        membership.link(student, *two)
    there = [one.pk for key, one in known.items() if key in listed]
    there += [member for one in session.students.all() for member in one.member_ids]
    later = Member.objects.filter(pk__in=there, joined_at__gt=session.created_at)
    later.update(joined_at=session.created_at)


@transaction.atomic
def place(student: Student, school_class: SchoolClass, member: Member | None) -> None:
    """Say which member a student is. With none, they become a new one."""
    members.lock(school_class)
    student = rounds.lock(student.session).students.get(pk=student.pk)
    if student.member_id:
        return
    if member is None:
        [member] = members.add(school_class, [student.name])
        student.refresh_from_db()
    membership.link(student, member, student.partner_member)
    member.joined_at = min(member.joined_at, student.session.created_at)
    member.save(update_fields=["joined_at"])
