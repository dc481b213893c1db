"""Games of Peace Conference for tests."""

from random import Random

from games.chance import FreshChance
from games.peace_conference.computer import choose
from games.peace_conference.pieces import HANDS
from games.peace_conference.rules import RULES


def played(style="convention", seed=0, rounds=None, length="short"):
    """An onlooker's view of four computer hands, after `rounds` or at the end."""
    random = Random(seed)
    chance = FreshChance(random)
    state = RULES.set_up({"length": length}, chance)
    while not state.sheet.result and state.sheet.rounds != rounds:
        for hand, cards in zip(HANDS, state.hands, strict=True):
            action = {"type": "play", "card": choose(hand, cards, style, random)}
            state, _ = RULES.apply(state, hand, action, chance)
    return RULES.view(state, None)
