"""What a debrief is made of, and how other modules add to it."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from facilitation.models import Round, Student, Table
from games.rules import Seat

Phase = Literal["role", "feel", "happened", "learned", "world", "what_if", "next"]
#: "teacher": only the session's teachers. "class": also the class, if the student allows it.
Readers = Literal["teacher", "class"]


@dataclass(frozen=True)
class Task:
    """Something to answer, in the student's language. `key` is unique within a round.

    With `choices` (labels by key) the student picks one. `lines` is the height of the text box,
    and 0 leaves it out. `about` names what the task refers to, such as a source.
    """

    key: str
    prompt: str
    readers: Readers = "class"
    hint: str = ""
    choices: Mapping[str, str] = field(default_factory=dict)
    lines: int = 3
    about: str = ""


@dataclass(frozen=True)
class Reading:
    """A template to show between the tasks. `stylesheet` is a path under static/."""

    template: str
    context: Mapping[str, Any] = field(default_factory=dict)
    stylesheet: str = ""


@dataclass(frozen=True)
class Played:
    """A game that is over. `view` is an onlooker's, with all hands open."""

    view: Any
    #: The reader's seats: none for an observer.
    seats: tuple[Seat, ...] = ()
    stopped: bool = False
    #: An onlooker's last view of each step after the game, by the step's id.
    later: Mapping[str, Any] = field(default_factory=dict)
    #: Every seat that the reader had at some time, also one that they have since left.
    held: tuple[Seat, ...] = ()


@dataclass(frozen=True)
class Occasion:
    """One student's debrief of one round. `short` asks for what fits into five minutes.

    A lesson without play has neither `table` nor `played`, and nor has a student who was absent.
    """

    round: Round
    student: Student
    table: Table | None = None
    played: Played | None = None
    short: bool = False


Provider = Callable[[Occasion], Iterable[Task | Reading]]

_providers: dict[tuple[str, Phase], list[Provider]] = {}


def contribute(game: str, phase: Phase, provider: Provider) -> None:
    """Put what `provider` yields at the top of a phase, for rounds of this game."""
    _providers.setdefault((game, phase), []).append(provider)


def contributions(occasion: Occasion, phase: Phase) -> list[Task | Reading]:
    providers = _providers.get((occasion.round.game_id, phase), ())
    return [part for provider in providers for part in provider(occasion)]
