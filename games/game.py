"""All that the classroom needs to know about a game."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from games.practice import Practice, Slide
from games.rules import Rules, Seat
from games.seating import Seating, teams
from games.step import Settings, Step
from games.words import N_, Translator


@dataclass(frozen=True)
class Setting:
    """One thing that a teacher may choose for a round: a choice, a number or a switch.

    With `choices` it is one of their keys, with `limits` a whole number within them, and
    otherwise true or false. `only_if` hides it unless another setting has the given value.
    """

    name: str
    label: str
    default: str | int | bool
    choices: Mapping[str, str] = field(default_factory=dict)
    limits: tuple[int, int] | None = None
    hint: str = ""
    only_if: tuple[str, str] | None = None


@dataclass(frozen=True)
class Column:
    """A field of a scenario's rows: a number within `limits`, one of `choices`, or else text."""

    key: str
    label: str
    limits: tuple[int, int] | None = None
    choices: Mapping[str, str] = field(default_factory=dict)
    hint: str = ""


@dataclass(frozen=True)
class Sheet:
    """A list of rows in a scenario. Each row also has an "id", which a teacher need not see."""

    key: str
    label: str
    hint: str
    row_label: str
    add_label: str
    rows: tuple[int, int]
    columns: tuple[Column, ...]
    #: The column in which no two rows of a new or edited scenario may say the same.
    unique: str = ""


@dataclass(frozen=True)
class Secrets:
    """What becomes of a game's secrets when the class plays on one board. `note` tells the room.

    An `open` board shows the view of the seat that is to move. Any other shows an onlooker's,
    and a seat's only while the teacher uncovers it.
    """

    note: str
    open: bool = False


class ScenarioFormat(ABC):
    """For a game whose pieces a teacher may change. The choice travels as setting "scenario"."""

    sheets: tuple[Sheet, ...]

    @abstractmethod
    def default(self, tr: Translator) -> dict[str, Any]:
        """The game's own scenario, with its names translated."""

    @abstractmethod
    def check(self, scenario: object) -> dict[str, Any]:
        """The scenario as clean JSON. The game's rules can `explain` its `Refusal`.

        Where one field is at fault, the refusal's data holds its `sheet`, `row` (from 1) and `key`.
        """

    @abstractmethod
    def preview(self, scenario: object) -> Any:
        """An onlooker's view of a table just set up with the scenario."""


class Game(ABC):
    """Texts on this class and its settings are marked with `N_` and translated when shown."""

    id: str
    name: str
    tagline: str
    credit: str
    rules: Rules[Any, Any]
    play: Step[Any, Any]
    settings: tuple[Setting, ...] = ()
    #: The computer's ways of playing, by id. The first is the default.
    styles: Mapping[str, str]
    scenarios: ScenarioFormat | None = None
    #: What a student can play through while they wait.
    practice: Practice | None = None
    #: "How to play" for the projector: at most five, drawn from the positions of the practice.
    slides: tuple[Slide, ...] = ()
    secrets = Secrets(
        N_(
            "Secrets are kept. For each move, the other teams look away and you tap the team’s "
            "name. Its move covers the board again."
        )
    )
    #: What the button says that starts this group's next game, if the game offers one.
    rematch_label: str = ""
    #: The players choose their own parts, so the seats that a table starts with mean nothing.
    chooses_parts = False
    #: Its subject can also be taught from sources alone, in a round with no play.
    has_reading = False
    #: Games are offered in this order, and then by id.
    place = 100

    @abstractmethod
    def table_sizes(self, students: int, settings: Settings) -> list[int]:
        """How a class of any size divides. The sizes add up to `students`."""

    @abstractmethod
    def seat(self, group: Sequence[int], settings: Settings) -> Seating:
        """Seat a group of any size, filling gaps with teams, observers or the computer."""

    @abstractmethod
    def seat_name(self, seat: Seat, tr: Translator) -> str: ...

    @abstractmethod
    def rules_state(self, state: Any) -> Any:
        """The state of `rules` within a state of `play`."""

    def team_count(self, settings: Settings) -> int:
        """How many teams fill a table: one for each seat."""
        return len(self.seat(teams(1), settings).seats)

    def rematch(self, seating: Seating) -> Seating:
        """The seating for the group's next game."""
        return seating

    def stand_in(self, settings: Settings) -> str:
        """The style in which the computer fills a seat: setting "computer", if there is one."""
        return str(settings.get("computer") or next(iter(self.styles)))

    def default_settings(self) -> dict[str, Any]:
        return {setting.name: setting.default for setting in self.settings}
