"""Conflict and accord, deal by deal, against what chance alone would mark."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from math import ceil
from statistics import fmean

from django.utils.translation import gettext as _

from debrief.declarations.slide import Shown, Slide, galleries
from games.peace_conference.pieces import ROUNDS_A_DEAL
from games.peace_conference.scoring import random_round

WIDTH, HEIGHT = 400, 260
MOST_TICKS = 10


@dataclass(frozen=True)
class Trend:
    """The boxes that each table marked in each whole deal, and a random deal's average."""

    title: str
    tables: Sequence[Sequence[int]]
    random: float

    @property
    def means(self) -> list[float]:
        """By deal, over the tables that played it."""
        deals = zip_longest(*self.tables)
        return [fmean(boxes for boxes in deal if boxes is not None) for deal in deals]

    @property
    def top(self) -> int:
        return 2 * ceil(max(self.random, *map(max, self.tables)) / 2)

    @property
    def ticks(self) -> range:
        deals = len(self.means)
        return range(1, deals + 1, ceil(deals / MOST_TICKS))

    def x(self, deal: int) -> int:
        return round(WIDTH * (deal - 0.5) / max(map(len, self.tables)))

    def y(self, boxes: float) -> int:
        return round(HEIGHT * (1 - boxes / self.top))

    def points(self, by_deal: Sequence[float]) -> str:
        return " ".join(f"{self.x(deal)},{self.y(boxes)}" for deal, boxes in enumerate(by_deal, 1))


def slides(tables: Sequence[Shown]) -> Iterator[Slide]:
    yield from galleries(
        tables,
        _("Our conferences"),
        _("What did your table agree between deals? Did everyone keep to it?"),
        "peace_conference/tables.html",
    )
    # A deal that was cut short would look more peaceful than it was.
    whole = (
        [deal for deal in table.views[0].sheet.deals if deal.rounds == ROUNDS_A_DEAL]
        for table in tables
    )
    if played := [deals for deals in whole if deals]:
        conflict = [[deal.conflict for deal in deals] for deals in played]
        accords = [[deal.accords for deal in deals] for deals in played]
        trends = (
            Trend(_("Boxes of conflict"), conflict, ROUNDS_A_DEAL * random_round().conflict),
            Trend(_("Boxes of accord"), accords, ROUNDS_A_DEAL * random_round().accords),
        )
        yield Slide(
            "deals",
            _("Deal by deal, against random play"),
            _("Did we do better than chance? If so, when did that start, and why?"),
            "peace_conference/deals.html",
            {"trends": trends},
        )
