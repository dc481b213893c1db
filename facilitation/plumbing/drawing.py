"""Drawing templates outside a request, and the helpers that live templates call."""

from collections.abc import Callable, Hashable
from datetime import datetime
from functools import cache, lru_cache, partial
from typing import Any, cast

import msgspec
import segno
from django.contrib.staticfiles import finders
from django.template import engines
from django.template.backends.jinja2 import Jinja2
from django.templatetags.static import static
from jinja2 import Template
from markupsafe import Markup

from facilitation.plumbing import language
from facilitation.plumbing.extensions import steps_of
from games.game import Game
from games.rules import Action, Seat

#: Parts a screen, so that only the parts that changed are sent. Escaping keeps it out of any text.
CUT = Markup("<!---->")
#: As `Markup(text)` for text that is HTML already, without its checks.
safe: Callable[[str], Markup] = partial(str.__new__, Markup)


def uncut(screen: str) -> Markup:
    """A screen that is sent in one piece. A cut may lie inside a tag, where it is no comment."""
    return Markup(str.replace(screen, CUT, ""))


@cache
def _template(name: str) -> Template:
    return cast(Template, cast(Jinja2, engines["jinja2"]).env.get_template(name))


def draw(template: str, /, **context: Any) -> Markup:
    return safe(_template(template).render(context))


def act(action: Action, seat: Seat | None = None) -> Markup:
    """The attributes that make a button or a form send an action."""
    return _act(msgspec.json.encode(action), seat)


@lru_cache(4096)
def _act(action: bytes, seat: Seat | None) -> Markup:
    attributes = Markup('data-act="{}"').format(action.decode())
    return attributes if seat is None else attributes + Markup(' data-as="{}"').format(seat)


def shared(macro: Callable[..., str], *args: Hashable) -> str:
    """Call a macro once for all the seats that see the same thing."""
    return _shared(macro, language.current(), *args)


@lru_cache(3072, typed=True)
def _shared(macro: Callable[..., str], _language: str, *args: Hashable) -> str:
    return macro(*args)


def countdown(until: datetime | None) -> Markup:
    return _clock("data-until", until)


def stopwatch(since: datetime | None) -> Markup:
    return _clock("data-since", since)


def _clock(attribute: str, time: datetime | None) -> Markup:
    if time is None:
        return Markup()
    span = Markup('<span class="countdown" role="timer" {}="{:.1f}" hx-morph-skip-children></span>')
    return span.format(attribute, time.timestamp())


@lru_cache(64)
def qr_code(address: str) -> Markup:
    """Black on white in any theme, since not every camera reads it inverted."""
    return Markup(segno.make_qr(address).svg_inline(omitsize=True, border=3, light="#fff"))


@cache
def assets(game: Game, *, scripts: bool = True) -> Markup:
    """Links to the style sheets and scripts of a game's steps. live.js loads them before use."""
    links = []
    for step in steps_of(game):
        for name, relation in (
            ("accent.css", "stylesheet"),
            ("table.css", "stylesheet"),
            ("table.js", "modulepreload"),
        ):
            path = f"{step.folder}/{name}"
            if (scripts or relation == "stylesheet") and finders.find(path):
                links.append(Markup('<link rel="{}" href="{}">').format(relation, static(path)))
    return Markup().join(links)
