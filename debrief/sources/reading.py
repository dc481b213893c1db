"""What a student reads when no story leads the way: after the other games, or without play."""

from collections.abc import Sequence
from dataclasses import dataclass

from debrief.sources.facts import Source

#: Read as two accounts side by side, and so never as one source among the others.
TWO_ACCOUNTS = "percy-hall-two-accounts"

#: What comes first for each game, chosen to keep the voices balanced.
FIRST = {
    "amoc": (
        "three-stances",
        "tribunal-members-view",
        "walter-roberts-dyce",
        "soldiers-on-objectors",
    ),
    "war_game": ("war-of-1812", "korean-armistice", "live-and-let-live"),
    "peace_conference": ("hotline-1963", "good-friday-agreement", "schelling-focal-points"),
    "conspirators": ("law-of-suspects", "refugee-convention-1951", "conspirators-origin"),
}
USUAL_COUNT = 3


@dataclass(frozen=True)
class Selection:
    """`open` is laid out to be read, `more` is folded away."""

    open: list[Source]
    more: list[Source]
    two_accounts: Source | None


def select(game: str, shown: Sequence[Source]) -> Selection:
    """The game's first sources. Others move up for any that the teacher has hidden."""
    first = FIRST.get(game, ())
    usual = [source for source in shown if not _wanted(source) and source.id != TWO_ACCOUNTS]
    usual.sort(key=lambda source: first.index(source.id) if source.id in first else len(first))
    lead = usual[: len(first) or USUAL_COUNT]
    rest = around(lead, shown)
    return Selection(lead + rest.open, rest.more, rest.two_accounts)


def around(taken: Sequence[Source], shown: Sequence[Source]) -> Selection:
    """All but the sources that are already on the page."""
    rest = [source for source in shown if source not in taken and source.id != TWO_ACCOUNTS]
    return Selection(
        open=[source for source in rest if _wanted(source)],
        more=[source for source in rest if not _wanted(source)],
        two_accounts=next((source for source in shown if source.id == TWO_ACCOUNTS), None),
    )


def _wanted(source: Source) -> bool:
    """A teacher who added a source, or switched it on, means it to be read."""
    return source.optional or source.own is not None
