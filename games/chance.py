"""Luck for a live table, and the same luck again for its replay."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import Any

from games.rules import Card, Refusal


class FreshChance:
    """Draws from `random`, and keeps what it drew."""

    def __init__(self, random: Random) -> None:
        self.random = random
        self.shuffles: list[list[Any]] = []
        self.picks: list[int] = []

    def shuffle(self, deck: Sequence[Card]) -> tuple[Card, ...]:
        order = self.random.sample(list(deck), len(deck))
        self.shuffles.append(order)
        return tuple(order)

    def pick(self, count: int) -> int:
        self.picks.append(self.random.randrange(count))
        return self.picks[-1]


class StoredChance:
    """Hands out earlier results in order, and refuses a shuffle that is not the deck."""

    def __init__(self, shuffles: Iterable[object] = (), picks: Iterable[int] = ()) -> None:
        self.shuffles = list(shuffles)
        self.picks = iter(picks)
        self.used = 0

    def shuffle(self, deck: Sequence[Card]) -> tuple[Card, ...]:
        if self.used == len(self.shuffles):
            raise Refusal("shuffle_missing", number=self.used + 1)
        order = self.shuffles[self.used]
        # Comparing reprs keeps true and 1.0 from passing as the card 1.
        if not isinstance(order, list) or sorted(map(repr, order)) != sorted(map(repr, deck)):
            raise Refusal("shuffle_not_the_deck", number=self.used + 1)
        self.used += 1
        return tuple(order)

    def pick(self, count: int) -> int:
        return next(self.picks)
