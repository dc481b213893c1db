from collections import Counter
from dataclasses import replace

from games.contract.suite import Contract
from games.war_game.scenario import CHIPS, SEATS
from games.war_game.state import count_chips

#: Two territories, one of them tied, an empty deck, and a card that both moves and reaches.
SMALL = {
    "territories": [{"id": "east", "green": 9, "blue": 9}, {"id": "west", "green": 1, "blue": 6}],
    "cards": [
        {
            "id": "push",
            "deck": "domestic",
            "moves": 1,
            "loses": 2,
            "reach": 2,
            "green": 5,
            "blue": 2,
        },
        {"id": "feint", "deck": "domestic", "green": 1},
        {"id": "shell", "deck": "foreign", "removes": 1, "reach": 2, "blue": 6},
    ],
}


class TestWarGame(Contract):
    game_id = "war_game"
    options = [{}, {"scenario": SMALL}]
    settings = [{}, {"scenario": SMALL}]
    groups = [1, 2, 3]

    def conserved(self, state):
        """Each colour's cards and figures. The lake is added up from the losses of each turn."""
        assert 0 <= count_chips(state.board) <= CHIPS
        pieces = Counter((turn.seat, turn.card) for turn in state.history)
        for seat, cards in state.cards.items():
            pieces.update(
                (seat, card) for heap in (cards.hand, *cards.decks.values()) for card in heap
            )
        for seat in SEATS:
            places = (*state.board, *(turn.lost for turn in state.history))
            pieces[seat] = sum(place[seat] for place in places)
        return pieces

    def redraw(self, state, seat, random):
        """Every deck is shuffled, and the other hand with its decks."""
        redrawn = {}
        for owner, cards in state.cards.items():
            hand, decks = list(cards.hand), {}
            for deck, order in cards.decks.items():
                places = [
                    place
                    for place, card in enumerate(hand)
                    if owner != seat and state.scenario.card(card).deck == deck
                ]
                unseen = [*order, *(hand[place] for place in places)]
                random.shuffle(unseen)
                for place in places:
                    hand[place] = unseen.pop()
                decks[deck] = tuple(unseen)
            redrawn[owner] = replace(cards, hand=tuple(hand), decks=decks)
        return replace(state, cards=redrawn)

    def canonical(self, action, view):
        """Targets are accepted in any order, and a rebuild need not name a territory."""
        if action["type"] == "attack":
            return action | {"targets": sorted(action["targets"], key=view.scenario.place)}
        return {"territory": None} | action if action["type"] == "rebuild" else action
