from collections import Counter
from dataclasses import replace

from games.contract.suite import Contract
from games.peace_conference.pieces import HANDS
from games.peace_conference.rules import RULES


class TestPeaceConference(Contract):
    game_id = "peace_conference"
    options = [{}, {"length": "short"}, {"boxes": {"track": 9, "pair": 2, "triple": 1, "all": 3}}]
    settings = [
        {},
        {"talk": 0, "dummies": "computer", "computer": "random"},
        {"length": "custom", "track": 12, "pair": 3, "triple": 2, "all": 2},
    ]
    groups = [1, 2, 3, 4]

    def conserved(self, state):
        rounds = RULES.view(state, None).face_up
        return Counter(
            card for cards in (*state.hands, state.down, *rounds) for card in cards if card
        )

    def redraw(self, state, seat, random):
        others = [place for place, hand in enumerate(HANDS) if hand != seat]
        unseen = [
            card for place in others for card in (*state.hands[place], state.down[place]) if card
        ]
        random.shuffle(unseen)
        hands, down = list(state.hands), list(state.down)
        for place in others:
            hands[place] = tuple(sorted(unseen.pop() for _ in hands[place]))
            down[place] = down[place] and unseen.pop()
        return replace(state, hands=tuple(hands), down=tuple(down))

    def redraw_live(self, state, seat, random):
        """During the talk, nobody has seen their new hand."""
        return replace(
            state, game=self.redraw(state.game, seat if state.ready is None else None, random)
        )
