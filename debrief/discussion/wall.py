"""The debrief on the teacher's wall: who is on which step, who has stalled, and what they wrote."""

from collections import defaultdict
from datetime import timedelta
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone

from debrief.discussion import quiet
from debrief.discussion.arrivals import piles
from debrief.discussion.forms import WallForm
from debrief.models import Answer, Questionnaire, Reflection
from debrief.reflection.forms import ShortForm
from debrief.reflection.phases import PHASES
from facilitation.guards.access import session_view
from facilitation.models import Round, Session
from facilitation.models.session import revise

#: Twice what a table takes to talk.
_STALLED_AFTER = timedelta(minutes=3)
_MINUTE = timedelta(minutes=1)
#: Students who fall quiet within this of each other are named together.
_SOONEST = timedelta(seconds=10)


@session_view
def progress(request: HttpRequest, session: Session) -> HttpResponse:
    """A part of the wall. It also switches the five-minute set on and off."""
    if request.method == "POST":
        wanted = ShortForm(request.POST).cleaned_data.get("short")
        short = {"short_round": session.rounds.count() if wanted else None}
        Questionnaire.objects.update_or_create(session=session, defaults=short)
        revise(pk=session.pk)
    return drawn(request, session)


def drawn(request: HttpRequest, session: Session) -> HttpResponse:
    """A wall may be on the projector, so it holds no answer until the teacher asks."""
    reading = WallForm(request.POST or request.GET).cleaned_data.get("answers", "")
    context: dict[str, Any] = {"session": session, "reading": reading}
    if round_ := session.rounds.last():
        answers = Answer.objects.filter(round=round_)
        context |= _whereabouts(session, round_) | {
            "round": round_,
            "short": Questionnaire.of(session.pk).short_round == round_.number,
            "shared": answers.for_class().count(),
            "queued": answers.for_class().filter(spotlighted=True).count(),
            "piles": piles(round_, private_too=reading == "all") if reading else [],
        }
    return render(request, "debrief/discussion/wall.html", context)


def _whereabouts(session: Session, round_: Round) -> dict[str, Any]:
    now = timezone.now()
    students = {one.pk: one for one in session.students.filter(removed=False)}
    reflections = round_.reflections.filter(student__removed=False)
    reflections = reflections.select_related("student").order_by("pk")
    # Of a student with two hearings, the debrief that they began last.
    listed = {one.student_id: one for one in reflections}
    since = quiet.since(round_, reflections)
    writing = [one for one in listed.values() if not one.finished_at]
    by_phase: dict[str, list[Reflection]] = defaultdict(list)
    for one in sorted(writing, key=lambda one: one.student.label.casefold()):
        by_phase[one.phase].append(one)
    playing = set(round_.tables.filter(over=False).values_list("pk", flat=True))
    # Whoever is at a table again is busy, and nobody writes during a pause or the discussion.
    looking_up = session.paused_at or session.projecting
    idle = [
        (one.student, now - since[one.student_id])
        for one in writing
        if one.active_at and one.student.table_id not in playing and not looking_up
    ]
    return {
        "finished": [one for one in listed.values() if one.finished_at],
        "phases": [(title, by_phase[phase]) for phase, title in PHASES.items()],
        "begun": len(listed),
        "waiting": [
            one
            for one in students.values()
            if one.pk not in listed and one.table_id not in playing and one.is_present(now)
        ],
        "changes_in": min((_until_it_shows(lull) for _, lull in idle), default=None),
        "now": now,
        "stalled": [
            (student, lull // _MINUTE, student.is_present(now))
            for student, lull in sorted(idle, key=lambda pair: -pair[1])
            if lull >= _STALLED_AFTER
        ],
    }


def _until_it_shows(lull: timedelta) -> timedelta:
    """When the wall will name a student who stays quiet, or count another minute for them."""
    return max(_STALLED_AFTER - lull, _MINUTE - lull % _MINUTE, _SOONEST)
