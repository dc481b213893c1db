"""The state of a game. Nothing in it is hidden, so a view only adds whose eyes it is for."""

from dataclasses import dataclass

from games.conspirators import board
from games.conspirators.board import DROP_ZONE, SANCTUARIES, Point, Route
from games.rules import Seat

COLOURS = ("black", "white", "green", "gold")
COUNTERS = 40


@dataclass(frozen=True)
class Moved:
    """`number` counts moves from 1, without the drops."""

    number: int
    seat: Seat
    route: Route

    @property
    def jumps(self) -> int:
        return board.jumps_in(self.route)


@dataclass(frozen=True)
class Standing:
    """`rank` is None for a seat that the rules leave unranked."""

    seat: Seat
    rank: int | None
    home: bool
    sheltered: int
    outside: tuple[Point, ...]
    #: How many are outside, which is known of a game on paper too.
    left: int = 0


@dataclass(frozen=True)
class State:
    #: Where each seat's counters stand.
    counters: dict[Seat, tuple[Point, ...]]
    play_on: bool
    #: None when the game is over.
    turn: Seat | None
    #: The seats that have sheltered every counter, in order.
    home: tuple[Seat, ...] = ()
    last_drop: Point | None = None
    last_move: Moved | None = None
    first_shelter: Moved | None = None
    #: The first of the chains with the most jumps.
    longest_chain: Moved | None = None
    #: How many of each seat's counters a table on paper left outside. No counter's place is known.
    reported: dict[Seat, int] | None = None

    @property
    def seats(self) -> tuple[Seat, ...]:
        return COLOURS[: len(self.counters)]

    @property
    def taken(self) -> frozenset[Point]:
        return frozenset().union(*self.counters.values())

    @property
    def to_drop(self) -> int:
        return COUNTERS - sum(map(len, self.counters.values()))

    @property
    def each(self) -> int:
        return COUNTERS // len(self.counters)

    @property
    def moves(self) -> int:
        return self.last_move.number if self.last_move else 0

    @property
    def free_sanctuaries(self) -> frozenset[Point]:
        return SANCTUARIES - self.taken

    def sheltered(self, seat: Seat) -> int:
        if self.reported:
            return self.each - self.reported[seat]
        return len(SANCTUARIES.intersection(self.counters[seat]))

    def outside(self, seat: Seat) -> tuple[Point, ...]:
        return tuple(point for point in self.counters[seat] if point not in SANCTUARIES)

    def standings(self, stopped: bool = False) -> tuple[Standing, ...]:
        """Those who are home, then the rest by counters sheltered.

        The rest are ranked, with ties shared, if the game was `stopped` early or only one remains.
        """
        rest = sorted(
            (seat for seat in self.seats if seat not in self.home),
            key=self.sheltered,
            reverse=True,
        )
        counts = [self.sheltered(seat) for seat in rest]
        ranks = {seat: place for place, seat in enumerate(self.home, 1)}
        if len(rest) == 1 or (stopped and self.turn):
            for seat in rest:
                ranks[seat] = len(self.home) + counts.index(self.sheltered(seat)) + 1
        return tuple(
            Standing(
                seat,
                ranks.get(seat),
                seat in self.home,
                self.sheltered(seat),
                self.outside(seat),
                self.reported[seat] if self.reported else len(self.outside(seat)),
            )
            for seat in (*self.home, *rest)
        )


@dataclass(frozen=True)
class View:
    seat: Seat | None
    board: State

    @property
    def my_turn(self) -> bool:
        return self.seat is not None and self.seat == self.board.turn

    @property
    def drops(self) -> tuple[Point, ...]:
        """The points on which the seat may now drop a counter."""
        if not (self.my_turn and self.board.to_drop):
            return ()
        taken = self.board.taken
        return tuple(point for point in DROP_ZONE if point not in taken)

    @property
    def routes(self) -> dict[Point, list[Route]]:
        """For each counter that the seat may now move, a route to all that it can reach."""
        if self.seat is None or not self.my_turn or self.board.to_drop:
            return {}
        paths = board.Paths(self.board.taken)
        found = {start: paths.routes(start) for start in self.board.counters[self.seat]}
        return {start: routes for start, routes in found.items() if routes}
