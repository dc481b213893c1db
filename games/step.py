"""What a live table runs: a game with its surroundings, then any steps of its debrief."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, Literal, Protocol

from games.paper import Paper
from games.rules import Action, Event, Refusal, Seat, Shuffler, State, View
from games.seating import Seating
from games.words import Translator

Settings = Mapping[str, Any]
Mover = Literal["student", "computer", "teacher", "clock"]
#: A setting of rounds in which devices are passed round: a team may then answer one by one.
IN_TURN = "in_turn"


class Chance(Shuffler, Protocol):
    """The only luck that a step may use. Results are logged, so the table replays."""

    def pick(self, count: int) -> int:
        """A number below `count`, for luck that is no part of the game's record."""


@dataclass(frozen=True)
class Context:
    """The table around a step. `game_view` is the ended game, for the steps that follow it."""

    settings: Settings
    seating: Seating
    chance: Chance
    game_view: Any = None
    #: What `hand_on` gave, as a group's next game begins.
    earlier: Any = None


@dataclass(frozen=True)
class Move:
    """An action and who took it.

    `seat` is None for an observer, the clock, or one of the step's `teacher_actions`. The table
    has already checked that the mover may use the seat. Typed words travel in `text` and nowhere
    else, so that they can be searched, hidden and erased: a replay may bring a mark in their place.
    """

    seat: Seat | None
    action: Action
    by: Mover = "student"
    student: int | None = None
    text: str = ""


@dataclass(frozen=True)
class Result(Generic[State]):
    """`recorded` are the actions (each with its "seat") that the game's record gains."""

    state: State
    events: tuple[Event, ...] = ()
    recorded: tuple[Action, ...] = ()
    seating: Seating | None = None


@dataclass(frozen=True)
class Viewer:
    """With no seat, an onlooker. `revealed` opens all hands, and is only set for a past game."""

    seat: Seat | None = None
    student: int | None = None
    revealed: bool = False


@dataclass(frozen=True)
class TimeLimit:
    """After `seconds` the clock plays `action`. The count restarts when the limit changes."""

    seconds: int
    action: Action


class Step(ABC, Generic[State, View]):
    """Pure, like the rules. `folder` holds its templates and, under the same name, its assets."""

    id: str
    folder: str
    state_type: type[State]
    #: How a table that plays on paper reports this step. Without it, the step is played live.
    paper: Paper[State] | None = None
    #: What is `secret` is each student's own, so a shared device is covered within a team too.
    personal_secrets = False

    @abstractmethod
    def begin(self, context: Context) -> Result[State]: ...

    @abstractmethod
    def apply(self, state: State, move: Move, context: Context) -> Result[State]:
        """`move.action` is untrusted JSON: whatever is wrong with it raises `Refusal`."""

    @abstractmethod
    def view(self, state: State, viewer: Viewer) -> View: ...

    @abstractmethod
    def moment(self, state: State, seat: Seat | None) -> str:
        """Names the question now put to a seat; a tap made at another moment is refused.

        It must change with the seat's own move, so that a double tap does nothing twice, but not
        with a neighbour's simultaneous one. The seat is sent it, so it holds no secret.
        """

    @abstractmethod
    def finished(self, state: State) -> bool: ...

    @abstractmethod
    def waiting_for(self, state: State) -> frozenset[Seat]:
        """The seats that the table now depends on."""

    @abstractmethod
    def computer_move(self, view: View, style: str, random: Random) -> Action | None:
        """What the computer does with a seat's view, or None while it has nothing to do."""

    @abstractmethod
    def progress(self, view: View, tr: Translator) -> str:
        """A few words for the teacher's wall, from an onlooker's view: "Turn 7"."""

    @abstractmethod
    def describe(self, event: Event, state: View, tr: Translator) -> str:
        """An event as one plain sentence. `state` is an onlooker's view, from any later time."""

    @abstractmethod
    def explain(self, refusal: Refusal, tr: Translator) -> str: ...

    def may_act(self, state: State) -> frozenset[Seat]:
        """The seats whose computer player is asked for a move."""
        return self.waiting_for(state)

    def awaits(self, state: State, student: int) -> bool:
        """Whether a seat that is waited for needs this one of its students."""
        return True

    def secret(self, state: State) -> str | None:
        """Names the stretch of play in which a seat sees what others may not, or None for none.

        A device that is passed round is covered whenever the name changes.
        """
        return ""

    def computer_pace(self, state: State) -> float:
        """The seconds that a person might take over the next move."""
        return 1.5

    def reseat(self, state: State, context: Context) -> Result[State]:
        """The teacher changed the seating."""
        return Result(state)

    def stop(self, state: State, context: Context) -> Result[State]:
        """The teacher ends this step early. It gets no more moves, whatever it returns."""
        return Result(state)

    def releases(self, state: State) -> bool:
        """Whether the table, once it is over, may read this step's events for "later"."""
        return True

    def reveals(self, state: State) -> bool:
        """Whether the table may read this step's events for "later" while it still runs."""
        return False

    def hand_on(self, state: State) -> Any:
        """What the group's next game needs to know of this one, as JSON. It is logged there."""
        return None

    def teacher_actions(self, view: View, tr: Translator) -> list[tuple[str, Action]]:
        """Labelled actions that the teacher may now take for the table as a whole."""
        return []

    def time_limit(self, state: State) -> TimeLimit | None:
        return None

    def chat_closed(self, state: State, tr: Translator) -> str | None:
        """Why nobody may chat now, if the rules forbid it."""
        return None
