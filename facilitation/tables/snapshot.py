"""What a table's log adds up to, and its stored form."""

from dataclasses import dataclass
from functools import cache
from typing import Any, cast
from weakref import WeakValueDictionary

import msgspec
from django.utils.functional import cached_property

from facilitation.plumbing.extensions import steps_of
from games.game import Game
from games.paper import Report
from games.rules import Seat
from games.seating import Seating
from games.step import Step, TimeLimit, Viewer


@dataclass(frozen=True)
class Snapshot:
    game: Game
    seating: Seating
    #: The state of each step that has begun.
    states: tuple[Any, ...] = ()
    #: The numbers of the steps that the teacher ended.
    stopped: tuple[int, ...] = ()
    #: The last report of a table that plays on paper: empty until it has one. None at any other.
    paper: Report | None = None

    @property
    def lacks_result(self) -> bool:
        """It plays on paper and has not reported, so its state says nothing of its game."""
        return self.paper == {}

    @property
    def off_screen(self) -> bool:
        """The newest step is a game on paper, which takes no moves."""
        return self.paper is not None and self.index == 0

    @property
    def index(self) -> int:
        return len(self.states) - 1

    @cached_property
    def step(self) -> Step[Any, Any]:
        return steps_of(self.game)[self.index]

    @property
    def state(self) -> Any:
        return self.states[-1]

    @cached_property
    def over(self) -> bool:
        """The newest step has ended. The next begins at once, so this one was the last."""
        return self.index in self.stopped or self.step.finished(self.state)

    @property
    def game_over(self) -> bool:
        return self.index > 0 or self.over

    @property
    def waiting_for(self) -> frozenset[Seat]:
        return frozenset() if self.over or self.off_screen else self.step.waiting_for(self.state)

    @property
    def played_seats(self) -> list[Seat]:
        """Those that people have yet to play."""
        seats = self.seating.seats.items()
        return [] if self.over else [seat for seat, holder in seats if not holder.computer]

    @property
    def open_seats(self) -> tuple[Seat, ...]:
        """The seat whose view the whole room may see, where the game waives its secrets."""
        due = [seat for seat in self.played_seats if seat in self.waiting_for]
        return tuple(due[:1]) if self.game.secrets.open else ()

    @property
    def time_limit(self) -> TimeLimit | None:
        return None if self.over or self.off_screen else self.step.time_limit(self.state)

    @property
    def computer_seats(self) -> list[Seat]:
        """The computer's seats that may have a move to make."""
        seats = [seat for seat, holder in self.seating.seats.items() if holder.computer]
        if not seats or self.over or self.off_screen:
            return []
        may_act = self.step.may_act(self.state)
        return [seat for seat in seats if seat in may_act]

    def moment(self, seat: Seat | None) -> str:
        return f"{self.index}:{self.step.moment(self.state, seat)}"

    @cached_property
    def views(self) -> tuple[Any, ...]:
        """An onlooker's view of each step that has begun."""
        return tuple(map(self.view, range(len(self.states))))

    def view(self, index: int = 0, *, revealed: bool = False) -> Any:
        """An onlooker's view of a step that has begun. Step 0 is the game."""
        return steps_of(self.game)[index].view(self.states[index], Viewer(revealed=revealed))


class _Stored(msgspec.Struct):
    seating: Seating
    states: list[msgspec.Raw]
    stopped: tuple[int, ...]
    paper: Report | None = None


@cache
def _decoder(kind: type) -> "msgspec.json.Decoder[Any]":
    return msgspec.json.Decoder(kind)


def encode(snapshot: Snapshot) -> str:
    stored = {"seating": snapshot.seating, "states": snapshot.states, "stopped": snapshot.stopped}
    if snapshot.paper is not None:
        stored["paper"] = snapshot.paper
    return msgspec.json.encode(stored).decode()


#: While a room holds a snapshot, the table's next move need not read it again.
_in_use: WeakValueDictionary[tuple[Game, str], Snapshot] = WeakValueDictionary()


def decode(game: Game, text: str) -> Snapshot:
    if (snapshot := _in_use.get((game, text))) is None:
        snapshot = _in_use[game, text] = _decode(game, text)
    return snapshot


def _decode(game: Game, text: str) -> Snapshot:
    stored = msgspec.json.decode(text, type=_Stored)
    states = tuple(
        _decoder(cast(type, step.state_type)).decode(state)
        for step, state in zip(steps_of(game), stored.states, strict=False)
    )
    return Snapshot(game, stored.seating, states, stored.stopped, stored.paper)
