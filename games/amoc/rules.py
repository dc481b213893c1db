"""The published card game, without the hearing around it."""

from dataclasses import fields
from typing import Any

from games.amoc import moves, refusals, stages
from games.amoc.cards import DECK
from games.amoc.state import CO, MAX_PLAYERS, STANCES, State, Table, View
from games.rules import Action, Event, Options, Refusal, Rules, Seat, Shuffler
from games.words import Translator

DEFAULTS: dict[str, Any] = {"players": 4, "stance": "alternativist"}
_OPEN = tuple(field.name for field in fields(Table))


class AmocRules(Rules[State, View]):
    def set_up(self, options: Options, shuffler: Shuffler) -> State:
        for name in options:
            if name not in DEFAULTS:
                raise Refusal("unknown_option", option=str(name))
        chosen = {**DEFAULTS, **options}
        if type(chosen["players"]) is not int or not 2 <= chosen["players"] <= MAX_PLAYERS:
            raise Refusal("bad_players")
        if chosen["stance"] not in STANCES:
            raise Refusal("bad_stance")
        return stages.deal(shuffler.shuffle(DECK), **chosen)

    def options(self, state: State) -> dict[str, Any]:
        return {"players": state.players, "stance": state.stance}

    def seats(self, state: State) -> tuple[Seat, ...]:
        return (CO, *state.tribunal)

    def to_act(self, state: State) -> frozenset[Seat]:
        return frozenset(seat for seat in self.seats(state) if moves.offer(self.view(state, seat)))

    def legal_actions(self, view: View) -> list[Action]:
        return moves.legal_actions(view)

    def apply(
        self, state: State, seat: Seat, action: Action, shuffler: Shuffler
    ) -> tuple[State, tuple[Event, ...]]:
        moves.check(self.view(state, seat), action)
        return stages.play(state, seat, action)

    def view(self, state: State, seat: Seat | None, *, revealed: bool = False) -> View:
        return View(
            **{name: getattr(state, name) for name in _OPEN},
            seat=seat,
            counts={owner: len(stock) for owner, stock in state.stocks.items()},
            next_cards={
                owner: stock[0] for owner, stock in state.stocks.items() if revealed and stock
            },
            resolution=state.resolution if revealed else {},
        )

    def summary(self, state: State) -> dict[str, Any]:
        return {
            "outcome": state.outcome,
            "reason": state.reason,
            "stages": len(state.stages),
            "sympathies": state.sympathies,
            "attacks": state.attacks,
            "resolution_cards": state.resolution_cards,
        }

    def explain(self, refusal: Refusal, tr: Translator) -> str:
        return refusals.explain(refusal, tr)


RULES = AmocRules()
