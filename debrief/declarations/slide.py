"""What a slide is made of."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from django.utils.translation import gettext as _

from facilitation.tables.scene import Scene

#: As many tables as can be read from the back row.
TABLES_A_SLIDE = 6


@dataclass(frozen=True)
class Slide:
    """`question` is put to the class. `template` is a path under templates/debrief/discussion/."""

    key: str
    title: str
    question: str
    template: str
    context: Mapping[str, Any] = field(default_factory=dict)
    stylesheet: str = ""
    #: Whether it has names to show, if the teacher asks for them.
    nameable: bool = False
    #: A lesson without play leaves it out.
    needs_play: bool = True
    #: It shows results that were entered from paper, and says so.
    from_paper: bool = False


@dataclass(frozen=True)
class Shown:
    """A table as the whole class may see it: an onlooker's views, and names only if asked for."""

    number: int
    #: The view of each step that has begun. The first is the game's.
    views: tuple[Any, ...]
    game_over: bool
    #: Who sat there, or nothing while names are off.
    players: str
    _scene: Scene

    @property
    def picture(self) -> str:
        return self._scene.mini(0)

    @property
    def progress(self) -> str:
        return self._scene.progress()


@dataclass(frozen=True)
class Bars:
    """A bar chart that shows counts in one series, or in two such as before and after."""

    series: tuple[str, ...]
    rows: Sequence[tuple[str, *tuple[int, ...]]]

    def percent(self, count: int) -> int:
        """The length of a bar, with the longest at 100."""
        return round(100 * count / max(1, *(max(counts) for _, *counts in self.rows)))


def galleries(tables: Sequence[Shown], title: str, question: str, template: str) -> Iterator[Slide]:
    """Tables side by side, spread evenly over as few slides as will hold them."""
    if len(tables) == 1:
        question = _("How did it come to this? What else could have happened?")
    pages = -(-len(tables) // TABLES_A_SLIDE)
    for page in range(pages):
        shown = tables[page * len(tables) // pages : (page + 1) * len(tables) // pages]
        numbered = title if pages == 1 else f"{title} ({page + 1}/{pages})"
        yield Slide(
            f"tables-{page + 1}", numbered, question, template, {"tables": shown}, nameable=True
        )
