"""The screens of history in A Matter of Conscience, one thing on each.

A reading's `words` is a round figure for any table: it serves only to estimate a lesson's time.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from django.utils.translation import gettext as _

from debrief.declarations.parts import Page, Reading
from debrief.declarations.source import Selection, Source
from debrief.narratives import tasks
from debrief.narratives.beats import Sketch, sketch
from debrief.narratives.matching import counterpart, fit_beside, match
from debrief.narratives.odds import Comparison, compare
from debrief.sources.parts import library, source_page
from debrief.sources.reading import around, select, wanted
from debrief.sources.tasks import STYLESHEET, annotate
from facilitation.plumbing.language import tr
from games.amoc.hearing import HearingView

STORY_STYLE = "debrief/narratives/story.css"
ODDS_STYLE = "debrief/narratives/odds.css"
DRAWINGS_STYLE = "debrief/narratives/drawings.css"

_TIMELINE = Reading("debrief/narratives/timeline.html", {}, DRAWINGS_STYLE, words=80)
_CLAIM = Reading("debrief/narratives/claim.html", {}, DRAWINGS_STYLE, words=100)


def beside_history(
    hearing: HearingView, shown: Sequence[Source], comparison: Comparison, *, brief: bool = False
) -> list[Page]:
    """The short path after a hearing. `brief` leaves the writing and added sources for later."""
    real = counterpart(hearing, shown)
    added = [one for one in fit_beside(hearing, shown) if wanted(one)]
    return list(_beside(sketch(hearing, tr), real, added, comparison, brief))


def beside_any_history(shown: Sequence[Source]) -> list[Page]:
    """As long as `beside_history` will be, before anyone has played."""
    real = next((one for one in shown if one.person and one.quotation), None)
    added = list(filter(wanted, shown))
    return list(_beside(Sketch("", (), ()), real, added, compare([]), brief=False))


def _beside(
    story: Sketch, real: Source | None, added: Sequence[Source], comparison: Comparison, brief: bool
) -> Iterator[Page]:
    beats = Reading("debrief/narratives/beats.html", {"story": story}, STORY_STYLE, words=85)
    folded = Reading("debrief/narratives/folded.html", {}, DRAWINGS_STYLE, words=10)
    yield Page("story", [beats, folded], _("Your table’s story"))
    if real:
        yield source_page(real, _("A real life") if real.person else "")
        context = {"story": story, "source": real}
        pair = Reading("debrief/narratives/pair.html", context, STORY_STYLE, words=85)
        yield Page("alike", [tasks.alike(real, pair)], _("Side by side"), deeper=brief)
    odds = Reading("debrief/narratives/compared.html", {"comparison": comparison}, ODDS_STYLE, 70)
    yield Page("odds", [odds], _("Cards and real life"))
    yield from (source_page(one, deeper=brief) for one in added if not real or one.id != real.id)


def deeper_history(
    hearing: HearingView, shown: Sequence[Source], comparison: Comparison, whole: Reading
) -> Iterator[Page]:
    """`whole` is the story at full length, with the sources that match it."""
    yield Page("whole-story", [whole], _("The whole story"), deeper=True)
    beside = [found.source for found in match(hearing, shown)]
    selection = around(beside, fit_beside(hearing, shown))
    yield from _closely(beside + selection.open)
    nine = Reading("debrief/narratives/outcomes.html", {"comparison": comparison}, ODDS_STYLE)
    yield Page("differ", [nine, tasks.differ()], _("Compare all nine outcomes"), deeper=True)
    yield from _accounts(selection, deeper=True)
    yield from _library(selection)


def without_play(game: str, shown: Sequence[Source]) -> list[Page]:
    selection = select(game, shown)
    return [
        Page("timeline", [_TIMELINE], _("Britain, 1914 to 1919")),
        Page("claim", [_CLAIM], _("If a man said no")),
        *(
            source_page(one, _(one.voice_label) if one.voice else one.title)
            for one in selection.open
        ),
        *_accounts(selection, deeper=False),
        *_closely(selection.open),
        *_library(selection),
    ]


def writing(*, played: bool, brief: bool = False) -> Page:
    if played:
        return Page("ending", [tasks.own_ending()], _("Your own ending"), deeper=True)
    return Page("letter", [tasks.letter()], _("A letter"), deeper=brief)


def both_accounts(source: Source) -> Reading:
    return Reading("debrief/narratives/two_accounts.html", {"source": source}, STYLESHEET)


def _accounts(selection: Selection, *, deeper: bool) -> Iterator[Page]:
    if source := selection.two_accounts:
        differ, trust = tasks.compare_accounts(source)
        short = replace(both_accounts(source), context={"source": source, "short": True}, words=80)
        yield Page("accounts", [short, trust], _("One death, two stories"), deeper)
        title = _("The two accounts in full")
        yield Page("accounts-in-full", [both_accounts(source), differ], title, deeper=True)


def _closely(sources: Sequence[Source]) -> Iterator[Page]:
    if sources:
        yield Page("closely", [annotate(sources[0])], _("Look closely"), deeper=True)


def _library(selection: Selection) -> Iterator[Page]:
    if selection.open or selection.more:
        yield from library(selection, _("More sources"))
