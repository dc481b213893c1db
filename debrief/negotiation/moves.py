"""The rules of the negotiation. They keep the talk in order, and never weigh what is said."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from debrief.negotiation import by_class
from debrief.negotiation.position import Position, read_choices, read_position
from debrief.negotiation.state import LastWord, Proposal, State
from debrief.negotiation.wording import REASONS, REMARKS
from games.rules import Event, Refusal, Seat
from games.step import Move, Result
from games.war_game.scenario import SEATS, opponent


def apply(state: State, move: Move, team: Sequence[int] = ()) -> Result[State]:
    """With a `team`, each of its students gives a first answer of their own."""
    kind, seat = move.action.get("type"), move.seat
    if state.ending:
        raise Refusal("over")
    if move.by == "teacher" and isinstance(kind, str) and kind in by_class.MOVES:
        return by_class.MOVES[kind](state, move)
    if seat is None or seat not in SEATS:
        raise Refusal("no_seat")
    if not isinstance(kind, str) or kind not in MOVES:
        raise Refusal("not_understood")
    if kind != "answer" and not state.revealed:
        raise Refusal("answers_first")
    counted = replace(state, moves={**state.moves, seat: state.moves[seat] + 1})
    if kind == "answer" and move.student in team and seat not in state.answers:
        return _answer_in_turn(counted, seat, move, team)
    return MOVES[kind](counted, seat, move)


def answer(state: State, seat: Seat, move: Move) -> Result[State]:
    if seat in state.answers:
        raise Refusal("already_answered")
    return _seal(state, seat, _position(state, move), quotes=True)


def _answer_in_turn(state: State, seat: Seat, move: Move, team: Sequence[int]) -> Result[State]:
    if str(move.student) in state.own:
        raise Refusal("already_answered")
    position = _position(state, move)
    data = {"seat": seat, "student": move.student, **position.as_json()}
    own = Event("own_answer", data, "later", key=True, quotes=True)
    result = seal_team(replace(state, own={**state.own, str(move.student): position}), seat, team)
    return Result(result.state, (own, *result.events))


def seal_team(state: State, seat: Seat, team: Sequence[int]) -> Result[State]:
    """Once all have answered, the side opens with the commonest answer, or else the first."""
    given = [one for student, one in state.own.items() if int(student) in team]
    if not team or len(given) < len(team) or seat in state.answers:
        return Result(state)
    verdicts = [one.sides for one in given]
    return _seal(state, seat, max(given, key=lambda one: verdicts.count(one.sides)), quotes=False)


def _seal(state: State, seat: Seat, position: Position, *, quotes: bool) -> Result[State]:
    state = replace(state, answers={**state.answers, seat: position})
    data = {"seat": seat, **position.as_json()}
    events = [
        Event("answered", {"seat": seat}),
        Event("first_answer", data, "later", key=True, quotes=quotes),
    ]
    if state.revealed:
        alike = position.verdict == state.answers[opponent(seat)].verdict
        events.append(Event("revealed", {"alike": alike}))
    return Result(state, tuple(events))


def propose(state: State, seat: Seat, move: Move) -> Result[State]:
    """A new proposal replaces the standing one, and reopens talks that were breaking off."""
    proposal = Proposal(state.proposals + 1, seat, _position(state, move))
    data = {
        "seat": seat,
        "number": proposal.number,
        "counter": state.standing is not None and state.standing.seat != seat,
        **proposal.position.as_json(),
    }
    state = replace(
        state,
        standing=proposal,
        offers={**state.offers, seat: proposal.position},
        proposed={**state.proposed, seat: state.proposed[seat] + 1},
        last_words={},
    )
    return Result(state, (Event("proposed", data, quotes=True),))


def withdraw(state: State, seat: Seat, move: Move) -> Result[State]:
    proposal = _named_proposal(state, move)
    if proposal.seat != seat:
        raise Refusal("not_yours")
    offers = {side: offer for side, offer in state.offers.items() if side != seat}
    if word := state.last_words.get(seat):
        kept = replace(word, withdrawn=proposal.position)
        state = replace(state, last_words={**state.last_words, seat: kept})
    event = Event("withdrew", {"seat": seat, "number": proposal.number})
    return Result(replace(state, standing=None, offers=offers), (event,))


def accept(state: State, seat: Seat, move: Move) -> Result[State]:
    proposal = _named_proposal(state, move)
    if proposal.seat == seat:
        raise Refusal("your_own")
    events = (
        Event("accepted", {"seat": seat, "number": proposal.number, "reason": _reason(move)}),
        Event("agreed", proposal.position.as_json() | {"reason": ""}, key=True),
    )
    return Result(replace(state, ending="agreed", last_words={}), events)


def note(state: State, seat: Seat, move: Move) -> Result[State]:
    remarks = read_choices(move.action.get("remarks", []), REMARKS, "not_understood")
    if not remarks and not move.text.strip():
        raise Refusal("empty_note")
    return Result(state, (Event("noted", {"seat": seat, "remarks": list(remarks)}, quotes=True),))


def give_last_word(state: State, seat: Seat, move: Move) -> Result[State]:
    """One side cannot end the talks alone: the other still accepts, proposes or does the same."""
    if not state.proposals:
        raise Refusal("propose_first")
    if seat in state.last_words:
        raise Refusal("last_word_given")
    word = LastWord(move.text.strip(), _reason(move))
    verdict = state.offers.get(seat, state.answers[seat]).verdict
    data = {"seat": seat, "verdict": dict(verdict), "reason": word.reason}
    events = [Event("last_word", data, key=True, quotes=True)]
    state = replace(state, last_words={**state.last_words, seat: word})
    if len(state.last_words) == len(SEATS):
        state = replace(state, ending="disagreed")
        events.append(Event("disagreed", key=True))
    return Result(state, tuple(events))


MOVES: dict[str, Callable[[State, Seat, Move], Result[State]]] = {
    "answer": answer,
    "propose": propose,
    "withdraw": withdraw,
    "accept": accept,
    "note": note,
    "last_word": give_last_word,
}


def _position(state: State, move: Move) -> Position:
    return read_position(move.action, len(state.facts.history), move.text.strip(), _reason(move))


def _reason(move: Move) -> str:
    """Only the computer speaks in codes."""
    reason = move.action.get("reason") if move.by == "computer" else None
    return reason if isinstance(reason, str) and reason in REASONS else ""


def _named_proposal(state: State, move: Move) -> Proposal:
    """Naming it by number keeps anyone from signing a proposal that they have not seen."""
    number = move.action.get("number")
    if type(number) is not int or not 1 <= number <= state.proposals:
        raise Refusal("no_such_proposal")
    if number < state.proposals:
        raise Refusal("replaced")
    if state.standing is None:
        raise Refusal("withdrawn")
    return state.standing
