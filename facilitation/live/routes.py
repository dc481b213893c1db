"""Each live screen has one address, which answers both WebSockets and plain HTTP."""

from collections.abc import Callable
from typing import Any

from django.urls import URLPattern, path

SCREENS = [
    ("live/student/", "student"),
    ("live/overlay/", "overlay"),
    ("live/wall/<int:session_id>/", "wall"),
    ("live/pulse/<int:session_id>/", "pulse"),
    ("live/watch/<int:table_id>/", "watch"),
    ("live/watch/<int:table_id>/<slug:seat>/", "watch"),
    ("live/board/<int:table_id>/", "board"),
    ("live/board/<int:table_id>/<slug:seat>/<int:seq>/", "board"),
    ("live/projector/<slug:key>/", "projector"),
]


def routes(answerer: Callable[..., Any]) -> list[URLPattern]:
    return [path(route, answerer, {"kind": kind}, f"live_{kind}") for route, kind in SCREENS]
