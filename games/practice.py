"""How a game teaches itself: a scripted practice on its real rules, and slides drawn from it.

Texts are marked with `N_`. A place is a CSS selector within the game's table.html.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from games.rules import Action, Card, Seat
from games.seating import Seating
from games.step import Context, Move, Settings, Step

#: The student's number in a practice's seating.
LEARNER = 1
MOST_SLIDES = 5


@dataclass(frozen=True)
class Tap:
    """One instruction, and the place to tap. `why` answers a tap anywhere else.

    Where a drawing takes taps as a whole, `at` is its <svg>, and `spot` is the x, y and radius of
    the place in the drawing's own units.
    """

    say: str
    at: str
    why: str = ""
    spot: tuple[float, float, float] | None = None


@dataclass(frozen=True)
class Look:
    """Something to notice, until the student taps Next. A slide can ask for it by its `name`."""

    say: str
    at: str = ""
    spot: tuple[float, float, float] | None = None
    name: str = ""


@dataclass(frozen=True)
class Do:
    """The student's move, and the taps that make it. The last of them sends `action`."""

    seat: Seat | None
    action: Action
    taps: tuple[Tap, ...]
    name: str = ""


@dataclass(frozen=True)
class Play:
    """A move that makes itself, after a moment in which the table waits for it, if it is `seen`."""

    seat: Seat | None
    action: Action
    seen: bool = True
    name: str = ""


Beat = Look | Do | Play


@dataclass(frozen=True)
class Position:
    """The table as a beat finds it."""

    beat: Beat
    state: Any
    seating: Seating


@dataclass(frozen=True)
class Practice:
    """About two minutes of play. The script ends with a `Look`."""

    script: tuple[Beat, ...]
    #: Beside the game's default settings.
    settings: Settings = field(default_factory=dict)
    #: For each shuffle in turn, the cards that it puts first. The rest keep their order.
    deal: tuple[Sequence[Any], ...] = ()
    #: Without one, the student sits as they would alone.
    seating: Seating | None = None
    #: Changes the opening state, for a practice that begins in the middle of a game.
    arrange: Callable[[Any], Any] | None = None

    def positions(
        self, step: Step[Any, Any], settings: Settings, seating: Seating
    ) -> Iterator[Position]:
        """One for each beat. Raises `Refusal` if the script breaks the rules."""
        chance = _Stacked(self.deal)
        begun = step.begin(Context(settings, seating, chance))
        state = self.arrange(begun.state) if self.arrange else begun.state
        seating = begun.seating or seating
        for beat in self.script:
            yield Position(beat, state, seating)
            if not isinstance(beat, Look):
                result = step.apply(state, _move(beat, seating), Context(settings, seating, chance))
                state, seating = result.state, result.seating or seating


@dataclass(frozen=True)
class Slide:
    """A few words for the projector, over the position at the practice's beat of the name `at`.

    `picture` names a macro in the game's slides.html, which takes the student's view, the seats
    and the game. Without one the slide shows mini.html, and without `at` the first position.
    """

    words: str
    picture: str = ""
    at: str = ""


def _move(beat: Do | Play, seating: Seating) -> Move:
    if beat.seat is not None and seating.seats[beat.seat].computer:
        return Move(beat.seat, beat.action, "computer")
    student = LEARNER if beat.seat is None else seating.seats[beat.seat].students[0]
    return Move(beat.seat, beat.action, "student", student)


class _Stacked:
    def __init__(self, deal: Sequence[Sequence[Any]]) -> None:
        self.deal = iter(deal)

    def shuffle(self, deck: Sequence[Card]) -> tuple[Card, ...]:
        first: Sequence[Any] = next(self.deal, ())
        rest: list[Any] = list(deck)
        for card in first:
            rest.remove(card)
        return (*first, *rest)

    def pick(self, count: int) -> int:
        return 0
