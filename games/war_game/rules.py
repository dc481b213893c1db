"""The rules: drawing, attacking and rebuilding, until both hands are empty."""

from dataclasses import asdict, replace
from itertools import combinations
from typing import Any

from games.rules import Action, Event, Options, Refusal, Rules, Seat, Shuffler
from games.war_game import violence
from games.war_game.refusals import explain
from games.war_game.scenario import (
    DECKS,
    DEFAULT,
    GREEN,
    OPENING_HAND,
    SEATS,
    Card,
    Tally,
    opponent,
)
from games.war_game.scenario_format import read_scenario
from games.war_game.state import (
    ATTACK,
    REBUILD,
    Board,
    Cards,
    Side,
    State,
    Turn,
    View,
    count_chips,
    count_flags,
    drowned,
    start_board,
)
from games.words import Translator


class WarRules(Rules[State, View]):
    def set_up(self, options: Options, shuffler: Shuffler) -> State:
        for name in options:
            if name != "scenario":
                raise Refusal("unknown_option", name=name)
        scenario = read_scenario(options["scenario"]) if options else DEFAULT
        cards = {
            seat: Cards(
                hand=(),
                decks={deck: shuffler.shuffle(scenario.deck(seat, deck)) for deck in DECKS},
                owed=OPENING_HAND,
            )
            for seat in SEATS
        }
        return State(scenario, start_board(scenario), cards, turn=GREEN)

    def options(self, state: State) -> dict[str, Any]:
        return {} if state.scenario == DEFAULT else {"scenario": state.scenario.as_json()}

    def seats(self, state: State) -> tuple[Seat, ...]:
        return SEATS

    def to_act(self, state: State) -> frozenset[Seat]:
        return frozenset(_owing(state) or ([state.turn] if state.turn else []))

    def legal_actions(self, view: View) -> list[Action]:
        """Targets are offered in map order, though `apply` takes them in any."""
        if view.seat is None:
            return []
        if view.seat in view.drawing:
            decks = view.sides[view.seat].decks
            return [{"type": "draw", "deck": deck} for deck in DECKS if decks[deck]]
        if not view.may_play:
            return []
        ids = [territory.id for territory in view.scenario.territories]
        ruins = [ids[place] for place, land in enumerate(view.board) if land.chips]
        actions: list[Action] = []
        for card in map(view.scenario.card, dict.fromkeys(view.hand)):
            actions += (
                {"type": REBUILD, "card": card.id, "territory": at} for at in (None, *ruins)
            )
            for opening in view.openings(view.seat, card):
                actions += (
                    violence.attack_action(view.scenario, card, targets, opening.source)
                    for count in range(1, opening.most + 1)
                    for targets in combinations(opening.targets, count)
                )
        return actions

    def apply(
        self, state: State, seat: Seat, action: Action, shuffler: Shuffler
    ) -> tuple[State, tuple[Event, ...]]:
        kind = action.get("type")
        if seat not in SEATS:
            raise Refusal("no_seat")
        if state.turn is None:
            raise Refusal("game_over")
        if kind == "draw":
            return _draw(state, seat, action.get("deck"))
        if kind not in (ATTACK, REBUILD):
            raise Refusal("unknown_action")
        if owing := _owing(state):
            raise Refusal("draw_first", seat=seat if seat in owing else owing[0])
        if seat != state.turn:
            raise Refusal("not_your_turn", seat=state.turn)
        if action.get("card") not in state.cards[seat].hand:
            raise Refusal("card_not_held")
        play = _attack if kind == ATTACK else _rebuild
        return play(state, seat, state.scenario.card(action["card"]), action)

    def view(self, state: State, seat: Seat | None, *, revealed: bool = False) -> View:
        sides = {
            owner: Side(
                hand=cards.hand if revealed or owner == seat else None,
                held=len(cards.hand),
                decks={deck: len(order) for deck, order in cards.decks.items()},
                owed=cards.owed,
            )
            for owner, cards in state.cards.items()
        }
        return View(seat, state.scenario, state.board, sides, state.turn, state.history)

    def summary(self, state: State) -> dict[str, Any]:
        lands = dict(zip((one.id for one in state.scenario.territories), state.board, strict=True))
        return {
            "turns": len(state.history),
            "figures": {at: {seat: land[seat] for seat in SEATS} for at, land in lands.items()},
            "flags": {at: land.flag for at, land in lands.items()},
            "chips": {at: land.chips for at, land in lands.items()},
            "red_lake": asdict(drowned(state.scenario, state.board)),
        }

    def explain(self, refusal: Refusal, tr: Translator) -> str:
        return explain(refusal, tr)


RULES = WarRules()


def _owing(state: State) -> list[Seat]:
    return [seat for seat in SEATS if state.cards[seat].owed]


def _draw(state: State, seat: Seat, deck: Any) -> tuple[State, tuple[Event, ...]]:
    cards = state.cards[seat]
    if not cards.owed:
        raise Refusal("no_draw_owed")
    if deck not in DECKS:
        raise Refusal("unknown_deck")
    order = cards.decks[deck]
    if not order:
        raise Refusal("deck_empty")
    cards = Cards((*cards.hand, order[0]), cards.decks | {deck: order[1:]}, cards.owed - 1)
    drew = Event("drew", {"seat": seat, "deck": deck})
    return replace(state, cards=state.cards | {seat: cards}), (drew,)


def _place(state: State, territory: object) -> int:
    place = state.scenario.place(territory)
    if place is None:
        raise Refusal("unknown_territory")
    return place


def _attack(
    state: State, seat: Seat, card: Card, action: Action
) -> tuple[State, tuple[Event, ...]]:
    named = action.get("targets")
    if not isinstance(named, list) or not 1 <= len(named) <= card.reach:
        raise Refusal("target_count", card=card.name, count=card.reach)
    targets = [_place(state, territory) for territory in named]
    if len(set(targets)) < len(targets):
        raise Refusal("target_twice")
    if bool(card.moves) != ("from" in action):
        raise Refusal("source_missing" if card.moves else "source_unwanted", card=card.name)
    source = _place(state, action["from"]) if card.moves else None
    violence.check(state.scenario, state.board, seat, card, targets, source)
    board = violence.strike(state.board, seat, card, targets, source)
    return _end_turn(state, seat, card, board, ATTACK, tuple(named), action.get("from"))


def _rebuild(
    state: State, seat: Seat, card: Card, action: Action
) -> tuple[State, tuple[Event, ...]]:
    territory = action.get("territory")
    if territory is None:
        return _end_turn(state, seat, card, state.board, REBUILD, ())
    place = _place(state, territory)
    lands = list(state.board)
    if not lands[place].chips:
        raise Refusal("no_chip", territory=state.scenario.territories[place].name)
    lands[place] = replace(lands[place], chips=lands[place].chips - 1)
    return _end_turn(state, seat, card, tuple(lands), REBUILD, (territory,))


def _end_turn(
    state: State,
    seat: Seat,
    card: Card,
    board: Board,
    kind: str,
    targets: tuple[str, ...],
    source: str | None = None,
) -> tuple[State, tuple[Event, ...]]:
    scenario, other = state.scenario, opponent(seat)
    before, lake = drowned(scenario, state.board), drowned(scenario, board)
    turn = Turn(
        number=len(state.history) + 1,
        seat=seat,
        kind=kind,
        card=card.id,
        deck=card.deck,
        targets=targets,
        source=source,
        lost=Tally(green=lake.green - before.green, blue=lake.blue - before.blue),
        flags_changed=tuple(
            territory.id
            for territory, old, new in zip(scenario.territories, state.board, board, strict=True)
            if old.flag != new.flag
        ),
        lake=lake,
        chips=count_chips(board),
        flags=count_flags(board),
    )
    hand = list(state.cards[seat].hand)
    hand.remove(card.id)
    theirs = state.cards[other]
    if kind == ATTACK and any(theirs.decks.values()):
        theirs = replace(theirs, owed=1)
    cards = state.cards | {seat: replace(state.cards[seat], hand=tuple(hand)), other: theirs}
    up_next = other if theirs.hand or theirs.owed else seat if hand else None

    first_blow = kind == ATTACK and all(earlier.kind != ATTACK for earlier in state.history)
    events = [Event("turn", {"number": turn.number}, key=first_blow)]
    if up_next == seat:
        events.append(Event("skipped", {"seat": other}))
    elif up_next is None:
        events.append(Event("ended", key=True))
    return State(scenario, board, cards, up_next, (*state.history, turn)), tuple(events)
