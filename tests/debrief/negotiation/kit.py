"""A negotiation to play with, one call a move."""

from dataclasses import replace

import pytest

from debrief.negotiation.step import NEGOTIATION
from games.rules import Refusal
from games.step import Move, Viewer
from games.words import ENGLISH
from tests.games.war_game.kit import context, played

GREEN_WON = {"green": "won", "blue": "lost", "criteria": ["flags"]}
BLUE_WON = {"green": "lost", "blue": "won", "criteria": ["figures"]}
BOTH_LOST = {"green": "lost", "blue": "lost", "criteria": ["lake"]}


class Talks:
    def __init__(self, war=None):
        self.context = replace(context(), game_view=war or played("always", "always", turns=6))
        self.events = []
        self.take(NEGOTIATION.begin(self.context))

    def take(self, result):
        self.state = result.state
        self.events += result.events
        return self

    def move(self, seat, kind, text="", by="student", **fields):
        move = Move(seat, {"type": kind, **fields}, by, text=text)
        return self.take(NEGOTIATION.apply(self.state, move, self.context))

    def refused(self, seat, kind, **fields):
        with pytest.raises(Refusal) as refusal:
            self.move(seat, kind, **fields)
        assert NEGOTIATION.explain(refusal.value, ENGLISH)
        return refusal.value.code

    def computer(self, seat, style):
        """Lets the computer move, and returns what it did."""
        action = NEGOTIATION.computer_move(self.view(seat), style, None)
        if action:
            self.take(NEGOTIATION.apply(self.state, Move(seat, action, "computer"), self.context))
        return action

    def revealed(self):
        return self.move("green", "answer", **GREEN_WON).move("blue", "answer", **BLUE_WON)

    def stop(self):
        return self.take(NEGOTIATION.stop(self.state, self.context))

    def view(self, seat=None):
        return NEGOTIATION.view(self.state, Viewer(seat))

    @property
    def log(self):
        return [NEGOTIATION.describe(event, self.state, ENGLISH) for event in self.events]
