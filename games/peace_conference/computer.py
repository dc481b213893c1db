"""The computer's two ways of playing a hand."""

from collections import Counter
from random import Random

from games.peace_conference.pieces import HANDS, ROUNDS_A_DEAL, VALUES
from games.peace_conference.state import Cards
from games.rules import Seat
from games.words import N_

STYLES = {"convention": N_("Follows the convention"), "random": N_("Plays at random")}

#: The card that each hand aims to play in each round of a deal.
CONVENTION = {
    hand: tuple((turn + place) % len(VALUES) + 1 for turn in range(ROUNDS_A_DEAL))
    for place, hand in enumerate(HANDS)
}


def choose(hand: Seat, cards: Cards, style: str, random: Random) -> int:
    if style == "random":
        return random.choice(cards)
    due, *later = CONVENTION[hand][-len(cards) :]
    if due in cards:
        return due
    return random.choice(list((Counter(cards) - Counter(later)).elements()))
