"""War Game at a live table: the rules, with the opening hand drawn in one choice."""

from random import Random

from games.rules import Action, Event, Refusal, Seat
from games.step import Context, Move, Result, Step, Viewer
from games.war_game import computer, words
from games.war_game.paper import WarOnPaper
from games.war_game.rules import RULES
from games.war_game.scenario import DOMESTIC, FOREIGN
from games.war_game.state import State, View
from games.words import Translator

RECORDED_FIELDS = {
    "draw": ("type", "deck"),
    "attack": ("type", "card", "targets", "from"),
    "rebuild": ("type", "card", "territory"),
}


class Play(Step[State, View]):
    id = "war_game"
    folder = "games/war_game"
    state_type = State
    paper = WarOnPaper()

    def begin(self, context: Context) -> Result[State]:
        scenario = context.settings.get("scenario")
        return Result(RULES.set_up({"scenario": scenario} if scenario else {}, context.chance))

    def apply(self, state: State, move: Move, context: Context) -> Result[State]:
        seat, action = move.seat, move.action
        if seat is None:
            raise Refusal("no_seat")
        if action.get("type") == "open":
            return _open(state, seat, action.get("foreign"), context)
        state, events = RULES.apply(state, seat, action, context.chance)
        fields = {key: action[key] for key in RECORDED_FIELDS[action["type"]] if key in action}
        return Result(state, events, ({"seat": seat, **fields},))

    def view(self, state: State, viewer: Viewer) -> View:
        return RULES.view(state, viewer.seat, revealed=viewer.revealed)

    def moment(self, state: State, seat: Seat | None) -> str:
        return f"{len(state.history)}.{state.cards[seat].owed if seat else 0}"

    def finished(self, state: State) -> bool:
        return state.turn is None

    def waiting_for(self, state: State) -> frozenset[Seat]:
        return RULES.to_act(state)

    def secret(self, state: State) -> str | None:
        """A turn lasts until the cards that it calls for have been drawn."""
        return str(len(state.history) - any(cards.owed for cards in state.cards.values()))

    def computer_move(self, view: View, style: str, random: Random) -> Action | None:
        return computer.choose(view, style, random)

    def computer_pace(self, state: State) -> float:
        return 1.2 if any(cards.owed for cards in state.cards.values()) else 2.5

    def progress(self, view: View, tr: Translator) -> str:
        if view.finished:
            count = len(view.history)
            text = tr.ngettext("Over after %(count)s turn", "Over after %(count)s turns", count)
            return text % {"count": count}
        if view.drawing and not view.history:
            return tr.gettext("Drawing cards")
        return tr.gettext("Turn %(number)s") % {"number": len(view.history) + 1}

    def describe(self, event: Event, state: View | View, tr: Translator) -> str:
        return words.describe(event, state, tr)

    def explain(self, refusal: Refusal, tr: Translator) -> str:
        return RULES.explain(refusal, tr)


def _open(state: State, seat: Seat, foreign: object, context: Context) -> Result[State]:
    side = RULES.view(state, seat).sides[seat]
    if state.history or not side.owed:
        raise Refusal("already_open")
    if type(foreign) is not int or foreign not in side.mixes:
        raise Refusal("mix")
    mix = {DOMESTIC: side.owed - foreign, FOREIGN: foreign}
    draws = [{"type": "draw", "deck": deck} for deck, count in mix.items() for _ in range(count)]
    for draw in draws:
        state, _ = RULES.apply(state, seat, draw, context.chance)
    opened = Event("opened", {"seat": seat, **mix})
    return Result(state, (opened,), tuple({"seat": seat, **draw} for draw in draws))
