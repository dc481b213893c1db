"""The page around a live screen."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from facilitation.live.room import load_lobby, load_room
from facilitation.live.screens import Overlay, Screen
from facilitation.plumbing.drawing import uncut


def screen_page(
    request: HttpRequest, template: str, screen: Screen, **context: Any
) -> HttpResponse:
    """The page arrives already drawn, as `screen`, so that it shows before any socket opens."""
    lobby = load_lobby(screen.session, screen.token) if isinstance(screen, Overlay) else None
    room = lobby or load_room(screen.session)
    if room is None or not screen.allowed(room):
        raise Http404
    return render(
        request, template, {"screen": uncut(screen.draw(room)), "session": room.session, **context}
    )
