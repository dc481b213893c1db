"""Pages that need neither an account nor a seat."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils import translation
from django.views.decorators.http import require_safe

from facilitation.live.pages import screen_page
from facilitation.live.screens import Projector
from facilitation.models import Session
from facilitation.plumbing import language, networks
from games.game import Game
from games.registry import GAMES


def game_named(game_id: str | None) -> Game:
    """With no id, the first game."""
    if game_id and game_id not in GAMES:
        raise Http404
    return GAMES[game_id or next(iter(GAMES))]


@require_safe
def game_page(request: HttpRequest, game_id: str, page: str) -> HttpResponse:
    translation.activate(language.for_paper(request))
    context = {
        "game": game_named(game_id),
        "teacher": request.user.is_authenticated,
        "scenario": None,
    }
    return render(request, f"facilitation/{page}.html", context)


@require_safe
def plain_page(request: HttpRequest, page: str) -> HttpResponse:
    return render(request, f"facilitation/{page}.html")


@require_safe
def check(request: HttpRequest) -> HttpResponse:
    networks.note_arrival(request)
    return render(request, "facilitation/check.html")


@require_safe
def projector(request: HttpRequest, key: str) -> HttpResponse:
    session = get_object_or_404(Session, projector_key=key)
    screen = Projector(session.pk, language.current(), key)
    return screen_page(request, "facilitation/projector.html", screen)
