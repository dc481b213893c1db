"""A negotiation in progress, and what one seat may see of it."""

from dataclasses import dataclass, field, replace
from typing import Literal

from debrief.negotiation import wording
from debrief.negotiation.facts import Facts
from debrief.negotiation.position import Position
from games.rules import Seat
from games.war_game.scenario import SEATS, opponent

Ending = Literal["agreed", "disagreed", "closed", "class_agreed", "class_divided"]


@dataclass(frozen=True)
class Proposal:
    """Whoever proposes has signed. `number` counts both sides' proposals."""

    number: int
    seat: Seat
    position: Position


@dataclass(frozen=True)
class LastWord:
    words: str = ""
    reason: str = ""
    #: Where the side stood as it spoke, if it has withdrawn that proposal since.
    withdrawn: Position | None = None


@dataclass(frozen=True)
class State:
    """At most one proposal is `standing`. `offers` holds each side's latest, unless withdrawn."""

    facts: Facts
    answers: dict[Seat, Position] = field(default_factory=dict)
    standing: Proposal | None = None
    offers: dict[Seat, Position] = field(default_factory=dict)
    proposed: dict[Seat, int] = field(default_factory=lambda: dict.fromkeys(SEATS, 0))
    moves: dict[Seat, int] = field(default_factory=lambda: dict.fromkeys(SEATS, 0))
    last_words: dict[Seat, LastWord] = field(default_factory=dict)
    ending: Ending | None = None
    #: Before the whole class: the hands for each verdict, and the statement that it agreed.
    hands: dict[str, int] = field(default_factory=dict)
    by_class: Position | None = None
    #: Where a team's students answer in turn: each one's own answer, by their number as text.
    own: dict[str, Position] = field(default_factory=dict)

    @property
    def revealed(self) -> bool:
        return len(self.answers) == len(SEATS)

    @property
    def proposals(self) -> int:
        return sum(self.proposed.values())

    @property
    def waiting_for(self) -> frozenset[Seat]:
        if self.ending:
            return frozenset()
        if not self.revealed:
            return frozenset(SEATS).difference(self.answers)
        if self.last_words:
            return frozenset(SEATS).difference(self.last_words)
        return frozenset([opponent(self.standing.seat)] if self.standing else SEATS)


@dataclass(frozen=True)
class View:
    """`answers` holds only the seat's own until both are in. `proposed` and `moves` are its own."""

    seat: Seat | None
    facts: Facts
    revealed: bool
    answered: tuple[Seat, ...]
    answers: dict[Seat, Position]
    standing: Proposal | None
    offers: dict[Seat, Position]
    proposals: int
    proposed: int
    moves: int
    last_words: dict[Seat, LastWord]
    waiting_for: frozenset[Seat]
    ending: Ending | None
    hands: dict[str, int] = field(default_factory=dict)
    by_class: Position | None = None

    #: A step's templates reach Python only through its view.
    wording = wording

    @property
    def statement(self) -> Position | None:
        signed = self.standing.position if self.standing and self.ending == "agreed" else None
        return self.by_class or signed

    @property
    def offered(self) -> Proposal | None:
        """The other side's proposal, which this seat could accept."""
        return self.standing if self.standing and self.standing.seat != self.seat else None

    def final(self, seat: Seat) -> Position | None:
        """Where a side stands now: the statement, else its last offer, else its first answer."""
        spoken = self.last_words.get(seat, LastWord()).withdrawn
        return self.statement or spoken or self.offers.get(seat) or self.answers.get(seat)


def view_of(state: State, seat: Seat | None, student: int | None = None) -> View:
    if seat and not state.revealed and (own := state.own.get(str(student))):
        sealed = view_of(state, seat)
        answered = tuple(side for side in SEATS if side == seat or side in sealed.answered)
        return replace(sealed, answered=answered, answers={seat: own})
    return View(
        seat=seat,
        facts=state.facts,
        revealed=state.revealed,
        answered=tuple(side for side in SEATS if side in state.answers),
        answers={
            side: state.answers[side]
            for side in SEATS
            if side in state.answers and (state.revealed or side == seat)
        },
        standing=state.standing,
        offers=state.offers,
        proposals=state.proposals,
        proposed=state.proposed[seat] if seat else 0,
        moves=state.moves[seat] if seat else 0,
        last_words=state.last_words,
        waiting_for=state.waiting_for,
        ending=state.ending,
        hands=state.hands,
        by_class=state.by_class,
    )
