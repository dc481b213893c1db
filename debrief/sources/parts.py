"""The sources in a student's debrief, for a game that has no stories."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from django.utils.translation import gettext as _

from debrief.declarations.parts import Occasion, Page, Reading
from debrief.declarations.source import Selection, Source
from debrief.sources import tasks
from debrief.sources.reading import select, wanted
from debrief.sources.shelf import Shelf
from debrief.sources.tasks import STYLESHEET


def reading(selection: Selection) -> Reading:
    return Reading("debrief/sources/reading.html", {"selection": selection}, STYLESHEET)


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
    task = tasks.liken(selection.open) if played else tasks.annotate(selection.open[0])
    return [*pages, Page("sources", [reading(selection), task], _("All the sources"), deeper=True)]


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
