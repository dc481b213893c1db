"""The rules: a repeated prisoner's dilemma. They are pure, and know nothing of classrooms."""

from dataclasses import dataclass
from typing import Any

from games.rules import Action, Event, Options, Refusal, Rules, Seat, Shuffler
from games.words import N_, Translator

SEATS = ("north", "south")
ARM, DISARM = CHOICES = ("arm", "disarm")
FEWEST_YEARS, USUAL_YEARS, MOST_YEARS = 3, 6, 8
#: The schools that a country builds in a year, by its own choice and its neighbour's.
SCHOOLS = {(DISARM, DISARM): 3, (ARM, DISARM): 5, (DISARM, ARM): 0, (ARM, ARM): 1}
REFUSALS = {
    "years": N_("A game lasts from three to eight years."),
    "no_such_choice": N_("Choose to arm or to disarm."),
    "not_now": N_("There is nothing for you to choose now."),
}

#: Each seat's choice.
Year = dict[Seat, str]


def neighbour(seat: Seat) -> Seat:
    return SEATS[1 - SEATS.index(seat)]


def built(year: Year, seat: Seat) -> int:
    return SCHOOLS[year[seat], year[neighbour(seat)]]


@dataclass(frozen=True)
class State:
    years: int
    past: tuple[Year, ...]
    #: This year's choices, secret until both are made.
    sealed: Year


@dataclass(frozen=True)
class View:
    seat: Seat | None
    years: int
    past: tuple[Year, ...]
    waiting: frozenset[Seat]
    #: The sealed choices that this viewer may see.
    sealed: Year

    def schools(self, seat: Seat) -> int:
        return sum(built(year, seat) for year in self.past)

    @property
    def newest(self) -> dict[Seat, int]:
        """The schools of the year that has just ended."""
        return {seat: built(self.past[-1], seat) for seat in SEATS}


class DisarmamentRules(Rules[State, View]):
    def set_up(self, options: Options, shuffler: Shuffler) -> State:
        years = options.get("years", USUAL_YEARS)
        known = set(options) <= {"years"} and type(years) is int
        if not known or not FEWEST_YEARS <= years <= MOST_YEARS:
            raise Refusal("years")
        return State(years, (), {})

    def options(self, state: State) -> dict[str, Any]:
        return {"years": state.years}

    def seats(self, state: State) -> tuple[Seat, ...]:
        return SEATS

    def to_act(self, state: State) -> frozenset[Seat]:
        return frozenset(SEATS if len(state.past) < state.years else ()).difference(state.sealed)

    def legal_actions(self, view: View) -> list[Action]:
        return [{"type": choice} for choice in CHOICES if view.seat in view.waiting]

    def apply(
        self, state: State, seat: Seat, action: Action, shuffler: Shuffler
    ) -> tuple[State, tuple[Event, ...]]:
        if seat not in self.to_act(state):
            raise Refusal("not_now")
        if action.get("type") not in CHOICES:
            raise Refusal("no_such_choice")
        sealed = {**state.sealed, seat: action["type"]}
        if len(sealed) < len(SEATS):
            return State(state.years, state.past, sealed), ()
        turning = not state.past or sealed != state.past[-1]
        event = Event("year", {"number": len(state.past) + 1, **sealed}, key=turning)
        return State(state.years, (*state.past, sealed), {}), (event,)

    def view(self, state: State, seat: Seat | None, *, revealed: bool = False) -> View:
        seen = {one: choice for one, choice in state.sealed.items() if revealed or one == seat}
        return View(seat, state.years, state.past, self.to_act(state), seen)

    def summary(self, state: State) -> dict[str, Any]:
        return {"schools": {seat: self.view(state, None).schools(seat) for seat in SEATS}}

    def explain(self, refusal: Refusal, tr: Translator) -> str:
        return tr.gettext(REFUSALS[refusal.code])


RULES = DisarmamentRules()
