"""What every template can call."""

from collections.abc import Callable, MutableMapping
from functools import lru_cache
from types import FunctionType, MethodType
from typing import Any

from django.conf import settings
from django.templatetags.static import static
from django.urls import reverse
from jinja2 import Environment
from jinja2.ext import Extension
from jinja2.runtime import Context

from facilitation.codes import spaced
from facilitation.plumbing import drawing, language
from facilitation.plumbing.extensions import lookups, slot
from facilitation.site import folders
from facilitation.tables import practice
from games.registry import GAMES


@lru_cache(4096)
def url(name: str, *args: object) -> str:
    return reverse(name, args=args)


def _game_name(game_id: str) -> str:
    if game_id in GAMES:
        return GAMES[game_id].name
    return language.tr.gettext("%(game)s (not installed)") % {"game": game_id}


class _DirectContext(Context):
    def call(self, function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
        """A screen makes dozens of plain calls, and Jinja's checks take longer than most do."""
        if type(function) in (FunctionType, MethodType) and not hasattr(function, "jinja_pass_arg"):
            kwargs.pop("_block_vars", None)
            kwargs.pop("_loop_vars", None)
            return function(*args, **kwargs)
        return super().call(function, *args, **kwargs)


class _Cuts(Extension):
    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        """As plain text a cut joins its neighbours, and costs nothing when it is drawn."""
        return source.replace("{{ cut }}", drawing.CUT)


class FlatEnvironment(Environment):
    context_class = _DirectContext

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Ours never change, and walking Jinja's ChainMap takes a third of a screen's time."""
        return {**self.globals, **(d or {})}


def environment(**options: Any) -> Environment:
    env = FlatEnvironment(
        extensions=["jinja2.ext.i18n", _Cuts], trim_blocks=True, lstrip_blocks=True, **options
    )
    env.policies["ext.i18n.trimmed"] = True
    env.install_gettext_translations(language.tr, newstyle=True)  # type: ignore[attr-defined]
    env.filters["spaced"] = spaced
    env.globals.update(
        url=url,
        static=lru_cache(static),
        tr=language.tr,
        language=language.current,
        direction=language.direction,
        languages=settings.LANGUAGES,
        teachers_languages=settings.TEACHERS_LANGUAGES,
        in_checkout=folders.IN_CHECKOUT,
        game_name=_game_name,
        slot=slot,
        lookups=lookups,
        draw=drawing.draw,
        cut=drawing.CUT,
        act=drawing.act,
        shared=drawing.shared,
        countdown=drawing.countdown,
        stopwatch=drawing.stopwatch,
        assets=drawing.assets,
        qr_code=drawing.qr_code,
        coming_game=practice.coming_game,
        projected_rules=practice.projected,
        rule_picture=practice.picture,
    )
    return env
