"""Which screen, if any, a connection's address and cookies open."""

from collections.abc import Mapping
from dataclasses import dataclass
from importlib import import_module

from django.conf import settings
from django.contrib import auth
from django.http import HttpRequest, parse_cookie
from django.utils.translation import get_language_from_request

from facilitation.guards.access import STUDENT_COOKIE, student_with
from facilitation.live.board import Board
from facilitation.live.screens import Overlay, Projector, Pulse, Screen, StudentScreen, Wall, Watch
from facilitation.models import Session, Table
from facilitation.plumbing.language import for_teacher


@dataclass(frozen=True)
class Caller:
    """What a socket and a plain request have in common."""

    route: Mapping[str, str | int]
    cookies: str
    languages: str


def admit(caller: Caller) -> Screen | None:
    request = HttpRequest()
    request.COOKIES = parse_cookie(caller.cookies)
    request.META["HTTP_ACCEPT_LANGUAGE"] = caller.languages
    language, route = get_language_from_request(request), caller.route
    kind = route["kind"]

    if kind in ("student", "overlay"):
        student = student_with(request.COOKIES.get(STUDENT_COOKIE, ""))
        if student is None or student.removed:
            return None
        screen = StudentScreen if kind == "student" else Overlay
        return screen(student.session_id, student.language, student.pk, student.token)
    if kind == "projector":
        session = Session.objects.filter(projector_key=route["key"]).first()
        return Projector(session.pk, language, session.projector_key) if session else None

    store = import_module(settings.SESSION_ENGINE).SessionStore
    request.session = store(request.COOKIES.get(settings.SESSION_COOKIE_NAME))
    teacher = auth.get_user(request)
    if not teacher.is_authenticated:
        return None
    sessions, language = Session.objects.taught_by(teacher), for_teacher(language)
    if kind in ("wall", "pulse"):
        session = sessions.filter(pk=route["session_id"]).first()
        whole = Wall if kind == "wall" else Pulse
        return whole(session.pk, language, teacher.pk) if session else None
    tables = Table.objects.filter(round__session__in=sessions).select_related("round")
    table = tables.filter(pk=route["table_id"]).first()
    seat = str(route["seat"]) if "seat" in route else None
    if table is None:
        return None
    watched = (table.round.session_id, language, teacher.pk, table.pk, seat)
    return Board(*watched, int(route.get("seq", 0))) if kind == "board" else Watch(*watched)
