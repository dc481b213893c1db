"""What the war left behind. Every fact is public, and none of them is a score."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

import msgspec

from debrief.negotiation.chart import Chart
from games.war_game.scenario import BLUE, GREEN, Scenario, Tally
from games.war_game.state import (
    ATTACK,
    Board,
    Turn,
    count_chips,
    count_flags,
    drowned,
    start_board,
)
from games.war_game.words import describe_turn
from games.words import Translator


@dataclass(frozen=True, eq=False)
class Facts:
    """Unlike the game's view it can be hashed, so one drawing serves the whole table."""

    scenario: Scenario
    board: Board
    history: tuple[Turn, ...]

    @cached_property
    def _json(self) -> bytes:
        """Compared in place of the hundreds of values that it holds."""
        return msgspec.json.encode((self.scenario, self.board, self.history))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Facts) and self._json == other._json

    def __hash__(self) -> int:
        return hash(self._json)

    @property
    def start(self) -> Board:
        return start_board(self.scenario)

    @property
    def start_flags(self) -> Tally:
        return count_flags(self.start)

    @property
    def flags(self) -> Tally:
        return count_flags(self.board)

    @property
    def figures(self) -> Tally:
        return Tally(
            green=sum(land.green for land in self.board),
            blue=sum(land.blue for land in self.board),
        )

    @property
    def lake(self) -> Tally:
        return self.history[-1].lake if self.history else drowned(self.scenario, self.board)

    @property
    def chips(self) -> int:
        return count_chips(self.board)

    @property
    def attacks(self) -> Tally:
        return _count(turn for turn in self.history if turn.kind == ATTACK)

    @property
    def rebuilds(self) -> Tally:
        """A rebuild that names no territory is a pass."""
        return _count(turn for turn in self.history if turn.kind != ATTACK and turn.targets)

    @property
    def first_strike(self) -> Turn | None:
        return next((turn for turn in self.history if turn.kind == ATTACK), None)

    @property
    def first_stop(self) -> Turn | None:
        """The earliest turn after a side's last attack. Running out of cards is not stopping."""
        last_attack = {turn.seat: turn.number for turn in self.history if turn.kind == ATTACK}
        return next(
            (
                turn
                for turn in self.history
                if turn.number > last_attack.get(turn.seat, turn.number)
            ),
            None,
        )

    @property
    def chart(self) -> Chart:
        return Chart(self.history, self.start_flags, len(self.board))

    def turn_text(self, turn: Turn, tr: Translator) -> str:
        return describe_turn(turn, self.scenario, tr)


def _count(turns: Iterable[Turn]) -> Tally:
    seats = [turn.seat for turn in turns]
    return Tally(green=seats.count(GREEN), blue=seats.count(BLUE))
