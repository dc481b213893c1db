"""The rules of Conspirators. docs/games.md lists our rulings."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise
from typing import Any

from games.conspirators import board
from games.conspirators.board import DROP_ZONE, JUMPS, NEIGHBOURS, PLACES, SANCTUARIES, Point, Route
from games.conspirators.state import COLOURS, Moved, State, View
from games.conspirators.words import explain
from games.rules import Action, Event, Options, Refusal, Rules, Seat, Shuffler
from games.words import Translator


class ConspiratorsRules(Rules[State, View]):
    def set_up(self, options: Options, shuffler: Shuffler) -> State:
        for name in options:
            if name not in ("players", "play_on"):
                raise Refusal("unknown_option", name=name)
        players, play_on = options.get("players", 2), options.get("play_on", False)
        if type(players) is not int or players not in (2, 4):
            raise Refusal("bad_players")
        if not isinstance(play_on, bool):
            raise Refusal("bad_play_on")
        return State(dict.fromkeys(COLOURS[:players], ()), play_on, COLOURS[0])

    def options(self, state: State) -> dict[str, Any]:
        return {"players": len(state.counters), "play_on": state.play_on}

    def seats(self, state: State) -> tuple[Seat, ...]:
        return state.seats

    def to_act(self, state: State) -> frozenset[Seat]:
        return frozenset([state.turn] if state.turn else [])

    def legal_actions(self, view: View) -> list[Action]:
        drops: list[Action] = [{"type": "drop", "to": point} for point in view.drops]
        routes = (route for routes in view.routes.values() for route in routes)
        return drops + [{"type": "move", "path": list(route)} for route in routes]

    def apply(
        self, state: State, seat: Seat, action: Action, shuffler: Shuffler
    ) -> tuple[State, tuple[Event, ...]]:
        if state.turn is None:
            raise Refusal("game_over")
        if seat != state.turn:
            raise Refusal("not_your_turn", seat=state.turn)
        kind = action.get("type")
        if kind not in ("drop", "move"):
            raise Refusal("unknown_action")
        if kind == "drop":
            state, events = _drop(state, seat, action.get("to"))
        else:
            state, events = _move(state, seat, action.get("path"))
        state, more = _pass_turn(state, seat)
        return state, (*events, *more)

    def view(self, state: State, seat: Seat | None, *, revealed: bool = False) -> View:
        return View(seat, state)

    def summary(self, state: State) -> dict[str, Any]:
        sheltered = {seat: state.sheltered(seat) for seat in state.seats}
        return {"home": list(state.home), "sheltered": sheltered}

    def explain(self, refusal: Refusal, tr: Translator) -> str:
        return explain(refusal, tr)


def _point(name: object) -> Point:
    if not isinstance(name, str) or name not in PLACES:
        raise Refusal("no_such_point")
    return name


def _placed(state: State, seat: Seat, points: Iterable[Point]) -> dict[Seat, tuple[Point, ...]]:
    return {**state.counters, seat: tuple(sorted(points, key=PLACES.__getitem__))}


def _drop(state: State, seat: Seat, to: object) -> tuple[State, list[Event]]:
    if not state.to_drop:
        raise Refusal("all_dropped")
    point = _point(to)
    if point not in DROP_ZONE:
        raise Refusal("outside_drop_zone", point=point)
    if point in state.taken:
        raise Refusal("taken", point=point)
    counters = _placed(state, seat, (*state.counters[seat], point))
    event = Event("dropped", {"seat": seat, "to": point})
    return replace(state, counters=counters, last_drop=point), [event]


def _route(state: State, seat: Seat, path: object) -> Route:
    if not isinstance(path, list) or len(path) < 2:
        raise Refusal("bad_path")
    route, taken = tuple(map(_point, path)), state.taken
    if route[0] not in state.counters[seat]:
        raise Refusal("not_your_counter", point=route[0])
    for index, (here, landing) in enumerate(pairwise(route), 1):
        if landing in route[:index]:
            raise Refusal("returns", point=landing)
        if landing in taken:
            raise Refusal("taken", point=landing)
        if landing in NEIGHBOURS[here]:
            if len(route) > 2:
                raise Refusal("step_in_chain")
        elif landing not in JUMPS[here]:
            raise Refusal("too_far", start=here, to=landing)
        elif JUMPS[here][landing] not in taken:
            raise Refusal("nothing_to_jump", point=JUMPS[here][landing])
    return route


def _move(state: State, seat: Seat, path: object) -> tuple[State, list[Event]]:
    if state.to_drop:
        raise Refusal("still_dropping")
    route = _route(state, seat, path)
    moved = Moved(state.moves + 1, seat, route)
    shelters = route[-1] in SANCTUARIES
    longest = state.longest_chain
    state = replace(
        state,
        counters=_placed(state, seat, {*state.counters[seat], route[-1]} - {route[0]}),
        last_drop=None,
        last_move=moved,
        first_shelter=state.first_shelter or (moved if shelters else None),
        longest_chain=moved if moved.jumps > (longest.jumps if longest else 0) else longest,
    )
    events = [Event("moved", {"seat": seat, "path": list(route)}, key=moved is state.first_shelter)]
    if not state.outside(seat):
        state = replace(state, home=(*state.home, seat))
        events.append(Event("home", {"seat": seat, "rank": len(state.home)}, key=True))
    return state, events


def _pass_turn(state: State, seat: Seat) -> tuple[State, list[Event]]:
    seats = state.seats
    racing = [other for other in seats if other not in state.home]
    events: list[Event] = []
    if not state.home or (state.play_on and len(racing) > 1):
        place, taken = seats.index(seat) + 1, state.taken
        for other in (*seats[place:], *seats[:place]):
            if other not in racing:
                continue
            if state.to_drop or any(board.routes(start, taken) for start in state.counters[other]):
                return replace(state, turn=other), events
            events.append(Event("skipped", {"seat": other}))
    for other in racing:
        data = {"seat": other, "count": len(state.outside(other))}
        events.append(Event("left_outside", data, key=True))
    return replace(state, turn=None), events


RULES = ConspiratorsRules()
