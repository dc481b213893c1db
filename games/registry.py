"""The games on offer, in the order that a teacher sees them."""

import re

from games import plug_ins
from games.game import Game

GAMES = plug_ins.ByGame[Game]()
_found: dict[str, Game] = {}


def _take(name: str, kind: type[Game]) -> None:
    game = kind()
    if not isinstance(game, Game) or game.id != name:
        raise TypeError(f"the entry point must be a Game whose id is {name}")
    # An id is part of addresses, and a number there means a teacher's own lesson plan.
    if not re.fullmatch("[a-z][a-z0-9_]{0,39}", name):
        raise ValueError("an id is a letter and then up to 39 letters, digits or underscores")
    if name in _found:
        raise ValueError("another game has this id")
    _found[name] = game


plug_ins.load("peacetable.games", _take)
GAMES.update(sorted(_found.items(), key=lambda pair: (pair[1].place, pair[0])))
