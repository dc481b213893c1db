"""What a debrief is made of, and how other modules add to it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from facilitation.models import Round, Student, Table
from games.rules import Seat

Phase = Literal["role", "feel", "happened", "learned", "world", "what_if", "next"]
#: "teacher": only the session's teachers. "class": also the class, if the student allows it.
Readers = Literal["teacher", "class"]
#: How the choices are offered: as buttons, along a scale, as lines of a text to mark, as places on
#: a drawing, or as what the table may agree on after talking.
Kind = Literal["choice", "scale", "line", "picture", "talk"]


@dataclass(frozen=True)
class Reading:
    """A template to show. `stylesheet` is a path under static/.

    The template is also given `plain`. `words` is its length, for the estimate of a lesson's time.
    """

    template: str
    context: Mapping[str, Any] = field(default_factory=dict)
    stylesheet: str = ""
    words: int = 0


@dataclass(frozen=True)
class Task:
    """Something to answer, in the student's language and wording. `key` is unique within a round.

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
    kind: Kind = "choice"
    #: Draws the choices in place of the usual list. Its `pick(key)` is one choice's radio button.
    drawing: Reading | None = None
    #: Openings of a sentence, which a student with reading support can tap into the box.
    starters: tuple[str, ...] = ()


@dataclass(frozen=True)
class Page:
    """One screen of a debrief. `key` is unique within its phase, and is part of the address.

    A `deeper` page is off the short path. `title` takes the place of the phase's.
    """

    key: str
    parts: Sequence[Task | Reading]
    title: str = ""
    deeper: bool = False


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
    #: The reader has reading support.
    plain: bool = False

    def say(self, usual: str, plain: str) -> str:
        return plain if self.plain else usual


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
    #: The student has reading support.
    plain: bool = False

    @property
    def watched(self) -> bool:
        """The student missed the game, and has seen a replay of one table."""
        return self.student.catching_up and not self.round.reading

    def say(self, usual: str, plain: str) -> str:
        return plain if self.plain else usual


#: A task or a reading that is in no page has a page of its own, on the short path.
Provider = Callable[[Occasion], Iterable[Page | Task | Reading]]

_providers: dict[tuple[str, Phase], list[Provider]] = {}


def contribute(game: str, phase: Phase, provider: Provider) -> None:
    """Put what `provider` yields at the top of a phase, for rounds of this game."""
    _providers.setdefault((game, phase), []).append(provider)


def paged(parts: Iterable[Page | Task | Reading]) -> list[Page]:
    return [
        part
        if isinstance(part, Page)
        else Page(part.key if isinstance(part, Task) else f"read-{place}", [part])
        for place, part in enumerate(parts, 1)
    ]


def contributed_pages(occasion: Occasion, phase: Phase) -> list[Page]:
    providers = _providers.get((occasion.round.game_id, phase), ())
    return paged(part for provider in providers for part in provider(occasion))


def contributions(occasion: Occasion, phase: Phase) -> list[Task | Reading]:
    return [part for page in contributed_pages(occasion, phase) for part in page.parts]
