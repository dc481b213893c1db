"""What the published rules of any game look like: all that a record needs to be replayed."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Literal, Protocol, TypeVar

from games.words import Translator

Seat = str
Action = dict[str, Any]
Options = Mapping[str, Any]

State = TypeVar("State")
View = TypeVar("View")
Card = TypeVar("Card", str, int)


class Refusal(Exception):  # noqa: N818 - a refusal is an answer, not an error
    """An action or option that is not allowed. The game's `explain` puts it into words."""

    def __init__(self, code: str, **data: Any) -> None:
        super().__init__(code, data)
        self.code = code
        self.data = data


@dataclass(frozen=True)
class Event:
    """Something that happened, as a code with JSON data. It never holds typed text.

    `audience` is who may read it: everyone at the "table" at once, the table "later" (when all
    its steps are over; the teacher always may), or the "teacher" alone.
    `key` marks a moment that a reader of the transcript should see first.
    `quotes` shows the text that came with the move beside this event.
    A "seating" in `data` is told too, with the students' names.
    """

    code: str
    data: dict[str, Any] = field(default_factory=dict)
    audience: Literal["table", "later", "teacher"] = "table"
    key: bool = False
    quotes: bool = False


class Shuffler(Protocol):
    def shuffle(self, deck: Sequence[Card]) -> tuple[Card, ...]:
        """The deck in a new order. A replay raises `Refusal` if it has no such shuffle."""


class Rules(ABC, Generic[State, View]):
    """States and views are frozen dataclasses of JSON types, and every method is pure."""

    @abstractmethod
    def set_up(self, options: Options, shuffler: Shuffler) -> State:
        """The opening state. Refuses unknown and faulty options."""

    @abstractmethod
    def options(self, state: State) -> dict[str, Any]:
        """The options that a record of this game needs."""

    @abstractmethod
    def seats(self, state: State) -> tuple[Seat, ...]: ...

    @abstractmethod
    def to_act(self, state: State) -> frozenset[Seat]:
        """The seats that have a legal action. It is empty exactly when the game is over."""

    @abstractmethod
    def legal_actions(self, view: View) -> list[Action]:
        """What the view's seat may do. Taking a view keeps the offer from leaking a secret."""

    @abstractmethod
    def apply(
        self, state: State, seat: Seat, action: Action, shuffler: Shuffler
    ) -> tuple[State, tuple[Event, ...]]:
        """The next state. `action` is untrusted JSON: whatever is wrong with it is refused."""

    @abstractmethod
    def view(self, state: State, seat: Seat | None, *, revealed: bool = False) -> View:
        """What a seat may see, or an onlooker. `revealed` opens all hands, for a past game."""

    @abstractmethod
    def summary(self, state: State) -> dict[str, Any]: ...

    @abstractmethod
    def explain(self, refusal: Refusal, tr: Translator) -> str:
        """Why something was refused, in the game's terms."""
