"""Peace Conference at a live table: the rules, and a pause to talk between deals."""

from dataclasses import replace
from random import Random

from games.peace_conference import computer, words
from games.peace_conference.paper import ConferenceOnPaper
from games.peace_conference.pieces import BOX_NAMES, HANDS, ROUNDS_A_DEAL
from games.peace_conference.rules import RULES
from games.peace_conference.state import Conference, View
from games.rules import Action, Event, Options, Refusal, Seat
from games.step import Context, Move, Result, Settings, Step, TimeLimit, Viewer
from games.words import Translator


class Play(Step[Conference, View]):
    id = "peace_conference"
    folder = "games/peace_conference"
    state_type = Conference
    paper = ConferenceOnPaper()

    def begin(self, context: Context) -> Result[Conference]:
        game = RULES.set_up(_options(context.settings), context.chance)
        return Result(Conference(game, context.settings["talk"]))

    def apply(self, state: Conference, move: Move, context: Context) -> Result[Conference]:
        if state.ready is not None:
            return _talk(state, state.ready, move, context)
        if move.seat is None:
            raise Refusal("no_such_hand")
        game, events = RULES.apply(state.game, move.seat, move.action, context.chance)
        state = Conference(game, state.talk_seconds)
        if state.talk_seconds and all(len(hand) == ROUNDS_A_DEAL for hand in game.hands):
            state = replace(state, ready=())
            events = (*events, Event("talk", {"deal": state.deals_played}))
        recorded = {"seat": move.seat, "type": "play", "card": move.action["card"]}
        return Result(state, events, (recorded,))

    def view(self, state: Conference, viewer: Viewer) -> View:
        if state.ready is None:
            return RULES.view(state.game, viewer.seat, revealed=viewer.revealed)
        return View(viewer.seat, state.game.sheet, placed=(), hands={}, ready=state.ready)

    def moment(self, state: Conference, seat: Seat | None) -> str:
        phase = "play" if state.ready is None else "talk"
        waiting = seat in self.waiting_for(state)
        return f"{phase}{state.game.sheet.rounds}{'?' if waiting else ''}"

    def finished(self, state: Conference) -> bool:
        return state.game.sheet.result is not None

    def waiting_for(self, state: Conference) -> frozenset[Seat]:
        if state.ready is None:
            return RULES.to_act(state.game)
        return frozenset(HANDS).difference(state.ready)

    def secret(self, state: Conference) -> str | None:
        holding = state.ready is None and not self.finished(state)
        return str(state.game.sheet.rounds) if holding else None

    def computer_move(self, view: View, style: str, random: Random) -> Action | None:
        if view.ready is not None:
            return None if view.seat in view.ready else {"type": "ready"}
        if view.seat is None or not RULES.legal_actions(view):
            return None
        card = computer.choose(view.seat, view.hands[view.seat].cards, style, random)
        return {"type": "play", "card": card}

    def computer_pace(self, state: Conference) -> float:
        # Three computer hands may follow one another, in each of a hundred rounds.
        return 0.7

    def progress(self, view: View, tr: Translator) -> str:
        sheet = view.sheet
        if sheet.result == "won":
            return tr.gettext("Peace in round %(round)s") % {"round": sheet.rounds}
        if sheet.result == "lost":
            return tr.gettext("Destruction in round %(round)s") % {"round": sheet.rounds}
        if view.talking:
            return tr.gettext("Talking after deal %(deal)s") % {"deal": view.deal}
        return tr.gettext("Round %(round)s") % {"round": sheet.rounds + 1}

    def describe(self, event: Event, state: View, tr: Translator) -> str:
        return words.describe(event, tr)

    def explain(self, refusal: Refusal, tr: Translator) -> str:
        return words.explain(refusal, tr)

    def teacher_actions(self, view: View, tr: Translator) -> list[tuple[str, Action]]:
        return [(tr.gettext("End the talk and deal"), {"type": "deal"})] if view.talking else []

    def time_limit(self, state: Conference) -> TimeLimit | None:
        return None if state.ready is None else TimeLimit(state.talk_seconds, {"type": "deal"})

    def chat_closed(self, state: Conference, tr: Translator) -> str | None:
        if state.ready is not None or self.finished(state):
            return None
        if state.talk_seconds:
            return tr.gettext("No talking while you hold cards. The chat opens between deals.")
        return tr.gettext("This conference is played without talking.")


def _options(settings: Settings) -> Options:
    if settings["length"] == "custom":
        return {"boxes": {name: settings[name] for name in BOX_NAMES}}
    return {"length": settings["length"]}


def _talk(
    state: Conference, ready: tuple[Seat, ...], move: Move, context: Context
) -> Result[Conference]:
    kind = move.action.get("type")
    if kind == "deal" and move.by in ("teacher", "clock"):
        ready = HANDS
    elif kind != "ready":
        raise Refusal("talking")
    elif move.seat is None:
        raise Refusal("no_such_hand")
    elif move.seat in ready:
        raise Refusal("already_ready", hand=move.seat)
    else:
        # One tap also speaks for the student's dummy hand.
        held = () if move.student is None else context.seating.seats_of(move.student)
        ready = tuple(hand for hand in HANDS if hand in (*ready, move.seat, *held))
    if ready != HANDS:
        return Result(replace(state, ready=ready))
    return Result(replace(state, ready=None), (Event("dealt", {"deal": state.deals_played + 1}),))
