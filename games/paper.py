"""What a table that played on paper reports, and the state that this stands for."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic

from games.rules import State
from games.words import Translator

#: By the blanks' names: a number, a choice's key, or a list of keys. It is stored.
Report = dict[str, Any]


@dataclass(frozen=True)
class Blank:
    """One of `choices` (labels by key), or without any a whole number from 0 to `most`."""

    name: str
    label: str
    most: int = 0
    choices: Mapping[str, str] = field(default_factory=dict)
    #: What it holds if it is left empty. With None it must be filled in.
    default: int | str | None = None
    #: Any number of the choices may be ticked.
    several: bool = False
    #: Blanks with the same `row` make one line of a grid, whose columns are their labels.
    row: str = ""
    #: It is shown only once a `Problem` names it.
    rare: bool = False


@dataclass(frozen=True)
class Part:
    title: str
    blanks: tuple[Blank, ...]
    hint: str = ""


@dataclass(frozen=True)
class Problem:
    """Why no game can have ended so, and the name of the blank to look at."""

    blank: str
    text: str


class Paper(ABC, Generic[State]):
    """A step's result from paper. Every `view` is an onlooker's of the game, at any time."""

    #: The small picture of a result, in the step's folder.
    picture = "mini.html"

    @abstractmethod
    def parts(self, view: Any, tr: Translator) -> list[Part]: ...

    @abstractmethod
    def problems(self, report: Report, view: Any, tr: Translator) -> Iterator[Problem]:
        """Each blank of the report is already known to be fit by itself."""

    @abstractmethod
    def enter(self, state: State, report: Report, game_view: Any) -> State:
        """The state for a report with no problems. It holds no move, since none is known.

        After a correction, `state` is what an earlier report made. `game_view` is the ended game,
        for a step that follows it.
        """

    @abstractmethod
    def describe(self, report: Report, view: Any, tr: Translator) -> list[str]:
        """The report in plain sentences. The first sums it up in a few words."""
