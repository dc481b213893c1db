"""The rules at a live table: moves, the computer, and the log in words."""

from random import Random

from disarmament.rules import ARM, DISARM, RULES, State, View, neighbour
from games.rules import Action, Event, Refusal, Seat
from games.step import Context, Move, Result, Step, Viewer
from games.words import N_, Translator

#: By North's choice and South's.
YEARS = {
    (DISARM, DISARM): N_("Year %(number)s: both disarm."),
    (ARM, DISARM): N_("Year %(number)s: North arms while South disarms."),
    (DISARM, ARM): N_("Year %(number)s: South arms while North disarms."),
    (ARM, ARM): N_("Year %(number)s: both arm."),
}


class Play(Step[State, View]):
    id = "disarmament"
    folder = "games/disarmament"
    state_type = State

    def begin(self, context: Context) -> Result[State]:
        return Result(RULES.set_up({"years": context.settings["years"]}, context.chance))

    def apply(self, state: State, move: Move, context: Context) -> Result[State]:
        if move.seat is None:
            raise Refusal("not_now")
        after, events = RULES.apply(state, move.seat, move.action, context.chance)
        return Result(after, events, ({"seat": move.seat, "type": move.action["type"]},))

    def view(self, state: State, viewer: Viewer) -> View:
        return RULES.view(state, viewer.seat, revealed=viewer.revealed)

    def moment(self, state: State, seat: Seat | None) -> str:
        return f"{len(state.past)}{'!' if seat in state.sealed else '?'}"

    def finished(self, state: State) -> bool:
        return not RULES.to_act(state)

    def waiting_for(self, state: State) -> frozenset[Seat]:
        return RULES.to_act(state)

    def computer_move(self, view: View, style: str, random: Random) -> Action | None:
        """It does what its neighbour did last year. Its style is how it begins."""
        if view.seat is None or view.seat not in view.waiting:
            return None
        first = DISARM if style == "trusting" else ARM
        return {"type": view.past[-1][neighbour(view.seat)] if view.past else first}

    def progress(self, view: View, tr: Translator) -> str:
        if not view.waiting:
            return tr.gettext("Schools: North %(north)s, South %(south)s") % {
                "north": view.schools("north"),
                "south": view.schools("south"),
            }
        numbers = {"number": len(view.past) + 1, "years": view.years}
        return tr.gettext("Year %(number)s of %(years)s") % numbers

    def describe(self, event: Event, state: View, tr: Translator) -> str:
        return tr.gettext(YEARS[event.data["north"], event.data["south"]]) % event.data

    def explain(self, refusal: Refusal, tr: Translator) -> str:
        return RULES.explain(refusal, tr)
