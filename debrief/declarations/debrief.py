"""All that the debrief needs to know about a game."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from debrief.declarations import usual
from debrief.declarations.glossary import HardWord
from debrief.declarations.parts import Page, Phase, Provider, Reading, Task
from debrief.declarations.plan import Plan
from debrief.declarations.prompt import PromptSet
from debrief.declarations.slide import Shown, Slide
from debrief.declarations.source import Selection, Source
from games.step import Step


@dataclass(frozen=True)
class Tale:
    """A table's story: as a `reading` for paper, and as `paragraphs` for slides."""

    title: str
    #: What kind of text it is.
    label: str
    paragraphs: Sequence[str]
    reading: Reading
    #: The real voices that go with it, the nearest first.
    sources: Sequence[Source]


#: Given an ended game's view, its table's id, the sources that are shown and whether the story is
#: to be short and plain.
Storyteller = Callable[[Any, int, Sequence[Source], bool], Tale]


@dataclass(frozen=True)
class WithoutPlay:
    """The lesson of a game that `has_reading`. `note` tells a teacher what happens in it."""

    plan: Plan
    prompts: PromptSet
    note: str = ""


@dataclass(frozen=True, kw_only=True)
class GameDebrief:
    """Every field has a default that suits any game. Texts are marked with `N_`."""

    #: The ready lesson. Without one, a lesson of 45 minutes is made from the game's card.
    plan: Plan | None = None
    #: Their `moment`s pick a table's key moments to ask about.
    prompts: PromptSet = usual.PROMPTS
    slides: Callable[[Sequence[Shown]], Iterable[Slide]] = usual.side_by_side
    #: Played live at the table, after the game. Stored tables know them by number: add at the end.
    steps: tuple[Step[Any, Any], ...] = ()
    #: What stands at the top of a phase. For "world" it takes the place of the sources.
    parts: Mapping[Phase, Provider] = field(default_factory=dict)
    #: What `parts` and the sources put before any table, given the sources that are shown and
    #: whether the game is played. Only its length is read. Without it, the usual sources count.
    outline: Callable[[Sequence[Source], bool], Iterable[Page]] | None = None
    glossary: tuple[HardWord, ...] = ()
    sources: tuple[Source, ...] = ()
    #: The ids of the sources that are read first, chosen to keep the voices balanced.
    first_sources: tuple[str, ...] = ()
    worksheet_opening: tuple[Reading, ...] = ()
    #: Given the sources, and whether the game was played. It replaces the usual last question.
    worksheet_closing: Callable[[Selection, bool], Iterable[Task | Reading]] | None = None
    #: For slides, and for the sheet to take home, which otherwise has the table's key moments.
    story: Storyteller | None = None
    without_play: WithoutPlay | None = None
    #: By mode: the ready plan's briefing or activities that do not suit it, with ones that do.
    rewordings: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    #: A briefing that was shipped and was wrong, with the right one.
    corrections: Mapping[str, str] = field(default_factory=dict)
