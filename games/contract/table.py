"""A game's live step, with no Django around it."""

import json
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from random import Random
from typing import Any, Self

from games.chance import FreshChance
from games.records import replay, write_record
from games.registry import GAMES
from games.rules import Action, Event, Seat
from games.seating import Seating
from games.step import Context, Move, Mover, Result, Viewer


class Table:
    """`computers` are the students whose seats the computer plays, as in a rehearsal."""

    def __init__(
        self,
        game_id: str,
        group: Sequence[int],
        *,
        seed: int = 0,
        computers: Collection[int] = (),
        style: str | None = None,
        **settings: Any,
    ) -> None:
        self.game = GAMES[game_id]
        self.step, self.random = self.game.play, Random(seed)
        self.settings = self.game.default_settings() | settings
        self.style = style or self.game.stand_in(self.settings)
        self.chance = FreshChance(self.random)
        self.events: list[Event] = []
        self.recorded: list[Action] = []
        self.seating = self.game.seat(group, self.settings)
        for seat, holder in self.seating.seats.items():
            if set(holder.students) <= set(computers):
                self.seating = self.seating.with_holder(seat, replace(holder, computer=self.style))
        self.absorb(self.step.begin(self.context))

    @property
    def context(self) -> Context:
        return Context(self.settings, self.seating, self.chance)

    @property
    def finished(self) -> bool:
        return self.step.finished(self.state)

    def view(self, seat: Seat | None = None, student: int | None = None) -> Any:
        return self.step.view(self.state, Viewer(seat, student))

    def absorb(self, result: Result[Any]) -> None:
        self.state, self.seating = result.state, result.seating or self.seating
        self.events += result.events
        self.recorded += result.recorded

    def apply(self, move: Move) -> None:
        self.absorb(self.step.apply(self.state, move, self.context))

    def do(
        self,
        seat: Seat | None,
        kind: str,
        *,
        by: Mover = "student",
        student: int | None = None,
        text: str = "",
        **fields: Any,
    ) -> None:
        self.apply(Move(seat, {"type": kind, **fields}, by, student, text))

    def reseat(self, seating: Seating) -> None:
        self.seating = seating
        self.absorb(self.step.reseat(self.state, self.context))

    def next_move(self) -> Move:
        """A move for any seat that has one. People choose their parts at random."""
        seats = list(self.seating.seats.items())
        for seat, holder in self.random.sample(seats, len(seats)):
            for student in holder.players:
                if getattr(view := self.view(seat, student), "must_choose", False):
                    choice = {"type": "choose", "part": self.random.choice(view.parts)}
                    return Move(seat, choice, student=student)
            if seat in self.step.may_act(self.state):
                style = holder.computer or self.style
                if action := self.step.computer_move(self.view(seat), style, self.random):
                    return Move(seat, action, "computer")
        raise AssertionError("Nobody can move")

    def moves(self, most: int = 2000) -> Iterator[Move]:
        """Plays to the end. Each move is yielded before it is made."""
        for _ in range(most):
            if self.finished:
                return
            move = self.next_move()
            yield move
            self.apply(move)
        raise AssertionError("The game does not end")

    def play_out(self) -> Self:
        for _ in self.moves():
            pass
        return self

    def replayed(self) -> Any:
        """The state that the table's record gives."""
        options = self.game.rules.options(self.game.rules_state(self.state))
        record = write_record(self.game.id, options, self.chance.shuffles, self.recorded)
        return replay(json.loads(json.dumps(record))).state
