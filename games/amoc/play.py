"""A live table: the content note, the casting, and then the hearing with its cards."""

from dataclasses import replace
from random import Random
from typing import Any

import msgspec

from games.amoc import casting, computer, log, moves, refusals, speaking
from games.amoc.cards import DECK
from games.amoc.hearing import Case, Hearing, HearingView
from games.amoc.paper import HearingOnPaper
from games.amoc.questions import QUESTIONS
from games.amoc.roles import ROLES
from games.amoc.rules import DEFAULTS, RULES
from games.amoc.stages import deal
from games.amoc.state import CO, MR, STANCES
from games.rules import Action, Event, Refusal, Seat
from games.step import Context, Move, Result, Step, Viewer
from games.words import Translator

#: Time to read what the computer's move answers, or to raise a hand before it.
_PACES = {
    "stance": 3.0,
    "opening": 3.0,
    "question": 4.0,
    "answer": 4.0,
    "hung": 2.0,
    "test": 3.5,
    "requisition": 3.0,
    "guess": 4.0,
    "pick": 3.0,
}


class AmocPlay(Step[Hearing, HearingView]):
    id = "amoc"
    folder = "games/amoc"
    state_type = Hearing
    paper = HearingOnPaper()

    def begin(self, context: Context) -> Result[Hearing]:
        order = context.chance.shuffle(DECK)
        earlier = msgspec.convert(context.earlier or (), tuple[Case, ...])
        heard = {case.role_id for case in earlier[1 - len(ROLES) :]}
        men = [role for role in ROLES if role not in heard]
        hearing = Hearing(
            cards=deal(order, len(context.seating.seats), DEFAULTS["stance"]),
            order=order,
            role_id=men[context.chance.pick(len(men))],
            first_question=context.chance.pick(len(QUESTIONS)),
            spoken=context.settings["hearing"],
            casting=context.settings["casting"],
            seating=context.seating,
            parts={},
            moves={},
            earlier=earlier,
        )
        return self.reseat(hearing, context)

    def hand_on(self, state: Hearing) -> Any:
        leads = {seat: state.seating.seats[seat].students for seat in (CO, MR)}
        heard = [Case(state.role_id, leads)] if state.cast else []
        return msgspec.to_builtins([*state.earlier, *heard])

    def reseat(self, state: Hearing, context: Context) -> Result[Hearing]:
        state = replace(state, seating=context.seating)
        if state.cast or casting.undecided(state):
            return Result(state)
        return _open(state, context)

    def apply(self, state: Hearing, move: Move, context: Context) -> Result[Hearing]:
        state = replace(state, seating=context.seating)
        kind = moves.kind_of(move.action)
        if kind == "choose":
            return self._choose(state, move, context)
        if kind == "begin" and move.by == "teacher" and not state.cast:
            # Who has not chosen may be absent. If nobody has, they are all still reading.
            watch = move.action.get("unchosen") == "observer" and state.parts
            state = _with_volunteers(state, move.action.get("objector"))
            return _open(state, context, "observer" if watch else "tribunal")
        if move.seat is None:
            raise Refusal("no_seat")
        state = replace(state, moves={**state.moves, move.seat: state.moves.get(move.seat, 0) + 1})
        if kind in speaking.KIND_OF_PHASE.values():
            return speaking.speak(state, move)
        if not state.stance_taken or (state.speaker and kind != "accept"):
            raise Refusal(f"now_{state.phase}")
        action = _with_whole_card(move.action)
        cards, events = RULES.apply(state.cards, move.seat, action, context.chance)
        used = {
            name: action[name] for name in moves.fields(RULES.view(state.cards, move.seat), kind)
        }
        recorded = {"seat": move.seat, "type": kind, **used}
        return Result(replace(state, cards=cards), events, (recorded,))

    def _choose(self, state: Hearing, move: Move, context: Context) -> Result[Hearing]:
        student, part = move.student, move.action.get("part")
        if (
            student is None
            or move.by != "student"
            or part not in casting.open_parts(state, student)
        ):
            raise Refusal("part_closed")
        part = str(part)
        seating = casting.take_part(state, student, part, context.settings["computer"])
        was_out = student in state.seating.observers or (
            not state.cast and state.parts.get(str(student)) == "observer"
        )
        events: tuple[Event, ...] = ()
        if was_out != (part == "observer"):
            code = "came_back" if was_out else "stepped_out"
            events = (Event(code, {"student": student}, audience="teacher", key=True),)
        state = replace(state, parts={**state.parts, str(student): part})
        result = self.reseat(state, replace(context, seating=seating))
        changed = result.state.seating != context.seating
        return Result(
            result.state, events + result.events, seating=result.state.seating if changed else None
        )

    def view(self, state: Hearing, viewer: Viewer) -> HearingView:
        student, speaker = viewer.student, state.speaker
        asking = state.phase == "question" and viewer.seat == speaker
        return HearingView(
            phase=state.phase,
            cards=RULES.view(state.cards, viewer.seat, revealed=viewer.revealed),
            role_id=state.role_id,
            stance=state.cards.stance if state.stance_taken else None,
            spoken=state.spoken,
            opening=state.opening,
            exchanges=state.exchanges,
            speaker=speaker,
            questions=speaking.unasked(state) if asking else (),
            parts=() if student is None else casting.open_parts(state, student),
            chosen=state.parts.get(str(student)),
            must_choose=student is not None and casting.must_choose(state, student),
            undecided=0 if state.cast else len(casting.undecided(state)),
            was_objector=casting.held_last(state, CO, student),
            only_teams=state.seating.only_teams,
            on_paper=state.on_paper,
        )

    def moment(self, state: Hearing, seat: Seat | None) -> str:
        if seat is None:
            return "observing"
        if not state.cast:
            return "note" if seat in self.waiting_for(state) else "chosen"
        return f"{state.phase}:{len(state.cards.stages)}:{state.moves.get(seat, 0)}"

    def finished(self, state: Hearing) -> bool:
        return state.cards.phase == "over"

    def waiting_for(self, state: Hearing) -> frozenset[Seat]:
        if state.cast:
            return frozenset(self.view(state, Viewer()).waiting_for)
        undecided = casting.undecided(state)
        return frozenset(seat for one in undecided for seat in state.seating.seats_of(one))

    def awaits(self, state: Hearing, student: int) -> bool:
        return state.cast or student in casting.undecided(state)

    def secret(self, state: Hearing) -> str | None:
        """Each chooses a part unwatched. After that, nobody knows more than the others."""
        return None if state.cast else "parts"

    def may_act(self, state: Hearing) -> frozenset[Seat]:
        if state.phase == "hung":
            return frozenset(state.cards.stocks)
        return self.waiting_for(state)

    def computer_move(self, view: HearingView, style: str, random: Random) -> Action | None:
        return computer.choose(view, style, random)

    def computer_pace(self, state: Hearing) -> float:
        return _PACES.get(state.phase, 1.2)

    def teacher_actions(self, view: HearingView, tr: Translator) -> list[tuple[str, Action]]:
        if view.phase != "note":
            return []
        begin = {"type": "begin", "unchosen": "observer"}
        if view.only_teams:
            return [(tr.gettext("The computer plays the objector"), begin)]
        return [(tr.gettext("Begin the hearing without waiting"), begin)]

    def progress(self, view: HearingView, tr: Translator) -> str:
        match view.phase:
            case "note":
                return tr.gettext("Choosing parts")
            case "stance" | "opening":
                return tr.gettext("Opening the hearing")
            case "guess" | "pick":
                return tr.gettext("Resolution Phase")
            case "over":
                return tr.gettext("Hearing closed")
        return tr.gettext("Stage %(number)s") % {"number": view.stage}

    def describe(self, event: Event, state: HearingView, tr: Translator) -> str:
        return log.describe(event, ROLES[state.role_id], tr)

    def explain(self, refusal: Refusal, tr: Translator) -> str:
        return refusals.explain(refusal, tr)


def _with_whole_card(action: Action) -> Action:
    """The screen asks for a guess's value and suit apart, and the record names one card."""
    match action:
        case {"type": "guess", "rank": str(rank), "suit": str(suit), **rest}:
            return {"type": "guess", **rest, "card": rank + suit}
    return action


def _with_volunteers(state: Hearing, seat: object) -> Hearing:
    """Before the class, whoever holds the seat has volunteered aloud."""
    if seat is None:
        return state
    holder = state.seating.seats.get(seat) if isinstance(seat, str) else None
    if not holder or not holder.players or state.casting == "computer_objector":
        raise Refusal("part_closed")
    others = {one: "tribunal" if part == "objector" else part for one, part in state.parts.items()}
    return replace(state, parts=others | {str(one): "objector" for one in holder.players})


def _open(state: Hearing, context: Context, unchosen: str = "tribunal") -> Result[Hearing]:
    """Give out the parts, and deal for as many seats as that makes."""
    seating = (
        casting.cast(state, context.settings["computer"], unchosen)
        if state.seating.students
        else state.seating
    )
    cards = deal(state.order, len(seating.seats), state.cards.stance)
    result = Result(replace(state, cast=True, seating=seating, cards=cards))
    if context.settings["stance"] in STANCES:
        result = speaking.take_stance(result.state, context.settings["stance"])
    role = Event("role", {"seating": msgspec.to_builtins(seating)}, key=True)
    return Result(result.state, (role, *result.events), seating=seating)
