from dataclasses import replace

import pytest

from games.amoc.state import STANCES
from games.contract.suite import Contract

pytestmark = pytest.mark.slow


class TestAmoc(Contract):
    game_id = "amoc"
    options = [{"players": players, "stance": STANCES[players % 3]} for players in range(2, 9)] + [
        {}
    ]
    settings = [
        {},
        {"casting": "computer_objector", "hearing": False, "stance": "absolutist"},
        {"casting": "computer_tribunal", "stance": "non_combatant"},
    ]
    groups = [*range(1, 9), 10]
    reseated_games = 25

    def conserved(self, state):
        spent = [card for trial in state.tests for card in (trial.co, trial.mr)]
        heaps = (*state.stocks.values(), *state.resolution.values(), *state.piles.values())
        return sorted([*spent, *state.discarded, *(card for heap in heaps for card in heap)])

    def redraw(self, state, seat, random):
        """Nobody sees a face-down card, not even their own."""
        unseen = [
            card for heap in (*state.stocks.values(), *state.resolution.values()) for card in heap
        ]
        random.shuffle(unseen)

        def dealt(heaps):
            return {owner: tuple(unseen.pop() for _ in heap) for owner, heap in heaps.items()}

        return replace(state, stocks=dealt(state.stocks), resolution=dealt(state.resolution))

    def redraw_live(self, state, seat, random):
        order = tuple(random.sample(state.order, len(state.order)))
        return replace(state, cards=self.redraw(state.cards, seat, random), order=order)
