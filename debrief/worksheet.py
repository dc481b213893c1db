"""The debrief on paper, from the same sources and prompts as the screens."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from debrief.models.reflection import Questionnaire
from debrief.narratives import tasks as hearing_tasks
from debrief.narratives.odds import compare
from debrief.narratives.parts import GAME
from debrief.negotiation import wording
from debrief.negotiation.step import NEGOTIATION
from debrief.reflection.prompts import general, set_for
from debrief.sources import tasks
from debrief.sources.reading import select
from debrief.sources.shelf import Shelf
from facilitation.access import teacher_view
from facilitation.classroom.open_views import game_named
from facilitation.extensions import steps_of
from facilitation.models import Session, Teacher


@teacher_view
def worksheet(request: HttpRequest, teacher: Teacher, game_id: str) -> HttpResponse:
    """`?session=` prints that session's choices, and `?reading=1` the lesson without play."""
    game = game_named(game_id)
    played = game.id != GAME or "reading" not in request.GET
    prompt_set = set_for(game.id, reading=not played)
    shelf, stored = Shelf(game.id, teacher.pk), []
    if session_id := request.GET.get("session"):
        if not session_id.isdecimal() or len(session_id) > 18:
            raise Http404
        session = get_object_or_404(Session.objects.taught_by(teacher), pk=session_id)
        shelf = Shelf.of(session, game.id)
        stored = Questionnaire.of(session.pk).prompts.get(prompt_set, [])
    selection = select(game.id, shelf.shown())
    accounts = selection.two_accounts
    if game.id != GAME:
        history_tasks = [tasks.liken(selection.open)] if selection.open else []
    elif played:
        history_tasks = [hearing_tasks.differ(), hearing_tasks.own_ending()]
    else:
        history_tasks = [hearing_tasks.letter()]
    context = {
        "game": game,
        "wording": wording if NEGOTIATION in steps_of(game) else None,
        "phases": general(prompt_set, stored),
        "selection": selection,
        "account_tasks": tasks.compare_accounts(accounts) if accounts else [],
        "comparison": compare([]) if game.id == GAME and played else None,
        "history_tasks": history_tasks,
    }
    return render(request, "debrief/worksheet.html", context)
