"""A class's way through its unit, and opening its lessons."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from debrief.declarations.plan import Plan
from debrief.models import Course, Opinion, OwnUnit
from debrief.plans import following
from debrief.plans.finding import plans_for, ready_plans
from debrief.reflection import opinion
from debrief.units.unit import Unit, ready_units
from facilitation.classes import lessons
from facilitation.models import SchoolClass, Session, Teacher
from facilitation.tables import rounds


@dataclass(frozen=True)
class Progress:
    """A course whose lessons can all be taught."""

    course: Course
    unit: Unit
    plans: Mapping[str, Plan]

    @classmethod
    def of(cls, school_class: SchoolClass) -> "Progress | None":
        course: Course | None = getattr(school_class, "course", None)
        if course is None:
            return None
        if course.own:
            unit, plans = Unit.load(course.own.data), plans_for(course.own.owner_id)
        else:
            unit, plans = ready_units().get(course.ready, Unit()), ready_plans()
        teachable = unit.lessons and all(key in plans for key in unit.lessons)
        return cls(course, unit, plans) if teachable else None

    @property
    def key(self) -> str:
        return self.course.ready or str(self.course.own_id)

    @property
    def next(self) -> int | None:
        return self.course.taught + 1 if self.course.taught < len(self.unit.lessons) else None

    @property
    def titles(self) -> dict[int, str]:
        return {at: self.plans[key].worded().title for at, key in enumerate(self.unit.lessons, 1)}

    @property
    def question(self) -> str:
        return opinion.worded(self.unit.question)

    def opinions(self) -> list[tuple[str, int, int]]:
        """For each place on the scale, how many held it at the start and how many do now."""
        given = Opinion.objects.filter(
            statement=self.unit.question,
            student__session__school_class=self.course.school_class_id,
            student__session__created_at__gte=self.course.started_at,
            student__is_computer=False,
        )
        first: dict[int, int] = {}
        last: dict[int, int] = {}
        for one in given.select_related("student").order_by("student__session__created_at", "pk"):
            for member in one.student.member_ids:
                if one.before:
                    first.setdefault(member, one.before)
                if one.after:
                    last[member] = one.after
        before, after = Counter(first.values()), Counter(last.values())
        rows = [(_(label), before[value], after[value]) for value, label in opinion.SCALE.items()]
        return rows if first or last else []


def units_for(teacher: Teacher) -> dict[str, Unit]:
    """All that the teacher can teach, their own first."""
    plans = plans_for(teacher.pk)
    own = {str(one.pk): Unit.load(one.data) for one in teacher.units.all()}
    whole = {key: one for key, one in own.items() if plans.keys() >= set(one.lessons)}
    return whole | ready_units()


@transaction.atomic
def begin(school_class: SchoolClass, unit: str | OwnUnit | None) -> None:
    """`unit` is a ready one's key. A class that is in the middle of that unit stays where it is."""
    progress = Progress.of(lock(school_class))
    if progress and progress.next and unit == (progress.course.own or progress.course.ready):
        return
    Course.objects.filter(school_class=school_class).delete()
    if isinstance(unit, OwnUnit):
        Course.objects.create(school_class=school_class, own=unit)
    elif unit:
        Course.objects.create(school_class=school_class, ready=unit)


def lock(school_class: SchoolClass) -> SchoolClass:
    return SchoolClass.objects.select_for_update(no_key=True).get(pk=school_class.pk)


def open_plan(
    school_class: SchoolClass, plan: Plan, title: str = "", *, keep_groups: bool = False
) -> Session:
    title = following.dated(f"{school_class.name} · {title or plan.worded().title}")
    session = lessons.open_session(school_class, title, None)
    following.follow(session, plan, keep_groups=keep_groups)
    return session


def open_lesson(progress: Progress, number: int, *, keep_groups: bool = False) -> Session:
    course, unit = progress.course, progress.unit
    plan = unit.lesson(number, progress.plans)
    if number == progress.next and (session := sitting(progress)):
        following.follow(rounds.lock(session), plan, keep_groups=keep_groups)
    else:
        title = _("Lesson %(number)s: %(title)s") % {"number": number, "title": plan.worded().title}
        if unit.one_sitting and number == 1:
            title = unit.worded().title
        session = open_plan(course.school_class, plan, title, keep_groups=keep_groups)
    course.taught, course.session = number, session
    course.save(update_fields=["taught", "session"])
    return session


def sitting(progress: Progress) -> Session | None:
    """Today's session in which a double lesson goes on, so that nobody has to join again."""
    session = progress.course.session
    if not (progress.unit.one_sitting and session) or session.archived_at:
        return None
    today = timezone.localdate(session.active_at) == timezone.localdate()
    return session if today and session.rounds.filter(rehearsal=False).exists() else None
