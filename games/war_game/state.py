"""A game in progress, and what one seat may see of it."""

from dataclasses import dataclass
from typing import NamedTuple

from games.rules import Seat
from games.war_game.scenario import (
    BLUE,
    CHIPS,
    DOMESTIC,
    FOREIGN,
    GREEN,
    SEATS,
    Card,
    Scenario,
    Tally,
)

ATTACK, REBUILD = "attack", "rebuild"


@dataclass(frozen=True, kw_only=True)
class Land(Tally):
    """What stands in a territory. One that starts tied has no flag until a colour outnumbers."""

    chips: int = 0
    flag: Seat | None = None


#: A land for each of the scenario's territories, in the same order.
Board = tuple[Land, ...]


def start_board(scenario: Scenario) -> Board:
    return tuple(
        Land(green=one.green, blue=one.blue, flag=one.majority) for one in scenario.territories
    )


def count_flags(board: Board) -> Tally:
    flags = [land.flag for land in board]
    return Tally(green=flags.count(GREEN), blue=flags.count(BLUE))


def drowned(scenario: Scenario, board: Board) -> Tally:
    """The Red Lake holds every figure that is no longer on the board."""
    start = scenario.figures
    return Tally(
        green=start.green - sum(land.green for land in board),
        blue=start.blue - sum(land.blue for land in board),
    )


def count_chips(board: Board) -> int:
    return sum(land.chips for land in board)


@dataclass(frozen=True)
class Turn:
    """One attack or rebuild, all of it public.

    `targets` are the territories attacked, or the one rebuilt. `lost` went into the lake in this
    turn, and `flags_changed` names territories. `lake`, `chips` and `flags` are totals after it.
    """

    number: int
    seat: Seat
    kind: str
    card: str
    deck: str
    targets: tuple[str, ...]
    source: str | None
    lost: Tally
    flags_changed: tuple[str, ...]
    lake: Tally
    chips: int
    flags: Tally


@dataclass(frozen=True)
class Cards:
    """A colour's hand and decks (top card first), and the draws that it owes."""

    hand: tuple[str, ...]
    decks: dict[str, tuple[str, ...]]
    owed: int


@dataclass(frozen=True)
class State:
    """`turn` is who plays next once no draw is owed, and None when the game is over."""

    scenario: Scenario
    board: Board
    cards: dict[Seat, Cards]
    turn: Seat | None
    history: tuple[Turn, ...] = ()


@dataclass(frozen=True)
class Side:
    """A colour's cards as seen from a seat: `hand` is None where it is secret."""

    hand: tuple[str, ...] | None
    held: int
    decks: dict[str, int]
    owed: int

    @property
    def mixes(self) -> range:
        """How many of the cards owed may come from the foreign deck."""
        least = max(0, self.owed - self.decks[DOMESTIC])
        return range(least, min(self.owed, self.decks[FOREIGN]) + 1)


class Opening(NamedTuple):
    """A way to play a card: on up to `most` of these places, with figures from `source`."""

    source: int | None
    targets: list[int]
    most: int


@dataclass(frozen=True)
class View:
    seat: Seat | None
    scenario: Scenario
    board: Board
    sides: dict[Seat, Side]
    turn: Seat | None
    history: tuple[Turn, ...]

    @property
    def hand(self) -> tuple[str, ...]:
        return (self.sides[self.seat].hand or ()) if self.seat else ()

    @property
    def finished(self) -> bool:
        return self.turn is None

    @property
    def drawing(self) -> tuple[Seat, ...]:
        """The seats that owe a draw. Nobody plays until they have drawn."""
        return tuple(seat for seat in SEATS if self.sides[seat].owed)

    @property
    def may_play(self) -> bool:
        return self.seat is not None and self.turn == self.seat and not self.drawing

    @property
    def may_act(self) -> bool:
        return self.seat in self.drawing or self.may_play

    @property
    def provokes(self) -> bool:
        """Whether an attack by this seat would make the other side draw."""
        return any(any(side.decks.values()) for at, side in self.sides.items() if at != self.seat)

    @property
    def start(self) -> Board:
        return start_board(self.scenario)

    @property
    def lake(self) -> Tally:
        return self.history[-1].lake if self.history else drowned(self.scenario, self.board)

    @property
    def flags(self) -> Tally:
        return count_flags(self.board)

    @property
    def start_flags(self) -> Tally:
        return count_flags(self.start)

    @property
    def chips(self) -> int:
        return count_chips(self.board)

    @property
    def spare_chips(self) -> int:
        return CHIPS - self.chips

    @property
    def attacks(self) -> tuple[Turn, ...]:
        return tuple(turn for turn in self.history if turn.kind == ATTACK)

    def last_turn(self, seat: Seat) -> Turn | None:
        return next((turn for turn in reversed(self.history) if turn.seat == seat), None)

    def openings(self, seat: Seat, card: Card) -> list[Opening]:
        garrison = card.garrison
        manned = [place for place, land in enumerate(self.board) if land[seat] >= garrison]
        if not card.moves:
            return [Opening(None, manned, card.reach)] if manned else []
        # A card that moves sends a full party to each of its targets.
        return [
            Opening(source, targets, min(card.reach, land[seat] // card.moves))
            for source, land in enumerate(self.board)
            if land[seat] >= card.moves
            and (targets := [one for one in self.scenario.neighbours(source) if one in manned])
        ]
