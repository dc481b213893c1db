"""The stories, sources and odds in a student's debrief of A Matter of Conscience."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from debrief.declarations.debrief import Tale
from debrief.declarations.parts import Occasion, Page, Reading, Task
from debrief.declarations.source import Selection, Source
from debrief.narratives import pages, tasks
from debrief.narratives.beats import sketch
from debrief.narratives.matching import Match, match
from debrief.narratives.odds import compare
from debrief.narratives.story import Story, tell
from debrief.sources.parts import shortened
from debrief.sources.shelf import Shelf
from debrief.units import recap
from facilitation.models import Session, Table
from facilitation.plumbing.language import tr
from facilitation.tables.snapshot import decode
from games.amoc.hearing import HearingView
from games.registry import GAMES

GAME = "amoc"
#: The story, the real person and the odds; or the two drawings and a source.
_IN_FIVE_MINUTES = 3


@dataclass(frozen=True)
class Telling:
    story: Story
    matches: list[Match]


def real_world(occasion: Occasion) -> Iterator[Page]:
    shown = Shelf.of(occasion.round.session, GAME).shown()
    if occasion.watched and (table := recap.table_to_show(occasion.round)):
        cards = (view.cards.outcome for view in ended_hearings(occasion.round.session).values())
        seen = recap.last_view(table)
        yield from pages.beside_history(seen, shown, compare(cards), brief=occasion.short)
        return
    if not (occasion.table and occasion.played):
        read = pages.without_play(GAME, shown)
        yield from shortened(read, _IN_FIVE_MINUTES) if occasion.short else read
        return
    hearing, hearings = occasion.played.view, ended_hearings(occasion.round.session)
    attended = occasion.student.tables.filter(round=occasion.round, over=True)
    others = [
        _telling(hearings[table_id], table_id, shown)
        for table_id in attended.values_list("pk", flat=True)
        if table_id != occasion.table.pk and table_id in hearings
    ]
    context = {"telling": _telling(hearing, occasion.table.pk, shown), "others": others}
    whole = Reading("debrief/narratives/story.html", context, pages.STORY_STYLE)
    comparison = compare(view.cards.outcome for view in hearings.values())
    yield from pages.beside_history(hearing, shown, comparison, brief=occasion.short)
    yield from pages.deeper_history(hearing, shown, comparison, whole)


def what_if(occasion: Occasion) -> Iterator[Page]:
    played = occasion.played is not None or occasion.watched
    yield pages.writing(played=played, brief=occasion.short)


def outline(shown: Sequence[Source], played: bool) -> list[Page]:
    if played:
        return pages.beside_any_history(shown)
    return [*pages.without_play(GAME, shown), pages.writing(played=False)]


def on_paper(selection: Selection, played: bool) -> Iterator[Task | Reading]:
    yield Reading("debrief/narratives/drawn.html", {}, pages.DRAWINGS_STYLE)
    if source := selection.two_accounts:
        yield pages.both_accounts(source)
        yield from tasks.compare_accounts(source)
    if played:
        context = {"comparison": compare([])}
        yield Reading("debrief/narratives/paper.html", context, pages.ODDS_STYLE)
        yield from (tasks.differ(), tasks.own_ending())
    else:
        yield tasks.letter()


def tale(hearing: HearingView, table_id: int, shown: Sequence[Source], plain: bool) -> Tale:
    story = sketch(hearing, tr) if plain else tell(hearing, table_id, tr)
    template = "debrief/narratives/beats.html" if plain else "debrief/narratives/told.html"
    return Tale(
        story.name,
        ". ".join((tr.gettext("Fiction"), tr.gettext("This man never lived."))),
        story.paragraphs if isinstance(story, Story) else story.beats,
        Reading(template, {"story": story}, pages.STORY_STYLE),
        [found.source for found in match(hearing, shown)],
    )


def ended_hearings(session: Session) -> dict[int, HearingView]:
    """By table id, from every round of the session."""
    tables = Table.objects.filter(round__session=session, round__game_id=GAME, over=True)
    return {
        table_id: decode(GAMES[GAME], snapshot).view()
        for table_id, snapshot in tables.values_list("pk", "snapshot")
    }


def _telling(hearing: HearingView, table_id: int, shown: Sequence[Source]) -> Telling:
    return Telling(tell(hearing, table_id, tr), match(hearing, shown))
