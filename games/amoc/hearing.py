"""The spoken hearing around the cards. Nothing in it changes what the cards do."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from games.amoc import moves
from games.amoc.roles import ROLES, Role
from games.amoc.state import CO, MR, Cards, State, View
from games.rules import Seat
from games.seating import Seating


@dataclass(frozen=True)
class Speech:
    """`how` is "aloud", "written" (see `text`), "silent", or "scripted" for the game's words."""

    how: str
    text: str = ""


@dataclass(frozen=True)
class Exchange:
    """A stage's question and answer. `question` is a key of the bank, or None for their own."""

    stage: int
    asker: Seat
    question: str | None
    asked: Speech
    answer: Speech | None = None


@dataclass(frozen=True)
class Case:
    """A group's earlier hearing: the man who was heard, and the students in the leading seats."""

    role_id: str
    leads: dict[Seat, tuple[int, ...]]


@dataclass(frozen=True, kw_only=True)
class Hearing:
    """A live table. `order` is the one shuffle, dealt again once players and stance are known.

    `parts` holds what each student chose on the content note, by the student's number as text.
    `moves` counts each seat's moves, so that a tap can be matched to its moment.
    """

    cards: State
    order: Cards
    role_id: str
    first_question: int
    spoken: bool
    casting: str
    seating: Seating
    parts: dict[str, str]
    moves: dict[Seat, int]
    cast: bool = False
    stance_taken: bool = False
    opening: Speech | None = None
    exchanges: tuple[Exchange, ...] = ()
    earlier: tuple[Case, ...] = ()
    #: It was held on paper, so nothing is known of its stages or of who played whom.
    on_paper: bool = False

    @property
    def phase(self) -> str:
        """A phase of the hearing while something is to be said, and otherwise the cards' phase."""
        if not self.cast:
            return "note"
        if not self.stance_taken:
            return "stance"
        if not self.spoken or self.cards.phase != "turn":
            return self.cards.phase
        if self.opening is None:
            return "opening"
        if len(self.exchanges) == len(self.cards.stages):
            return "question"
        return "turn" if self.exchanges[-1].answer else "answer"

    @property
    def speaker(self) -> Seat | None:
        """Who must speak now. The question goes round the members who still have cards."""
        if self.phase == "question":
            still_in = [seat for seat in self.cards.tribunal if self.cards.stocks[seat]]
            return still_in[len(self.exchanges) % len(still_in)]
        return CO if self.phase in ("stance", "opening", "answer") else None


@dataclass(frozen=True, kw_only=True)
class HearingView:
    """`stance` is None until it is taken. `questions` are the unasked ones, for who must ask.

    `parts` are what the viewing student may choose to be, and `must_choose` puts the content
    note before all else. `undecided` is only a number: nobody learns who chose what.
    """

    phase: str
    cards: View
    role_id: str
    stance: str | None
    spoken: bool
    opening: Speech | None
    exchanges: tuple[Exchange, ...]
    speaker: Seat | None
    questions: tuple[str, ...]
    parts: tuple[str, ...]
    chosen: str | None
    must_choose: bool
    undecided: int
    #: The viewing student was the objector in the group's last hearing.
    was_objector: bool = False
    only_teams: bool = False
    on_paper: bool = False

    @property
    def seat(self) -> Seat | None:
        return self.cards.seat

    @property
    def role(self) -> Role:
        return ROLES[self.role_id]

    @property
    def stage(self) -> int:
        """The number of the stage that is being prepared or played."""
        coming = self.cards.phase in ("turn", "requisition")
        return len(self.cards.stages) + coming

    @cached_property
    def offer(self) -> dict[str, dict[str, Sequence[str | int]]]:
        """The card actions open to the seat. Only accepting service may interrupt a speech."""
        if self.stance is None or self.seat is None:
            return {}
        offer = moves.offer(self.cards)
        return {kind: offer[kind] for kind in offer if not self.speaker or kind == "accept"}

    @property
    def waiting_for(self) -> tuple[Seat, ...]:
        """The seats that the hearing or the cards depend on, once the parts are cast."""
        cards = self.cards
        if self.speaker:
            return (self.speaker,)
        match self.phase:
            case "turn":
                return tuple(
                    s for s, count in cards.counts.items() if count and s not in cards.turned
                )
            case "hung":
                return (CO if CO in cards.hands else cards.permitted or MR,)
            case "test" | "requisition":
                return (MR,)
            case "guess":
                return (CO,)
            case "pick":
                return tuple(seat for seat in (CO, MR) if seat not in cards.picks)
        return ()
