"""Reading, making and editing units."""

from collections.abc import Mapping
from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _

from debrief.declarations.plan import Plan
from debrief.models import OwnUnit
from debrief.plans.finding import plans_for
from debrief.reflection import opinion
from debrief.units.forms import DeleteForm, UnitForm
from debrief.units.unit import Unit, ready_units, worded_task
from facilitation.guards.access import number_in, teacher_view
from facilitation.models import SchoolClass, Teacher


def find(teacher: Teacher, key: str) -> tuple[Unit, OwnUnit | None]:
    """A ready unit's key is a word, and a teacher's own is its number."""
    if ready := ready_units().get(key):
        return ready, None
    own = get_object_or_404(teacher.units, pk=number_in({"key": key}, "key"))
    return Unit.load(own.data), own


def described(unit: Unit, plans: Mapping[str, Plan]) -> dict[str, Any]:
    """A lesson whose game is not installed has no plan."""
    return {
        "unit": unit.worded(),
        "question": opinion.worded(unit.question),
        "closing_task": worded_task(unit.closing_task),
        "lessons": [(key, plans[key].worded() if key in plans else None) for key in unit.lessons],
    }


def listing(request: HttpRequest, teacher: Teacher, refusal: str = "") -> HttpResponse:
    context = {
        "own": {own.pk: Unit.load(own.data) for own in teacher.units.all()},
        "ready": {key: unit.worded() for key, unit in ready_units().items()},
        "refusal": refusal,
    }
    return render(request, "debrief/units/units.html", context, status=422 if refusal else 200)


@teacher_view
def units(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    return listing(request, teacher)


@teacher_view
def unit(request: HttpRequest, teacher: Teacher, key: str) -> HttpResponse:
    found, own = find(teacher, key)
    classes = SchoolClass.objects.taught_by(teacher).filter(archived_at=None)
    context = {"key": key, "own": own, "classes": classes.select_related("course")}
    context |= described(found, plans_for(teacher.pk))
    return render(request, "debrief/units/unit.html", context)


@teacher_view
def edit(request: HttpRequest, teacher: Teacher, key: str = "") -> HttpResponse:
    """Saving a ready unit makes a copy of the teacher's own."""
    found, own = find(teacher, key) if key else (Unit(), None)
    posted = request.POST if request.method == "POST" else None
    if DeleteForm(posted).is_valid():
        if own is None:
            raise Http404
        own.delete()
        messages.success(request, _("“%(name)s” is deleted.") % {"name": found.title})
        return redirect("units")
    form = UnitForm(found, plans_for(teacher.pk), posted)
    if form.is_valid():
        own = own or OwnUnit(owner=teacher)
        own.data = form.unit.stored
        own.save()
        return redirect("unit", own.pk)
    return render(request, "debrief/units/edit.html", {"form": form, "own": own, "new": not key})
