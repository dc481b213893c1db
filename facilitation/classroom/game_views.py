"""Pages about a game that anyone may read."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from games.registry import GAMES


def game_page(request: HttpRequest, game_id: str, page: str) -> HttpResponse:
    if game_id not in GAMES:
        raise Http404
    context = {"game": GAMES[game_id], "teacher": request.user.is_authenticated, "scenario": None}
    return render(request, f"facilitation/{page}.html", context)
