"""The state of a game, and what a seat sees of it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal

from games.peace_conference.drawing import Drawing, draw
from games.peace_conference.pieces import GRIDS, GRIDS_TO_WIN, HANDS, ROUNDS_A_DEAL, Boxes
from games.peace_conference.scoring import Score, score
from games.rules import Seat

Cards = tuple[int, ...]
NO_CARD = 0


@dataclass(frozen=True)
class Reveal:
    """A round (from 1), the cards of A to D, and the boxes that they really marked."""

    round: int
    cards: Cards
    conflict: int
    marked: tuple[str, ...]
    filled: tuple[str, ...]

    @property
    def score(self) -> Score:
        return score(self.cards)

    @property
    def outcomes(self) -> tuple[str, ...]:
        """What each hand's card was part of: "equal", "sequence", both or neither."""
        kinds = (("equal", self.score.equal), ("sequence", self.score.in_sequence))
        return tuple(" ".join(kind for kind, some in kinds if card in some) for card in self.cards)


@dataclass(frozen=True)
class Deal:
    rounds: int
    conflict: int
    accords: int


@dataclass(frozen=True)
class Way:
    """A way to win: the fullest grids of one size, as many as must be filled."""

    grids: tuple[str, ...]
    percent: int


@dataclass(frozen=True)
class Sheet:
    """All that is public. It keeps totals, so that a late move costs what an early one does."""

    boxes: Boxes
    rounds: int = 0
    conflict: int = 0
    #: Boxes marked, in the order of `GRIDS`.
    accords: tuple[int, ...] = (0,) * len(GRIDS)
    conflict_by_deal: tuple[int, ...] = ()
    accords_by_deal: tuple[int, ...] = ()
    result: Literal["won", "lost"] | None = None
    #: The rounds of the deal to which `last` belongs.
    face_up: tuple[Cards, ...] = ()
    last: Reveal | None = None
    #: The first of the rounds that marked the most conflict.
    worst: Reveal | None = None
    #: The first round in which all four hands made a sequence.
    first_unanimous: Reveal | None = None
    first_filled: Reveal | None = None

    @property
    def deals(self) -> tuple[Deal, ...]:
        totals = zip(self.conflict_by_deal, self.accords_by_deal, strict=True)
        return tuple(
            Deal(min(ROUNDS_A_DEAL, self.rounds - ROUNDS_A_DEAL * index), *total)
            for index, total in enumerate(totals)
        )

    @property
    def drawing(self) -> Drawing:
        return draw(self.boxes)

    @property
    def marks(self) -> dict[str, int]:
        return dict(zip(GRIDS, self.accords, strict=True))

    @property
    def full_grids(self) -> tuple[str, ...]:
        return tuple(grid for grid, count in self.marks.items() if count == self.boxes.of(grid))

    @property
    def nearest_way(self) -> Way:
        marks, ways = self.marks, []
        fullest = sorted(GRIDS, key=marks.__getitem__, reverse=True)
        for size, needed in GRIDS_TO_WIN.items():
            grids = tuple(grid for grid in fullest if len(grid) == size)[:needed]
            marked = sum(marks[grid] for grid in grids)
            ways.append(Way(grids, _percent(marked, needed * self.boxes.of(grids[0]))))
        return max(ways, key=lambda way: way.percent)

    @property
    def percent_destroyed(self) -> int:
        return _percent(self.conflict, self.boxes.track)

    def after(self, cards: Cards) -> "Sheet":
        """The sheet with one more round marked."""
        marks, scored = self.marks, score(cards)
        marked = tuple(grid for grid in scored.grids if marks[grid] < self.boxes.of(grid))
        for grid in marked:
            marks[grid] += 1
        filled = tuple(grid for grid in marked if marks[grid] == self.boxes.of(grid))
        conflict = min(scored.conflict, self.boxes.track - self.conflict)
        reveal = Reveal(self.rounds + 1, cards, conflict, marked, filled)
        opens_deal = self.rounds % ROUNDS_A_DEAL == 0
        sheet = replace(
            self,
            rounds=reveal.round,
            conflict=self.conflict + conflict,
            accords=tuple(marks.values()),
            conflict_by_deal=_tally(self.conflict_by_deal, conflict, opens_deal),
            accords_by_deal=_tally(self.accords_by_deal, len(marked), opens_deal),
            face_up=(cards,) if opens_deal else (*self.face_up, cards),
            last=reveal,
            worst=reveal if conflict > (self.worst.conflict if self.worst else 0) else self.worst,
            first_unanimous=self.first_unanimous or (reveal if GRIDS[-1] in marked else None),
            first_filled=self.first_filled or (reveal if filled else None),
        )
        if sheet.conflict == self.boxes.track:
            return replace(sheet, result="lost")
        if filled and ways_won(sheet.full_grids):
            return replace(sheet, result="won")
        return sheet


def _percent(marked: int, boxes: int) -> int:
    """0 only before the first box, and 100 only with the last."""
    return max(100 * marked // boxes, min(marked, 1))


def _tally(totals: tuple[int, ...], boxes: int, opens_deal: bool) -> tuple[int, ...]:
    return (*totals, boxes) if opens_deal else (*totals[:-1], totals[-1] + boxes)


def ways_won(full_grids: tuple[str, ...]) -> int:
    sizes = [len(grid) for grid in full_grids]
    return sum(sizes.count(size) >= needed for size, needed in GRIDS_TO_WIN.items())


@dataclass(frozen=True)
class State:
    """`hands` (each sorted) and the face-down cards `down` are in the order of `HANDS`."""

    sheet: Sheet
    hands: tuple[Cards, ...]
    down: Cards = (NO_CARD,) * len(HANDS)


@dataclass(frozen=True)
class Conference:
    game: State
    talk_seconds: int
    #: During the pause, the hands that are ready. The new deal is made but not yet shown.
    ready: tuple[Seat, ...] | None = None

    @property
    def deals_played(self) -> int:
        return self.game.sheet.rounds // ROUNDS_A_DEAL


@dataclass(frozen=True)
class Hand:
    cards: Cards
    down: int


@dataclass(frozen=True)
class View:
    seat: Seat | None
    sheet: Sheet
    #: The hands that have a card face down.
    placed: tuple[Seat, ...]
    #: Only the hands that the viewer may see.
    hands: dict[Seat, Hand]
    #: During a table's pause between deals, the hands that are ready to go on.
    ready: tuple[Seat, ...] | None = None

    @property
    def talking(self) -> bool:
        return self.ready is not None

    @property
    def face_up(self) -> tuple[Cards, ...]:
        """The rounds on the table. A finished deal lies there until the new hands are shown."""
        cleared = self.sheet.rounds % ROUNDS_A_DEAL == 0 and not (self.talking or self.sheet.result)
        return () if cleared else self.sheet.face_up

    @property
    def rows(self) -> tuple[Cards, ...]:
        """Each hand's face-up cards."""
        return tuple(zip(*self.face_up, strict=True)) or ((),) * len(HANDS)

    def due(self, hands: Iterable[Seat]) -> str:
        """Those of the hands that the table is waiting for, as their letters."""
        done = self.placed if self.ready is None else self.ready
        return "".join(hand for hand in hands if hand not in done)

    @property
    def statuses(self) -> tuple[str, ...]:
        if self.ready is None:
            return tuple("down" if hand in self.placed else "choosing" for hand in HANDS)
        return tuple("ready" if hand in self.ready else "talking" for hand in HANDS)

    @property
    def deal(self) -> int:
        """The number of the deal on the table, from 1."""
        return (self.sheet.rounds - len(self.face_up)) // ROUNDS_A_DEAL + 1
