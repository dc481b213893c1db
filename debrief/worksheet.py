"""The debrief on paper, from the same sources and prompts as the screens."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, render
from django.utils import translation

from debrief.declarations.parts import Reading, Task
from debrief.declarations.registry import DEBRIEFS, set_for
from debrief.declarations.source import Selection
from debrief.models.reflection import Questionnaire
from debrief.reflection.prompts import general
from debrief.sources import tasks
from debrief.sources.reading import select
from debrief.sources.shelf import Shelf
from facilitation.classroom.open_views import game_named
from facilitation.guards.access import teacher_view
from facilitation.models import Session, Teacher
from facilitation.plumbing import language
from games.game import Game

STYLESHEET = "debrief/worksheet.css"


@teacher_view
def worksheet(request: HttpRequest, teacher: Teacher, game_id: str) -> HttpResponse:
    """`?session=` prints that session's choices, `?reading=1` the lesson without play, and
    `?plain=1` the easy wording.
    """
    translation.activate(language.for_paper(request))
    game = game_named(game_id)
    played = not game.has_reading or "reading" not in request.GET
    shelf = Shelf(game.id, teacher.pk)
    if session_id := request.GET.get("session"):
        if not session_id.isdecimal() or len(session_id) > 18:
            raise Http404
        session = get_object_or_404(Session.objects.taught_by(teacher), pk=session_id)
        shelf = Shelf.of(session, game.id)
    context = contents(game, shelf, played=played, plain="plain" in request.GET)
    context["other_wording"] = other_wording(request.GET)
    return render(request, "debrief/worksheet.html", context)


def contents(game: Game, shelf: Shelf, *, played: bool, plain: bool) -> dict[str, Any]:
    """What the sheet's template needs. A session's shelf brings that session's prompts."""
    prompt_set = set_for(game.id, reading=not played)
    stored = Questionnaire.of(shelf.session.pk).prompts.get(prompt_set, []) if shelf.session else []
    selection = select(game.id, shelf.shown())
    debrief = DEBRIEFS[game.id]
    closing = list((debrief.worksheet_closing or _closing)(selection, played))
    styles = [part.stylesheet for part in closing if isinstance(part, Reading) and part.stylesheet]
    return {
        "game": game,
        "opening": debrief.worksheet_opening,
        "phases": general(prompt_set, stored, deeper=False, plain=plain),
        "deeper": general(prompt_set, stored, deeper=True, plain=plain),
        "plain": plain,
        "selection": selection,
        "closing": closing,
        "stylesheets": list(dict.fromkeys([tasks.STYLESHEET, *styles, STYLESHEET])),
    }


def other_wording(query: QueryDict) -> str:
    other = query.copy()
    if not other.pop("plain", None):
        other["plain"] = "1"
    return other.urlencode()


def _closing(selection: Selection, played: bool) -> list[Task]:
    return [tasks.liken(selection.open)] if selection.open else []
