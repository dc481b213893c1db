"""What a teacher asks in a session's debrief, and how far the class has come with it."""

import msgspec
from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import urlencode
from django.utils.translation import gettext as _

from debrief.declarations.plan import Plan
from debrief.declarations.registry import READY, SETS, STATEMENTS, set_for
from debrief.models import LaterPlan, Questionnaire, SessionPlan
from debrief.models.reflection import PROMPT_LENGTH
from debrief.reflection import answers, opinion, readers
from debrief.reflection.editing import Editor
from debrief.reflection.estimate import Estimate
from debrief.reflection.forms import EditorForm
from debrief.reflection.prompts import choices_from
from debrief.sources.shelf import Shelf
from facilitation.guards.access import session_view
from facilitation.models import Session
from facilitation.models.session import revise
from facilitation.plumbing import typed
from facilitation.tables.planned import Planned
from games.registry import GAMES


def _next_set(session: Session) -> str:
    if planned := Planned.of(session):
        return set_for(planned.game.id, reading=planned.reading)
    round_ = session.rounds.last()
    return set_for(round_.game_id, reading=round_.reading) if round_ else next(iter(SETS))


@session_view
def prompts(request: HttpRequest, session: Session) -> HttpResponse:
    query = EditorForm(request.GET).cleaned_data
    set_id = query["set"] if query["set"] in SETS else _next_set(session)
    chosen = Questionnaire.objects.get_or_create(session=session)[0]
    choices = choices_from(set_id, chosen.prompts.get(set_id, ()))
    editor = Editor(set_id, choices, query["focus"])
    if request.method == "POST":
        form = EditorForm(request.POST)
        editor = editor.edited(request.POST)
        if form.sent("estimate"):
            estimate = {"estimate": _estimate(session, editor)}
            return render(request, "debrief/reflection/estimate.html", estimate)
        if form.sent("statement"):
            statement = typed.one_line(form.cleaned_data["statement"], PROMPT_LENGTH)
            chosen.statement = opinion.unworded(statement)
        if not editor.problem:
            _store(chosen, editor)
            if form.sent("done"):
                messages.success(request, _("Saved."))
                return redirect("session", session.pk)
            return redirect(f"{request.path}?{urlencode({'set': set_id, 'focus': editor.focus})}")
    context = {
        "session": session,
        "editor": editor,
        "estimate": _estimate(session, editor),
        "sets": {
            set_for(game.id, reading=reading): (game, reading)
            for game in GAMES.values()
            for reading in (True, False)
        },
        "statement": opinion.worded(chosen.statement or STATEMENTS["any"]),
    }
    return render(request, "debrief/reflection/prompts.html", context)


def _estimate(session: Session, editor: Editor) -> Estimate:
    """Against the session's own plan, or for another game against its ready one."""
    stored: list[LaterPlan | SessionPlan]
    stored = [*session.later_plans.reverse(), *SessionPlan.objects.filter(session=session)]
    followed = [Plan.load(one.data) for one in stored]
    plan = next((one for one in followed if one.set_id == editor.set_id), READY[editor.set_id])
    return Estimate.of(plan, editor.choices, Shelf.of(session, plan.game_id).shown())


@transaction.atomic
def _store(chosen: Questionnaire, editor: Editor) -> None:
    revise(pk=chosen.session_id)
    chosen.prompts[editor.set_id] = msgspec.to_builtins(editor.choices)
    chosen.save(update_fields=["statement", "prompts"])
    readers.withhold(chosen, answers.clock())
