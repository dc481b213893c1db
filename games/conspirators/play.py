"""Conspirators at a live table: the rules, a quick drop, and a ranking when stopped."""

from random import Random

from games.conspirators import computer, words
from games.conspirators.paper import RaceOnPaper
from games.conspirators.rules import RULES
from games.conspirators.state import State, View
from games.rules import Action, Event, Refusal, Seat
from games.step import Chance, Context, Move, Result, Step, Viewer
from games.words import Translator


class Play(Step[State, View]):
    id = "conspirators"
    folder = "games/conspirators"
    state_type = State
    paper = RaceOnPaper()

    def begin(self, context: Context) -> Result[State]:
        settings = context.settings
        options = {"players": int(settings["players"]), "play_on": settings["play_on"]}
        state = RULES.set_up(options, context.chance)
        return _scatter(state, context.chance) if settings["drop"] == "random" else Result(state)

    def apply(self, state: State, move: Move, context: Context) -> Result[State]:
        if move.action.get("type") == "scatter" and move.by == "teacher" and state.to_drop:
            return _scatter(state, context.chance)
        state, events = RULES.apply(state, move.seat or "", move.action, context.chance)
        kind = move.action["type"]
        field = "to" if kind == "drop" else "path"
        return Result(
            state, events, ({"seat": move.seat, "type": kind, field: move.action[field]},)
        )

    def view(self, state: State, viewer: Viewer) -> View:
        return RULES.view(state, viewer.seat)

    def moment(self, state: State, seat: Seat | None) -> str:
        # The teacher may fill the drop zone at any turn of the drop phase.
        return f"{state.to_drop}:{state.moves}" if seat else str(bool(state.to_drop))

    def finished(self, state: State) -> bool:
        return state.turn is None

    def waiting_for(self, state: State) -> frozenset[Seat]:
        return RULES.to_act(state)

    def secret(self, state: State) -> str | None:
        return None

    def computer_move(self, view: View, style: str, random: Random) -> Action | None:
        return computer.choose(view, random)

    def computer_pace(self, state: State) -> float:
        return 0.8 if state.to_drop else 1.5

    def stop(self, state: State, context: Context) -> Result[State]:
        events = tuple(
            Event(
                "ranked",
                {"seat": row.seat, "rank": row.rank, "count": row.sheltered, "each": state.each},
                key=True,
            )
            for row in state.standings(stopped=True)
            if not row.home
        )
        return Result(state, events)

    def progress(self, view: View, tr: Translator) -> str:
        state = view.board
        if state.to_drop:
            return tr.gettext("Still to drop: %(count)s") % {"count": state.to_drop}
        if state.turn:
            return tr.gettext("Sanctuaries left: %(count)s") % {
                "count": len(state.free_sanctuaries)
            }
        count = sum(len(state.outside(seat)) for seat in state.counters)
        return tr.gettext("Left outside: %(count)s") % {"count": count}

    def describe(self, event: Event, state: View, tr: Translator) -> str:
        return words.describe(event, tr)

    def explain(self, refusal: Refusal, tr: Translator) -> str:
        return words.explain(refusal, tr)

    def teacher_actions(self, view: View, tr: Translator) -> list[tuple[str, Action]]:
        if not view.board.to_drop:
            return []
        return [(tr.gettext("Drop the rest at random"), {"type": "scatter"})]


def _scatter(state: State, chance: Chance) -> Result[State]:
    """Finish the drop phase at random. The record gets ordinary drops."""
    recorded = []
    while state.to_drop and (seat := state.turn):
        drops = RULES.legal_actions(RULES.view(state, seat))
        drop = drops[chance.pick(len(drops))]
        state, _ = RULES.apply(state, seat, drop, chance)
        recorded.append({"seat": seat, **drop})
    return Result(state, (Event("scattered"),), tuple(recorded))
