"""The sources in a student's debrief, for a game that has no stories."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from django.utils.translation import gettext as _

from debrief.declarations.parts import Occasion, Page, Reading, Task
from debrief.declarations.source import Selection, Source
from debrief.sources import tasks
from debrief.sources.reading import select, wanted
from debrief.sources.shelf import Shelf
from debrief.sources.tasks import STYLESHEET

SOURCES_A_PAGE = 8


def reading(selection: Selection) -> Reading:
    return Reading("debrief/sources/reading.html", {"selection": selection}, STYLESHEET)


def library(selection: Selection, title: str, *closing: Task) -> Iterator[Page]:
    """All the sources, a few to a page. The folded ones and `closing` are on the first."""
    starts = range(0, len(selection.open) or 1, SOURCES_A_PAGE)
    for number, start in enumerate(starts, 1):
        part = replace(selection, open=selection.open[start : start + SOURCES_A_PAGE])
        named = title if len(starts) == 1 else f"{title} ({number}/{len(starts)})"
        if number == 1:
            yield Page("sources", [reading(part), *closing], named, deeper=True)
        else:
            yield Page(f"sources-{number}", [reading(replace(part, more=[]))], named, deeper=True)


def real_world(occasion: Occasion) -> Iterator[Page]:
    game = occasion.round.game_id
    shown = Shelf.of(occasion.round.session, game).shown()
    pages = outline(game, shown, played=occasion.played is not None or occasion.watched)
    if occasion.short and pages:
        brief = {"source": _lead(select(game, shown))}
        yield Page("in-brief", [Reading("debrief/sources/brief.html", brief, STYLESHEET)])
    yield from shortened(pages, keep=0) if occasion.short else pages


def outline(game: str, shown: Sequence[Source], played: bool) -> list[Page]:
    """After a game, one source is on the short path, and whatever the teacher has added."""
    selection = select(game, shown)
    if not selection.open:
        return []
    lead = _lead(selection)
    pages = [source_page(lead)]
    if played:
        pages.append(Page("how-alike", [tasks.how_alike(lead)]))
    pages += [
        source_page(source, deeper=played and not wanted(source))
        for source in selection.open
        if source != lead
    ]
    first = selection.open[:SOURCES_A_PAGE]
    task = tasks.liken(first) if played else tasks.annotate(first[0])
    return [*pages, *library(selection, _("All the sources"), task)]


def _lead(selection: Selection) -> Source:
    """Real words come first, where one of the game's first sources has them."""
    usual = [source for source in selection.open if not wanted(source)] or selection.open
    return next((source for source in usual if source.quotation), usual[0])


def source_page(source: Source, title: str = "", *, deeper: bool = False) -> Page:
    title = tasks.title(source) if deeper else title
    return Page(f"source-{source.id}", [tasks.mark(source)], title, deeper)


def shortened(pages: Sequence[Page], keep: int) -> Iterator[Page]:
    """For the five-minute set, all but the first few pages go deeper."""
    for place, page in enumerate(pages):
        yield page if place < keep else replace(page, deeper=True)
