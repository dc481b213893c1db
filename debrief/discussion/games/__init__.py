"""Each game's slides: a module named after the game's id, with a function `slides(tables)`."""

from collections.abc import Sequence
from importlib import import_module
from importlib.util import find_spec

from debrief.discussion.slide import Shown, Slide


def game_slides(game_id: str, tables: Sequence[Shown]) -> list[Slide]:
    """A game without a module here still gets the spotlights and the opinion question."""
    module = f"{__name__}.{game_id}"
    return list(import_module(module).slides(tables)) if find_spec(module) else []
