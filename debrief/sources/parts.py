"""The sources in a student's debrief, for a game that has no stories."""

from collections.abc import Iterator
from dataclasses import replace

from debrief.declarations.parts import Occasion, Reading, Task
from debrief.declarations.source import Selection
from debrief.sources import tasks
from debrief.sources.reading import select
from debrief.sources.shelf import Shelf

STYLESHEET = "debrief/sources/sources.css"


def reading(selection: Selection) -> Reading:
    return Reading("debrief/sources/reading.html", {"selection": selection}, STYLESHEET)


def real_world(occasion: Occasion) -> Iterator[Task | Reading]:
    game = occasion.round.game_id
    selection = select(game, Shelf.of(occasion.round.session, game).shown())
    if not selection.open:
        return
    if occasion.short:
        first, *rest = selection.open
        yield reading(replace(selection, open=[first], more=rest + selection.more))
        return
    yield reading(selection)
    yield tasks.liken(selection.open) if occasion.played else tasks.annotate(selection.open[0])
