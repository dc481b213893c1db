"""The stories, sources and odds in a student's debrief of A Matter of Conscience."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from debrief.declarations.parts import Occasion, Reading, Task
from debrief.declarations.source import Selection, Source
from debrief.narratives import tasks
from debrief.narratives.matching import Match, fit_beside, match
from debrief.narratives.odds import compare
from debrief.narratives.story import Story, tell
from debrief.sources import tasks as source_tasks
from debrief.sources.parts import STYLESHEET, reading
from debrief.sources.reading import around, select
from debrief.sources.shelf import Shelf
from facilitation.models import Session, Table
from facilitation.plumbing.language import tr
from facilitation.tables.snapshot import decode
from games.amoc.hearing import HearingView
from games.registry import GAMES

GAME = "amoc"


@dataclass(frozen=True)
class Telling:
    story: Story
    matches: list[Match]


def real_world(occasion: Occasion) -> Iterator[Task | Reading]:
    shown = Shelf.of(occasion.round.session, GAME).shown()
    hearings = ended_hearings(occasion.round.session)
    if occasion.table and occasion.played:
        hearing = occasion.played.view
        telling = _telling(hearing, occasion.table.pk, shown)
        attended = occasion.student.tables.filter(round=occasion.round, over=True)
        others = [
            _telling(hearings[table_id], table_id, shown)
            for table_id in attended.values_list("pk", flat=True)
            if table_id != occasion.table.pk and table_id in hearings
        ]
        context: dict[str, object] = {"telling": telling, "others": others}
        yield Reading("debrief/narratives/story.html", context, "debrief/narratives/story.css")
        beside = [found.source for found in telling.matches]
        selection = around(beside, fit_beside(hearing, shown))
    else:
        beside = []
        selection = select(GAME, shown)
    yield reading(selection)
    if (sources := beside + selection.open) and not occasion.short:
        yield source_tasks.annotate(sources[0])

    if occasion.played:
        context = {"comparison": compare(view.cards.outcome for view in hearings.values())}
        yield Reading("debrief/narratives/compared.html", context, "debrief/narratives/odds.css")
    if occasion.short:
        return
    if occasion.played:
        yield tasks.differ()
    yield from _two_accounts(selection)


def _two_accounts(selection: Selection) -> Iterator[Task | Reading]:
    if source := selection.two_accounts:
        yield Reading("debrief/narratives/two_accounts.html", {"source": source}, STYLESHEET)
        yield from tasks.compare_accounts(source)


def on_paper(selection: Selection, played: bool) -> Iterator[Task | Reading]:
    yield from _two_accounts(selection)
    if played:
        context = {"comparison": compare([])}
        yield Reading("debrief/narratives/paper.html", context, "debrief/narratives/odds.css")
        yield from (tasks.differ(), tasks.own_ending())
    else:
        yield tasks.letter()


def what_if(occasion: Occasion) -> Iterator[Task]:
    if not occasion.short:
        yield tasks.own_ending() if occasion.played else tasks.letter()


def ended_hearings(session: Session) -> dict[int, HearingView]:
    """By table id, from every round of the session."""
    tables = Table.objects.filter(round__session=session, round__game_id=GAME, over=True)
    return {
        table_id: decode(GAMES[GAME], snapshot).view()
        for table_id, snapshot in tables.values_list("pk", "snapshot")
    }


def _telling(hearing: HearingView, table_id: int, shown: Sequence[Source]) -> Telling:
    return Telling(tell(hearing, table_id, tr), match(hearing, shown))
