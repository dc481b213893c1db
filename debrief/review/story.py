"""A table's log, arranged to be read."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby

from facilitation.models import Entry
from facilitation.tables.scene import Scene
from facilitation.tables.telling import Told, tell

#: This many plain moves in a row are folded away.
LONG_RUN = 5


@dataclass(frozen=True)
class Passage:
    entry: Entry
    told: list[Told]

    @property
    def key(self) -> list[Told]:
        return [one for one in self.told if one.key]

    @property
    def plain(self) -> bool:
        """A move of the game itself, with nothing said and nothing remarkable."""
        quiet = all(one.kind == "event" and not one.words and not one.key for one in self.told)
        return quiet and self.entry.kind == "move" and not self.entry.data.get("step")


@dataclass(frozen=True)
class Run:
    passages: list[Passage]
    folded: bool


def passages(entries: Iterable[Entry], scene: Scene) -> list[Passage]:
    """As a teacher may read them."""
    told = (
        Passage(one, tell(one.line, scene.snapshot, scene.names, teacher=True)) for one in entries
    )
    return [passage for passage in told if passage.told]


def runs(story: list[Passage], highlighted: set[int]) -> list[Run]:
    grouped = groupby(story, lambda one: one.plain and one.entry.pk not in highlighted)
    found = [(plain, list(run)) for plain, run in grouped]
    return [Run(run, plain and len(run) >= LONG_RUN) for plain, run in found]
