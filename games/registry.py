"""The games on offer, in the order that a teacher sees them."""

from games.game import Game

GAMES: dict[str, Game] = {}
