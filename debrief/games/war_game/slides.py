"""Like wars, judged differently."""

from collections import Counter
from collections.abc import Iterator, Sequence

from django.utils.translation import gettext as _

from debrief.declarations.slide import Bars, Shown, Slide, galleries
from debrief.negotiation.position import Position
from debrief.negotiation.state import View
from debrief.negotiation.wording import CRITERION_LABELS, HEADLINES, counted
from facilitation.plumbing.language import tr

#: A side's first answer, and where it ended.
Journey = tuple[Position, Position]
MOST_CHANGES = 2


def slides(tables: Sequence[Shown]) -> Iterator[Slide]:
    yield from galleries(
        sorted(tables, key=lambda table: table.views[0].lake.total),
        _("Who won? From the emptiest lake to the fullest"),
        _("Find two tables with a similar war and a different verdict. Why do they differ?"),
        "war_game/tables.html",
    )
    for table in tables:
        yield from (_hands(table, talks) for talks in table.views[1:] if talks.hands)
    journeys = [journey for table in tables for talks in table.views[1:] for journey in _of(talks)]
    if journeys:
        yield _criteria(journeys)
        yield _changes(journeys)
    elif signed := [
        talks.statement for table in tables for talks in table.views[1:] if talks.statement
    ]:
        yield _signed_criteria(signed)


def _hands(table: Shown, talks: View) -> Slide:
    return Slide(
        f"hands-{table.number}",
        _("Who won?"),
        _("We all saw the same war. Why did we judge it differently?"),
        "war_game/hands.html",
        {"rows": counted(talks.hands, tr)},
    )


def _of(talks: View) -> Iterator[Journey]:
    """Only talks that are over count, and an onlooker's view holds no sealed answer."""
    for seat, first in talks.answers.items():
        if talks.ending:
            yield first, talks.final(seat) or first


def _criteria(journeys: Sequence[Journey]) -> Slide:
    first = Counter(criterion for held, _end in journeys for criterion in held.criteria)
    final = Counter(criterion for _start, held in journeys for criterion in held.criteria)
    rows = [(_(label), first[key], final[key]) for key, label in CRITERION_LABELS.items()]
    return _judged_by(_first_and_final(rows), len(journeys))


def _signed_criteria(statements: Sequence[Position]) -> Slide:
    """Where no first answer is known, as on paper. Both sides stand behind each statement."""
    named = Counter(criterion for held in statements for criterion in held.criteria)
    rows = [(_(CRITERION_LABELS[key]), 2 * count) for key, count in named.most_common()]
    return _judged_by(Bars((_("In the end"),), rows), 2 * len(statements))


def _judged_by(bars: Bars, sides: int) -> Slide:
    return Slide(
        "criteria",
        _("What we judged by"),
        _("Who chose these measures? Which would a newspaper use, and which a family?"),
        "war_game/criteria.html",
        {"bars": bars, "sides": sides},
    )


def _changes(journeys: Sequence[Journey]) -> Slide:
    pairs = [(_(HEADLINES[start.sides]), _(HEADLINES[end.sides])) for start, end in journeys]
    first, final = Counter(start for start, _end in pairs), Counter(end for _start, end in pairs)
    changes = Counter(pair for pair in pairs if pair[0] != pair[1])
    rows = [(verdict, first[verdict], final[verdict]) for verdict in first | final]
    return Slide(
        "changes",
        _("From first answer to last"),
        _("If you changed your verdict, were you convinced, or did you give in?"),
        "war_game/changes.html",
        {
            "bars": _first_and_final(rows),
            "sides": len(journeys),
            "changed": changes.total(),
            "changes": changes.most_common(MOST_CHANGES),
        },
    )


def _first_and_final(rows: list[tuple[str, int, int]]) -> Bars:
    by_use = sorted(rows, key=lambda row: (row[2], row[1]), reverse=True)
    return Bars((_("First answer"), _("In the end")), by_use)
