"""What a student reads when no story leads the way: after the other games, or without play."""

from collections.abc import Sequence

from debrief.declarations.registry import DEBRIEFS
from debrief.declarations.source import Selection, Source

USUAL_COUNT = 3


def select(game: str, shown: Sequence[Source]) -> Selection:
    """The game's first sources. Others move up for any that are hidden, quoted ones first."""
    first = DEBRIEFS[game].first_sources
    usual = [source for source in shown if not wanted(source) and not source.two_accounts]
    usual.sort(key=lambda source: source.quotation is None)
    usual.sort(key=lambda source: first.index(source.id) if source.id in first else len(first))
    lead = usual[: len(first) or USUAL_COUNT]
    rest = around(lead, shown)
    return Selection(lead + rest.open, rest.more, rest.two_accounts)


def around(taken: Sequence[Source], shown: Sequence[Source]) -> Selection:
    """All but the sources that are already on the page."""
    rest = [source for source in shown if source not in taken and not source.two_accounts]
    return Selection(
        open=[source for source in rest if wanted(source)],
        more=[source for source in rest if not wanted(source)],
        two_accounts=next((source for source in shown if source.two_accounts), None),
    )


def wanted(source: Source) -> bool:
    """A teacher who added a source, or switched it on, means it to be read."""
    return source.optional or source.own is not None
