"""Where real history joins each game's debrief."""

from debrief.narratives import parts as narratives
from debrief.reflection.parts import contribute
from debrief.sources import parts as sources
from games.registry import GAMES


def register() -> None:
    for game in GAMES:
        contribute(game, "world", (narratives if game == narratives.GAME else sources).real_world)
    contribute(narratives.GAME, "what_if", narratives.what_if)
