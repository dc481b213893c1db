"""Choosing a class's unit, and teaching it its next lesson."""

from dataclasses import dataclass
from datetime import timedelta

from django.db import transaction
from django.db.models import Max
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from debrief.models import OwnUnit
from debrief.plans.finding import plans_for
from debrief.units import courses
from debrief.units.courses import Progress
from debrief.units.forms import ChooseForm, TeachForm, plan_choices
from facilitation.classes.guards import class_view
from facilitation.models import SchoolClass, Teacher
from facilitation.plumbing.refusals import Refused

_JUST_NOW = timedelta(minutes=10)


@dataclass(frozen=True)
class Standing:
    """Where a class stands. `newest` is the id of its newest session."""

    school_class: SchoolClass
    progress: Progress | None
    newest: int | None

    @classmethod
    def of(cls, school_class: SchoolClass) -> "Standing":
        newest = school_class.sessions.aggregate(newest=Max("pk"))["newest"]
        return cls(school_class, Progress.of(school_class), newest)

    @property
    def state(self) -> str:
        course = self.progress and self.progress.course
        return f"{self.newest or 0}-" + (f"{course.pk}-{course.taught}" if course else "")


def standings(teacher: Teacher) -> list[Standing]:
    """For the first page."""
    classes = SchoolClass.objects.taught_by(teacher).filter(archived_at=None)
    listed = classes.select_related("course__own").annotate(newest=Max("sessions"))
    return [Standing(one, Progress.of(one), one.newest) for one in listed.order_by("name", "pk")]


def on_offer(teacher: Teacher) -> dict[str, list[tuple[str, str]]]:
    units = courses.units_for(teacher)
    return {
        "units": [(key, unit.worded().title) for key, unit in units.items()],
        "plans": plan_choices(plans_for(teacher.pk)),
    }


@require_POST
@class_view
def choose(request: HttpRequest, school_class: SchoolClass) -> HttpResponse:
    teacher, form = Teacher.objects.get(pk=request.user.pk or 0), ChooseForm(request.POST)
    key = form.cleaned_data["unit"] if form.is_valid() else None
    if key is None or (key and key not in courses.units_for(teacher)):
        raise Refused("no_unit", _("That unit is gone. Reload the page, and choose another."))
    courses.begin(school_class, OwnUnit.objects.get(pk=key) if key.isdigit() else key)
    return redirect("class", school_class.pk)


@require_POST
@class_view
@transaction.atomic
def teach(request: HttpRequest, school_class: SchoolClass) -> HttpResponse:
    now, form = Standing.of(courses.lock(school_class)), TeachForm(request.POST)
    gone = Refused("no_lesson", _("That lesson is gone. Reload the page, and choose another."))
    if not form.is_valid():
        raise gone
    given = form.cleaned_data
    if given["state"] not in ("", now.state):
        return _already_done(now)
    if given["plan"]:
        if not (plan := plans_for(request.user.pk or 0).get(given["plan"])):
            raise gone
        session = courses.open_plan(school_class, plan, keep_groups=given["keep"])
    elif now.progress and (number := given["lesson"] or now.progress.next) in now.progress.titles:
        session = courses.open_lesson(now.progress, number, keep_groups=given["keep"])
    else:
        raise gone
    return redirect("session", session.pk)


def _already_done(now: Standing) -> HttpResponse:
    """A second tap, or a colleague's, goes to the lesson that has only just been opened."""
    session = now.school_class.sessions.filter(pk=now.newest or 0).first()
    if session and session.active_at + _JUST_NOW > timezone.now():
        return redirect("session", session.pk)
    raise Refused("stale", _("This class has moved on since the page was drawn. Reload it."))
