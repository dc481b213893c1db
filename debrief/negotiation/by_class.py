"""Before the whole class, a show of hands and one statement take the bargaining's place."""

from dataclasses import replace

from debrief.negotiation.position import read_position
from debrief.negotiation.state import State
from debrief.negotiation.wording import HANDS
from games.rules import Event, Refusal
from games.step import Move, Result

MOST_HANDS = 999


def count_hands(state: State, move: Move) -> Result[State]:
    hands = {verdict: _count(move.action.get(verdict, "")) for verdict in HANDS}
    if not any(hands.values()):
        raise Refusal("no_hands")
    return Result(replace(state, hands=hands), (Event("hands", {"hands": hands}, key=True),))


def _count(typed: object) -> int:
    digits = str(typed).strip() or "0"
    if not digits.isdecimal() or len(digits) > len(str(MOST_HANDS)):
        raise Refusal("not_a_count")
    return int(digits)


def state_verdict(state: State, move: Move) -> Result[State]:
    position = read_position(move.action, len(state.facts.history), move.text.strip(), "")
    event = Event("class_agreed", position.as_json(), key=True, quotes=True)
    return Result(replace(state, by_class=position, ending="class_agreed"), (event,))


def stay_divided(state: State, move: Move) -> Result[State]:
    event = Event("class_divided", key=True, quotes=True)
    return Result(replace(state, ending="class_divided"), (event,))


MOVES = {"hands": count_hands, "class_statement": state_verdict, "class_divided": stay_divided}
