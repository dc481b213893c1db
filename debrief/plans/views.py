"""Reading, editing and teaching lesson plans."""

from collections.abc import Collection
from typing import Any

import msgspec
from django.contrib import messages
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from debrief.declarations.plan import Plan
from debrief.declarations.registry import READY, shipped
from debrief.declarations.source import Source
from debrief.models import OwnPlan
from debrief.plans import following, rooms
from debrief.plans.finding import ready_plan
from debrief.plans.forms import PlanForm, RestOfPlanForm
from debrief.reflection import opinion
from debrief.reflection.editing import ANY_LENGTH, Editor
from debrief.reflection.estimate import Estimate
from debrief.reflection.prompts import choices_from, general
from debrief.sources.shelf import Shelf
from facilitation.classroom.sessions import open_session
from facilitation.classroom.settings_form import SettingsForm
from facilitation.guards.access import number_in, session_view, teacher_view
from facilitation.models import Session, Teacher
from facilitation.plumbing import typed
from facilitation.values.modes import Mode


def _find(teacher: Teacher, key: str) -> tuple[Plan, OwnPlan | None]:
    """A ready plan's key is a word, and a teacher's own is its number."""
    if ready := ready_plan(key):
        return ready, None
    own = get_object_or_404(teacher.plans, pk=number_in({"key": key}, "key"))
    return Plan.load(own.data), own


def _page(
    request: HttpRequest, plan: Plan, shelf: Shelf, mode: str = Mode.OWN, **context: Any
) -> HttpResponse:
    """A session's shelf was narrowed to the plan when it began, and may have been changed since."""
    shown = shelf.shown() if shelf.session else _read(shelf, plan.sources)
    room = next((one for one in Mode if one == request.GET.get("mode")), Mode(mode))
    context |= {
        "plan": rooms.worded_for(plan, room),
        "mode": room,
        "modes": list(Mode) if rooms.adapts(plan) else [],
        "statement": opinion.worded(plan.statement),
        "phases": general(plan.set_id, plan.prompts, deeper=False),
        "deeper": general(plan.set_id, plan.prompts, deeper=True),
        "sources": shown,
        "estimate": Estimate.of(plan, choices_from(plan.set_id, plan.prompts), shown),
        "settings": [] if plan.reading else plan.game.settings,
    }
    return render(request, "debrief/plans/plan.html", context)


def _read(library: Shelf, ticked: Collection[str]) -> list[Source]:
    """What a session that follows the plan would show."""
    return [one for one in library.shown() if not ticked or one.own or one.id in ticked]


@teacher_view
def plans(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    context = {
        "own": {own.pk: Plan.load(own.data) for own in teacher.plans.all()},
        "ready": {key: plan.worded() for key, plan in READY.items()},
    }
    return render(request, "debrief/plans/plans.html", context)


@teacher_view
def plan(request: HttpRequest, teacher: Teacher, key: str) -> HttpResponse:
    found, own = _find(teacher, key)
    return _page(request, found, Shelf(found.game_id, teacher.pk), key=key, own=own)


@session_view
def session_plan(request: HttpRequest, session: Session) -> HttpResponse:
    """Of round `?round=`, or else of the round that is planned or was played last."""
    by_round = following.plans_by_round(session)
    if not by_round:
        return redirect("plans")
    wanted = number_in(request.GET, "round")
    number = wanted if wanted in by_round else max(by_round)
    plan = by_round[number]
    shelf = Shelf.of(session, plan.game_id)
    mode = session.rounds.filter(number=number).values_list("mode", flat=True).first()
    return _page(
        request,
        plan,
        shelf,
        mode or session.mode,
        session=session,
        by_round=by_round,
        number=number,
    )


@require_POST
@teacher_view
@transaction.atomic
def teach(request: HttpRequest, teacher: Teacher, key: str) -> HttpResponse:
    plan = _find(teacher, key)[0]
    session = open_session(teacher, following.dated(plan.worded().title), None)
    following.follow(session, plan)
    return redirect("session", session.pk)


@teacher_view
def edit(request: HttpRequest, teacher: Teacher, key: str) -> HttpResponse:
    """Saving a ready plan makes a copy of the teacher's own."""
    plan, own = _find(teacher, key)
    posted = request.POST if request.method == "POST" else None
    rest = RestOfPlanForm(posted or request.GET)
    if posted and rest.given("delete"):
        if own is None:
            raise Http404
        if unit := next((one for one in teacher.units.all() if key in one.data["lessons"]), None):
            message = _("This plan is a lesson of your unit “%(unit)s”. Take it out there first.")
            messages.error(request, message % {"unit": unit})
            return redirect("edit_plan", key)
        own.delete()
        messages.success(request, _("“%(name)s” is deleted.") % {"name": plan.worded().title})
        return redirect("plans")
    form = PlanForm(plan.worded(), posted)
    options = None if plan.reading else SettingsForm(plan.game, teacher.pk, plan.settings, posted)
    editor = Editor(plan.set_id, choices_from(plan.set_id, plan.prompts), rest.given("move"))
    statement, sources = opinion.worded(plan.statement), list(plan.sources)
    if posted:
        editor, sources = editor.edited(posted), rest.given("sources")
        statement = typed.one_line(rest.given("statement"), ANY_LENGTH)
        plan = form.timed()
    library = Shelf(plan.game_id, teacher.pk)
    estimate = Estimate.of(plan, editor.choices, _read(library, sources))
    if posted and rest.given("estimate"):
        return render(request, "debrief/reflection/estimate.html", {"estimate": estimate})
    if posted and form.is_valid() and (not options or options.is_valid()) and not editor.problem:
        own = own or OwnPlan(owner=teacher)
        own.data = form.edited(
            settings=options.settings if options else {},
            statement=opinion.unworded(statement),
            prompts=msgspec.to_builtins(editor.choices),
            sources=tuple(one.id for one in shipped(plan.game_id) if one.id in sources),
        ).stored
        own.save()
        if rest.given("done"):
            return redirect("plan", own.pk)
        return redirect(reverse("edit_plan", args=[own.pk], query={"move": editor.focus}))
    shown = library.shown()
    context = {
        "key": own.pk if own else key,
        "own": own,
        "form": form,
        "options": options,
        "editor": editor,
        "statement": statement,
        "estimate": estimate,
        "sources": [(one, one.id in sources) for one in shipped(plan.game_id) if one in shown],
        # They come back into the plan if the library shows them again.
        "hidden": [
            one.id for one in shipped(plan.game_id) if one.id in sources and one not in shown
        ],
    }
    return render(request, "debrief/plans/edit.html", context)
