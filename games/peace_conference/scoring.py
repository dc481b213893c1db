"""What four revealed cards mark, and what they mark on average when played at random."""

from dataclasses import dataclass
from functools import cache
from itertools import product
from math import perm, prod

from games.peace_conference.pieces import DECK, HANDS, VALUES

#: Boxes of the track, by the number of equal cards.
CONFLICT = {2: 1, 3: 3, 4: 4}


@dataclass(frozen=True)
class Group:
    """Cards that belong together, as (hand, value), lowest first."""

    cards: tuple[tuple[str, int], ...]

    @property
    def hands(self) -> str:
        return "".join(sorted(hand for hand, _ in self.cards))

    @property
    def conflict(self) -> int:
        """The boxes of the track that these cards mark, if they are equal."""
        return CONFLICT[len(self.cards)]


@dataclass(frozen=True)
class Score:
    clashes: tuple[Group, ...]
    sequences: tuple[Group, ...]

    @property
    def conflict(self) -> int:
        return sum(clash.conflict for clash in self.clashes)

    @property
    def grids(self) -> tuple[str, ...]:
        return tuple(sequence.hands for sequence in self.sequences)

    @property
    def in_sequence(self) -> tuple[int, ...]:
        """The values that make the sequences, each once."""
        return tuple(sorted({value for group in self.sequences for _, value in group.cards}))

    @property
    def equal(self) -> tuple[int, ...]:
        """The value of each card that is in conflict."""
        return tuple(value for group in self.clashes for _, value in group.cards)


@cache
def score(cards: tuple[int, ...]) -> Score:
    """`cards` are those of A, B, C and D."""
    laid = tuple(zip(HANDS, cards, strict=True))
    by_value = [tuple(card for card in laid if card[1] == value) for value in VALUES]
    clashes = tuple(Group(equal) for equal in by_value if len(equal) > 1)
    for length in (4, 3, 2):
        sequences = [
            Group(sequence)
            for low in range(len(VALUES) - length + 1)
            for sequence in product(*by_value[low : low + length])
        ]
        if sequences:
            break
    return Score(clashes, tuple(sorted(sequences, key=lambda group: group.hands)))


@dataclass(frozen=True)
class Average:
    conflict: float
    accords: float


@cache
def random_round() -> Average:
    """The exact boxes that a round of random play marks on average, while no grid is full."""
    conflict = accords = 0
    for cards in product(VALUES, repeat=len(HANDS)):
        ways = prod(perm(DECK.count(value), cards.count(value)) for value in set(cards))
        conflict += ways * score(cards).conflict
        accords += ways * len(score(cards).sequences)
    deals = perm(len(DECK), len(HANDS))
    return Average(conflict / deals, accords / deals)
