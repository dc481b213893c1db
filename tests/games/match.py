"""Playing by the bare rules, one action at a time."""

import pytest

from games.chance import StoredChance
from games.registry import GAMES
from games.rules import Refusal
from games.words import ENGLISH


class Match:
    def __init__(self, game_id, shuffles=(), **options):
        self.rules, self.chance = GAMES[game_id].rules, StoredChance(shuffles)
        self.state = self.rules.set_up(options, self.chance)
        self.events = []

    def do(self, seat, kind, **fields):
        self.state, events = self.rules.apply(
            self.state, seat, {"type": kind, **fields}, self.chance
        )
        self.events += events
        return self

    def refused(self, seat, kind, **fields):
        """The reason, in English."""
        with pytest.raises(Refusal) as refusal:
            self.do(seat, kind, **fields)
        return self.rules.explain(refusal.value, ENGLISH)

    @property
    def to_act(self):
        return set(self.rules.to_act(self.state))

    @property
    def summary(self):
        return self.rules.summary(self.state)
