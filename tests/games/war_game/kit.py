"""Ready-made War Games for tests."""

from random import Random

from games.chance import FreshChance
from games.step import Context, Move, Viewer
from games.war_game.game import WarGame

GAME = WarGame()


def context(seed=0, **settings):
    return Context(settings, GAME.seat([1, 2], {}), FreshChance(Random(seed)))


def played_state(green, blue, seed=0, turns=None, **settings):
    """The state after two temperaments have met, to the end or for so many turns."""
    play, table, random = GAME.play, context(seed, **settings), Random(seed)
    state = play.begin(table).state
    while not play.finished(state) and len(state.history) != turns:
        seat = min(play.waiting_for(state))
        style = green if seat == "green" else blue
        action = play.computer_move(play.view(state, Viewer(seat)), style, random)
        state = play.apply(state, Move(seat, action), table).state
    return state


def played(green, blue, seed=0, turns=None, **settings):
    """An onlooker's view of `played_state`."""
    return GAME.play.view(played_state(green, blue, seed, turns, **settings), Viewer())
