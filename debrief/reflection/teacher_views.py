"""What a teacher asks in a session's debrief, and how far the class has come with it."""

import msgspec
from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import urlencode
from django.utils.translation import gettext as _

from debrief.declarations.registry import SETS, STATEMENTS, set_for
from debrief.models import Questionnaire, Reflection
from debrief.models.reflection import PROMPT_LENGTH
from debrief.reflection import answers, opinion, readers
from debrief.reflection.editing import Editor
from debrief.reflection.forms import EditorForm, ShortForm
from debrief.reflection.phases import PHASES
from debrief.reflection.prompts import choices_from
from facilitation.guards.access import session_view
from facilitation.models import Session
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
    set_id = request.GET["set"] if request.GET.get("set") in SETS else _next_set(session)
    chosen = Questionnaire.objects.get_or_create(session=session)[0]
    choices = choices_from(set_id, chosen.prompts.get(set_id, ()))
    editor = Editor(set_id, choices, request.GET.get("focus", ""))
    if request.method == "POST":
        form = EditorForm(request.POST)
        editor = editor.edited(request.POST)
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
        "sets": {
            set_for(game.id, reading=reading): (game, reading)
            for game in GAMES.values()
            for reading in (True, False)
        },
        "statement": opinion.worded(chosen.statement or STATEMENTS["any"]),
    }
    return render(request, "debrief/reflection/prompts.html", context)


@transaction.atomic
def _store(chosen: Questionnaire, editor: Editor) -> None:
    chosen.prompts[editor.set_id] = msgspec.to_builtins(editor.choices)
    chosen.save(update_fields=["statement", "prompts"])
    readers.withhold(chosen, answers.clock())


@session_view
def progress(request: HttpRequest, session: Session) -> HttpResponse:
    """A part of the wall. It also switches the five-minute set on and off."""
    newest = session.rounds.count()
    if request.method == "POST":
        wanted = ShortForm(request.POST).cleaned_data.get("short")
        short = {"short_round": newest if wanted else None}
        Questionnaire.objects.update_or_create(session=session, defaults=short)
    reflections = Reflection.objects.filter(round=session.rounds.last(), student__removed=False)
    # Of a student with two hearings, the debrief that they began last.
    listed = {one.student_id: one for one in reflections.select_related("student").order_by("pk")}
    writing = [one for one in listed.values() if not one.finished_at]
    context = {
        "session": session,
        "short": Questionnaire.of(session.pk).short_round == newest,
        "finished": [one.student for one in listed.values() if one.finished_at],
        "phases": [
            (title, [one.student for one in writing if one.phase == phase])
            for phase, title in PHASES.items()
        ],
    }
    return render(request, "debrief/reflection/progress.html", context)
