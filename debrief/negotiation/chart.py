"""Geometry for the chart of a war by turn."""

from collections.abc import Sequence
from dataclasses import dataclass

from games.rules import Seat
from games.war_game.scenario import Tally
from games.war_game.state import Turn

LEFT, WIDTH = 24, 270
MOST_TICKS = 10


@dataclass(frozen=True)
class Chart:
    """Heights are measured up from a plot's baseline, so they come out negative."""

    history: tuple[Turn, ...]
    start_flags: Tally
    territories: int

    @property
    def lake_top(self) -> int:
        lake = self.history[-1].lake
        return max(lake.green, lake.blue, 5)

    @property
    def mark_size(self) -> float:
        """The radius of a turn's mark: a side's marks are usually two turns apart."""
        return round(min(5, 0.8 * WIDTH / len(self.history)), 1)

    @property
    def ticks(self) -> range:
        step = 1 if len(self.history) <= MOST_TICKS else 5 * (len(self.history) // 51 + 1)
        return range(step, len(self.history) + 1, step)

    def x(self, turn: int) -> float:
        return round(LEFT + WIDTH * turn / len(self.history), 1)

    def flags(self, seat: Seat, height: int) -> str:
        counts = [self.start_flags[seat], *(turn.flags[seat] for turn in self.history)]
        return self._steps(counts, height / self.territories)

    def lake(self, seat: Seat, height: int) -> str:
        counts = [0, *(turn.lake[seat] for turn in self.history)]
        return self._steps(counts, height / self.lake_top)

    def _steps(self, counts: Sequence[int], unit: float) -> str:
        changes = "".join(
            f"H{self.x(turn)}V{round(-count * unit)}"
            for turn, count in enumerate(counts)
            if turn and count != counts[turn - 1]
        )
        return f"M{LEFT} {round(-counts[0] * unit)}{changes}H{LEFT + WIDTH}"
