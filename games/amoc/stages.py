"""What a legal action does to the cards."""

from dataclasses import replace

from games.amoc.cards import colour
from games.amoc.outcomes import involuntary_outcome, voluntary_outcome
from games.amoc.state import (
    CO,
    MR,
    RESOLUTION_CARDS,
    VOLUNTARY_REASONS,
    Cards,
    Stage,
    State,
    Trial,
    tribunal_seats,
)
from games.rules import Action, Event, Seat

Change = tuple[State, tuple[Event, ...]]
FEWEST_PILES = 2


def deal(order: Cards, players: int, stance: str) -> State:
    rest = order[2 * RESOLUTION_CARDS :]
    if players == 2:
        stocks = {MR: rest[0::3] + rest[1::3], CO: rest[2::3]}
    else:
        seats = (*tribunal_seats(players), CO)
        stocks = {seat: rest[place::players] for place, seat in enumerate(seats)}
    return State(
        players=players,
        stance=stance,
        mr_piles=FEWEST_PILES if players == 2 else 1,
        stocks=stocks,
        resolution={
            CO: order[:RESOLUTION_CARDS],
            MR: order[RESOLUTION_CARDS : 2 * RESOLUTION_CARDS],
        },
    )


def play(state: State, seat: Seat, action: Action) -> Change:
    match action["type"]:
        case "turn":
            return _turn(state, seat)
        case "raise_hand":
            return replace(state, hands=(*state.hands, seat)), (Event("raised", {"seat": seat}),)
        case "lower_hand":
            return _drop_hand(state, seat), (Event("lowered", {"seat": seat}),)
        case "permit":
            member = action["member"]
            return replace(state, permitted=member), (Event("permitted", {"seat": member}),)
        case "lay":
            return _lay(state, seat, action.get("on", CO))
        case "requisition":
            return _requisition(state, action["member"])
        case "call":
            return _call(state, action["call"])
        case "accept":
            return _close(state, action["service"])
        case "guess":
            return _guess(state, action["pick"], action["card"])
    return _pick(state, seat, action["pick"])


def _after(change: Change, *earlier: Event) -> Change:
    return change[0], (*earlier, *change[1])


def _drop_hand(state: State, seat: Seat) -> State:
    return replace(
        state,
        hands=tuple(other for other in state.hands if other != seat),
        permitted=None if state.permitted == seat else state.permitted,
    )


def _place(state: State, seat: Seat, pile: str) -> State:
    card, *rest = state.stocks[seat]
    return replace(
        state,
        stocks={**state.stocks, seat: tuple(rest)},
        piles={**state.piles, pile: (*state.piles.get(pile, ()), card)},
    )


def _retirement(state: State, seat: Seat) -> tuple[Event, ...]:
    return () if seat in (CO, MR) or state.stocks[seat] else (Event("retired", {"seat": seat}),)


def _turn(state: State, seat: Seat) -> Change:
    if not state.turned:
        old = tuple(card for pile in state.piles.values() for card in pile)
        state = replace(state, piles={}, discarded=state.discarded + old)
    piles = state.piles_of(seat)
    for pile in piles:
        state = _place(state, seat, pile)
    state = replace(state, turned=(*state.turned, seat))
    cards = [state.piles[pile][-1] for pile in piles]
    events = (Event("turned", {"seat": seat, "cards": cards}), *_retirement(state, seat))
    if any(stock and other not in state.turned for other, stock in state.stocks.items()):
        return state, events
    split = len(set(state.colours.values())) > 1
    state = replace(
        state,
        phase="hung",
        turned=(),
        hands=(CO,) if state.stocks[CO] else (),
        stages=(*state.stages, Stage("hung", split)),
    )
    if split:
        events += (Event("hung", {"stage": len(state.stages)}),)
    return _after(_compare(state), *events)


def _lay(state: State, seat: Seat, pile: str) -> Change:
    state = _place(state, seat, pile)
    if seat != CO or not state.stocks[CO]:
        state = _drop_hand(state, seat)
    laid = Event("laid", {"seat": seat, "on": pile, "card": state.piles[pile][-1]})
    return _after(_compare(state), laid, *_retirement(state, seat))


def _compare(state: State) -> Change:
    """End the stage if the tribunal agrees, or has no card left with which to agree."""
    colours = set(state.colours.values())
    if len(colours) > 1 and any(state.stocks[seat] for seat in state.tribunal):
        return state, ()
    state = replace(state, hands=(), permitted=None)
    if len(colours) > 1:
        return _next_stage(state)
    sympathy = colours == {colour(state.piles[CO][-1])}
    stage = replace(state.stages[-1], result="sympathy" if sympathy else "attack")
    state = replace(state, stages=(*state.stages[:-1], stage))
    if state.players == 2:
        piles = max(FEWEST_PILES, state.mr_piles + (1 if sympathy else -1))
        state = replace(state, mr_piles=piles)
    result = Event(stage.result, {"stage": len(state.stages)}, key=True)
    return _after(_next_stage(state) if sympathy else _test(state), result)


def _next_stage(state: State) -> Change:
    if not state.stocks[CO]:
        return _close(state, "out_of_cards")
    if sum(len(state.stocks[seat]) for seat in state.tribunal) < state.mr_piles:
        return _close(state, "outlasted")
    return replace(state, phase="turn" if state.stocks[MR] else "requisition"), ()


def _requisition(state: State, member: Seat) -> Change:
    taken = state.stocks[member]
    state = replace(
        _drop_hand(state, member),
        stocks={**state.stocks, MR: taken, member: ()},
        phase="hung" if state.phase == "hung" else "turn",
    )
    event = Event("requisitioned", {"seat": member, "count": len(taken)})
    return state, (event, *_retirement(state, member))


def _test(state: State) -> Change:
    if state.resolution_cards == 1:
        return _close(state, "resolve_broken")
    return replace(state, phase="test"), ()


def _call(state: State, call: str) -> Change:
    trial = Trial(call, state.resolution[CO][0], state.resolution[MR][0])
    stage = replace(state.stages[-1], tests=(*state.stages[-1].tests, trial))
    state = replace(
        state,
        stages=(*state.stages[:-1], stage),
        resolution={seat: cards[1:] for seat, cards in state.resolution.items()},
    )
    event = Event("tested", {"call": call, CO: trial.co, MR: trial.mr, "held": trial.held})
    return _after(_next_stage(state) if trial.held else _test(state), event)


def _close(state: State, reason: str) -> Change:
    """Enter the Resolution Phase."""
    state = replace(
        state,
        phase="guess" if reason in VOLUNTARY_REASONS else "pick",
        reason=reason,
        turned=(),
        hands=(),
        permitted=None,
    )
    return state, (Event("closed", {"reason": reason}, key=True),)


def _guess(state: State, pick: int, guess: str) -> Change:
    card = state.resolution[CO][pick - 1]
    state = replace(state, picks={CO: pick}, guess=guess, shown={CO: card})
    guessed = Event("guessed", {"guess": guess, "card": card})
    return _after(_end(state, voluntary_outcome(guess, card)), guessed)


def _pick(state: State, seat: Seat, pick: int) -> Change:
    state = replace(state, picks={**state.picks, seat: pick})
    picked = Event("picked", {"seat": seat})
    if len(state.picks) == 1:
        return state, (picked,)
    shown = {owner: state.resolution[owner][state.picks[owner] - 1] for owner in (CO, MR)}
    ending = _end(replace(state, shown=shown), involuntary_outcome(shown[CO], shown[MR]))
    return _after(ending, picked, Event("shown", dict(shown)))


def _end(state: State, outcome: str) -> Change:
    ended = replace(state, phase="over", outcome=outcome)
    return ended, (Event("outcome", {"outcome": outcome}, key=True),)
