"""Games of Conspirators for tests."""

from random import Random

from games.chance import StoredChance
from games.conspirators.computer import choose
from games.conspirators.rules import RULES


def played(players=2, seed=0, actions=1000, play_on=False):
    """An onlooker's view of a game between computers, after `actions` or at the end."""
    random = Random(seed)
    state = RULES.set_up({"players": players, "play_on": play_on}, StoredChance())
    for _ in range(actions):
        if state.turn is None:
            break
        action = choose(RULES.view(state, state.turn), random)
        state, _ = RULES.apply(state, state.turn, action, StoredChance())
    return RULES.view(state, None)
