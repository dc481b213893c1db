"""The negotiation as the step that follows War Game at a table."""

from dataclasses import replace
from random import Random

from debrief.negotiation import computer, log, moves, wording
from debrief.negotiation.facts import Facts
from debrief.negotiation.paper import TalksOnPaper
from debrief.negotiation.state import State, View, view_of
from games.rules import Action, Event, Refusal, Seat
from games.step import IN_TURN, Context, Move, Result, Step, Viewer
from games.words import Translator


class Negotiation(Step[State, View]):
    id = "negotiation"
    folder = "debrief/negotiation"
    state_type = State
    paper = TalksOnPaper()
    personal_secrets = True

    def begin(self, context: Context) -> Result[State]:
        war = context.game_view
        opened = Event("opened", {"by_class": True} if context.seating.only_teams else {})
        return Result(State(Facts(war.scenario, war.board, war.history)), (opened,))

    def apply(self, state: State, move: Move, context: Context) -> Result[State]:
        holder = context.seating.seats.get(move.seat or "")
        team = holder.players if holder and context.settings.get(IN_TURN) else ()
        return moves.apply(state, move, team if len(team) > 1 else ())

    def reseat(self, state: State, context: Context) -> Result[State]:
        """The one who had yet to answer may have left."""
        result = Result(state)
        for seat, holder in context.seating.seats.items():
            sealed = moves.seal_team(result.state, seat, holder.players)
            result = Result(sealed.state, result.events + sealed.events)
        return result

    def stop(self, state: State, context: Context) -> Result[State]:
        return Result(replace(state, ending="closed"), (Event("closed", key=True),))

    def releases(self, state: State) -> bool:
        return state.revealed

    def reveals(self, state: State) -> bool:
        return state.revealed

    def view(self, state: State, viewer: Viewer) -> View:
        return view_of(state, viewer.seat, viewer.student)

    def moment(self, state: State, seat: Seat | None) -> str:
        return str(state.moves.get(seat, 0) if seat else len(state.hands))

    def finished(self, state: State) -> bool:
        return state.ending is not None

    def waiting_for(self, state: State) -> frozenset[Seat]:
        return state.waiting_for

    def awaits(self, state: State, student: int) -> bool:
        return state.revealed or str(student) not in state.own

    def secret(self, state: State) -> str | None:
        return None if state.revealed else str(len(state.answers) + len(state.own))

    def computer_move(self, view: View, style: str, random: Random) -> Action | None:
        return computer.choose(view, style)

    def computer_pace(self, state: State) -> float:
        """It leaves time to read the revealed answers before it opens the bargaining."""
        return 8 if state.revealed and not state.proposals else 3

    def progress(self, view: View, tr: Translator) -> str:
        if view.ending:
            return tr.gettext(wording.ENDINGS[view.ending])
        if not view.revealed:
            return tr.gettext("Who won? First answers")
        if not view.proposals:
            return tr.gettext("Who won? Answers revealed")
        return tr.gettext("Who won? Proposal %(number)s") % {"number": view.proposals}

    def describe(self, event: Event, state: View, tr: Translator) -> str:
        return log.describe(event, tr)

    def explain(self, refusal: Refusal, tr: Translator) -> str:
        return log.explain(refusal, tr)


NEGOTIATION = Negotiation()
