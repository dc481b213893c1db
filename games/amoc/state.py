"""The cards on the table, and what anyone may see of them."""

from dataclasses import dataclass, field
from typing import Literal

from games.amoc.cards import colour, value
from games.rules import Seat

CO = "co"
MR = "mr"
MAX_PLAYERS = 8
RESOLUTION_CARDS = 5
STANCES = ("non_combatant", "alternativist", "absolutist")
SERVICES = ("soldier", "stretcher_bearer", "civilian_work")
VOLUNTARY_REASONS = ("outlasted", "civilian_work")

Phase = Literal["turn", "hung", "test", "requisition", "guess", "pick", "over"]
Cards = tuple[str, ...]


def tribunal_seats(players: int) -> tuple[Seat, ...]:
    return (MR, *(f"panel{number}" for number in range(1, players - 1)))


@dataclass(frozen=True)
class Trial:
    """One call in a test of resolve, with the two Resolution Cards that it spent."""

    call: str
    co: str
    mr: str

    @property
    def held(self) -> bool:
        gap = value(self.co) - value(self.mr)
        return gap > 0 if self.call == "higher" else gap < 0


@dataclass(frozen=True)
class Stage:
    """A stage in which all turned a card. `split` says that the tribunal was hung at first."""

    result: Literal["sympathy", "attack", "hung"]
    split: bool = False
    tests: tuple[Trial, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Table:
    """All that lies open. Nobody sees a card before it is turned, so every seat knows the same.

    `piles` are the cards of the latest stage, top last. They stay until the next card is turned.
    `mr_piles` is how many the MR lays in a stage. `shown` are the Resolution Phase's cards.
    """

    players: int
    stance: str
    phase: Phase = "turn"
    piles: dict[str, Cards] = field(default_factory=dict)
    mr_piles: int = 1
    turned: tuple[Seat, ...] = ()
    hands: tuple[Seat, ...] = ()
    permitted: Seat | None = None
    stages: tuple[Stage, ...] = ()
    reason: str | None = None
    picks: dict[Seat, int] = field(default_factory=dict)
    guess: str | None = None
    shown: dict[Seat, str] = field(default_factory=dict)
    outcome: str | None = None

    @property
    def tribunal(self) -> tuple[Seat, ...]:
        return tribunal_seats(self.players)

    @property
    def colours(self) -> dict[str, str]:
        """The colour on top of each tribunal pile."""
        return {name: colour(pile[-1]) for name, pile in self.piles.items() if name != CO}

    def piles_of(self, seat: Seat) -> tuple[str, ...]:
        """The piles that a seat turns its cards onto."""
        if seat == MR and self.players == 2:
            return tuple(f"{MR}{number + 1}" for number in range(self.mr_piles))
        return (seat,)

    def piles_before(self, seat: Seat) -> tuple[str, ...]:
        """A tribunal seat's piles, which are the last stage's while its cards lie there."""
        return tuple(self.colours if self.players == 2 else ()) or self.piles_of(seat)

    @property
    def sympathies(self) -> int:
        return sum(stage.result == "sympathy" for stage in self.stages)

    @property
    def attacks(self) -> int:
        return sum(stage.result == "attack" for stage in self.stages)

    @property
    def tests(self) -> tuple[Trial, ...]:
        return tuple(trial for stage in self.stages for trial in stage.tests)

    @property
    def resolution_cards(self) -> int:
        """How many the CO has left. The MR always has as many."""
        return RESOLUTION_CARDS - len(self.tests)

    @property
    def service(self) -> str | None:
        return self.reason if self.reason in SERVICES else None

    @property
    def voluntary(self) -> bool | None:
        """How the CO entered the Resolution Phase, once he has."""
        return None if self.reason is None else self.reason in VOLUNTARY_REASONS


@dataclass(frozen=True, kw_only=True)
class State(Table):
    """The open table and the face-down cards, top first."""

    stocks: dict[Seat, Cards]
    resolution: dict[Seat, Cards]
    discarded: Cards = ()


@dataclass(frozen=True, kw_only=True)
class View(Table):
    """`counts` are the sizes of the face-down piles. The last two are filled only if revealed."""

    seat: Seat | None
    counts: dict[Seat, int]
    next_cards: dict[Seat, str] = field(default_factory=dict)
    resolution: dict[Seat, Cards] = field(default_factory=dict)
