"""What every template can call."""

from functools import lru_cache
from typing import Any

from django.conf import settings
from django.templatetags.static import static
from django.urls import reverse
from jinja2 import Environment
from jinja2.ext import Extension

from facilitation.accounts.stopping import may_stop
from facilitation.codes import spaced
from facilitation.plumbing import drawing, language
from facilitation.plumbing.extensions import lookups, slot
from facilitation.site import folders
from facilitation.site.compiling import FlatEnvironment
from facilitation.tables import practice
from games.registry import GAMES


@lru_cache(4096)
def url(name: str, *args: object) -> str:
    return reverse(name, args=args)


def _game_name(game_id: str) -> str:
    if game_id in GAMES:
        return GAMES[game_id].name
    return language.tr.gettext("%(game)s (not installed)") % {"game": game_id}


class _Cuts(Extension):
    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        """As plain text a cut joins its neighbours, and costs nothing when it is drawn."""
        return source.replace("{{ cut }}", drawing.CUT)


def environment(**options: Any) -> Environment:
    env = FlatEnvironment(
        extensions=["jinja2.ext.i18n", _Cuts], trim_blocks=True, lstrip_blocks=True, **options
    )
    env.policies["ext.i18n.trimmed"] = True
    env.speak()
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
        launcher=settings.LAUNCHER,
        may_stop=may_stop,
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
