"""The rules of Peace Conference. docs/games.md lists our rulings."""

from dataclasses import asdict
from typing import Any

from games.peace_conference.pieces import DECK, HANDS, ROUNDS_A_DEAL, VALUES, read_boxes
from games.peace_conference.state import NO_CARD, Cards, Hand, Sheet, State, View
from games.peace_conference.words import explain
from games.rules import Action, Event, Options, Refusal, Rules, Seat, Shuffler
from games.words import Translator


class PeaceConferenceRules(Rules[State, View]):
    def set_up(self, options: Options, shuffler: Shuffler) -> State:
        return State(Sheet(read_boxes(options)), _deal(shuffler))

    def options(self, state: State) -> dict[str, Any]:
        return {"boxes": asdict(state.sheet.boxes)}

    def seats(self, state: State) -> tuple[Seat, ...]:
        return HANDS

    def to_act(self, state: State) -> frozenset[Seat]:
        if state.sheet.result:
            return frozenset()
        return frozenset(hand for hand, card in zip(HANDS, state.down, strict=True) if not card)

    def legal_actions(self, view: View) -> list[Action]:
        if view.sheet.result or view.seat not in view.hands or view.seat in view.placed:
            return []
        return [{"type": "play", "card": card} for card in sorted(set(view.hands[view.seat].cards))]

    def apply(
        self, state: State, seat: Seat, action: Action, shuffler: Shuffler
    ) -> tuple[State, tuple[Event, ...]]:
        state = _put_down(state, seat, action)
        if NO_CARD in state.down:
            return state, ()
        sheet = state.sheet.after(state.down)
        hands = state.hands if state.hands[0] or sheet.result else _deal(shuffler)
        return State(sheet, hands), _events(sheet)

    def view(self, state: State, seat: Seat | None, *, revealed: bool = False) -> View:
        placed = tuple(hand for hand, card in zip(HANDS, state.down, strict=True) if card)
        hands = {
            hand: Hand(state.hands[index], state.down[index])
            for index, hand in enumerate(HANDS)
            if revealed or hand == seat
        }
        return View(seat, state.sheet, placed, hands)

    def summary(self, state: State) -> dict[str, Any]:
        sheet = state.sheet
        return {
            "result": sheet.result,
            "rounds": sheet.rounds,
            "conflict": sheet.conflict,
            "accords": sheet.marks,
        }

    def explain(self, refusal: Refusal, tr: Translator) -> str:
        return explain(refusal, tr)


def _deal(shuffler: Shuffler) -> tuple[Cards, ...]:
    deck = shuffler.shuffle(DECK)
    starts = range(0, len(deck), ROUNDS_A_DEAL)
    return tuple(tuple(sorted(deck[start : start + ROUNDS_A_DEAL])) for start in starts)


def _put_down(state: State, seat: Seat, action: Action) -> State:
    if state.sheet.result:
        raise Refusal("game_over")
    if seat not in HANDS:
        raise Refusal("no_such_hand")
    if action.get("type") != "play":
        raise Refusal("unknown_action")
    card = action.get("card")
    if type(card) is not int or card not in VALUES:
        raise Refusal("no_such_card")
    index = HANDS.index(seat)
    if state.down[index]:
        raise Refusal("already_down", hand=seat)
    if card not in state.hands[index]:
        raise Refusal("not_in_hand", hand=seat, card=card)
    hands, down, rest = list(state.hands), list(state.down), list(state.hands[index])
    rest.remove(card)
    hands[index], down[index] = tuple(rest), card
    return State(state.sheet, tuple(hands), tuple(down))


def _events(sheet: Sheet) -> tuple[Event, ...]:
    reveal = sheet.last
    assert reveal is not None
    data = {
        "round": reveal.round,
        "cards": list(reveal.cards),
        "conflict": reveal.conflict,
        "marked": list(reveal.marked),
    }
    events = [Event("revealed", data, key=reveal is sheet.first_unanimous)]
    events += [Event("filled", {"grid": grid}, key=True) for grid in reveal.filled]
    if sheet.result:
        events.append(Event(sheet.result, {"round": sheet.rounds}, key=True))
    return tuple(events)


RULES = PeaceConferenceRules()
