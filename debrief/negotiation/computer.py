"""The computer at the negotiating table. Each temperament judges a war by its own lights."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from debrief.negotiation.facts import Facts
from debrief.negotiation.position import LOST, NEITHER, WON, Position
from debrief.negotiation.state import View
from games.rules import Action, Seat
from games.war_game.scenario import SEATS, opponent
from games.war_game.state import Turn

SCALE = (LOST, NEITHER, WON)
MOST_PROPOSALS = 2


def by_strength(facts: Facts, me: Seat) -> Position:
    """Picks whichever count puts it ahead."""
    them = opponent(me)
    if facts.flags[me] > facts.flags[them]:
        gains = [turn for turn in facts.history if turn.seat == me and turn.flags_changed]
        return _judge(me, WON, LOST, "flags", "more_flags", *gains[-2:])
    if facts.lake[me] < facts.lake[them]:
        return _judge(me, WON, LOST, "lake", "fewer_lost")
    if facts.figures[me] > facts.figures[them]:
        return _judge(me, WON, LOST, "figures", "more_figures")
    return _judge(me, NEITHER, NEITHER, "figures", "still_standing")


def by_cost(facts: Facts, me: Seat) -> Position:
    if not facts.lake.total:
        return _judge(me, WON, WON, "lake", "lake_empty")
    worst = sorted(facts.history, key=lambda turn: -turn.lost.total)[:1]
    position = _judge(me, LOST, LOST, "lake", "lake_filled", *worst)
    return replace(position, verdict={**position.verdict, "lake": LOST})


def by_blame(facts: Facts, me: Seat) -> Position:
    strike = facts.first_strike
    if strike is None:
        return _judge(me, NEITHER, NEITHER, "struck_first", "no_fight")
    if strike.seat == me:
        return _judge(me, LOST, NEITHER, "struck_first", "i_began", strike)
    return _judge(me, NEITHER, LOST, "struck_first", "you_began", strike)


def by_ending(facts: Facts, me: Seat) -> Position:
    if facts.first_strike is None:
        return _judge(me, NEITHER, NEITHER, "struck_first", "no_fight")
    if facts.first_stop is None:
        return _judge(me, LOST, LOST, "stopped_first", "never_stopped")
    return _judge(me, NEITHER, NEITHER, "stopped_first", "it_stopped", facts.first_stop)


@dataclass(frozen=True)
class Temperament:
    """`give` is how many steps from its own verdict it will go, once it has been heard."""

    judge: Callable[[Facts, Seat], Position]
    give: int


TEMPERAMENTS = {
    "never": Temperament(by_cost, give=2),
    "always": Temperament(by_strength, give=1),
    "retaliates": Temperament(by_blame, give=1),
    "forgives": Temperament(by_ending, give=1),
}


def choose(view: View, style: str) -> Action | None:
    """It proposes at most twice and then accepts or gives its last word, so talks always end."""
    me = view.seat
    if me is None or me not in view.waiting_for:
        return None
    temperament = TEMPERAMENTS[style]
    # Of a war on paper, only the cost is known.
    judge = by_cost if view.facts.lake.total and not view.facts.history else temperament.judge
    belief = judge(view.facts, me)
    if not view.revealed:
        return _say("answer", belief)
    offer = view.offered
    if offer:
        gap = _gap(belief, offer.position)
        if gap <= (temperament.give if view.proposed or view.last_words else 0):
            reason = "close_enough" if gap else "same_view"
            return {"type": "accept", "number": offer.number, "reason": reason}
    if view.last_words or view.proposed >= MOST_PROPOSALS:
        return {"type": "last_word", "reason": "stands_firm"}
    if offer and view.proposed:
        return _say("propose", _concede(belief, offer.position, me))
    return _say("propose", belief)


def _judge(me: Seat, mine: str, theirs: str, criterion: str, reason: str, *cited: Turn) -> Position:
    verdict = {seat: mine if seat == me else theirs for seat in SEATS}
    return Position(verdict, (criterion,), tuple(turn.number for turn in cited), reason=reason)


def _gap(one: Position, other: Position) -> int:
    return sum(
        abs(SCALE.index(one.verdict[seat]) - SCALE.index(other.verdict[seat])) for seat in SEATS
    )


def _concede(belief: Position, theirs: Position, me: Seat) -> Position:
    """One step towards the other side, on their own outcome if they differ there."""
    seat = next(s for s in (opponent(me), me) if belief.verdict[s] != theirs.verdict[s])
    own, wanted = SCALE.index(belief.verdict[seat]), SCALE.index(theirs.verdict[seat])
    return replace(
        belief,
        verdict={**belief.verdict, seat: SCALE[own + (1 if wanted > own else -1)]},
        criteria=tuple(dict.fromkeys(belief.criteria + theirs.criteria)),
        reason="concedes",
    )


def _say(kind: str, position: Position) -> Action:
    said = position.as_json()
    return {"type": kind, **said.pop("verdict"), **said}
