"""The computer gives each of its counters a sanctuary of its own, and races there."""

from math import dist
from random import Random

from games.conspirators.board import PLACES, SANCTUARIES, Point, Route
from games.conspirators.state import View
from games.rules import Action
from games.words import N_

STYLES = {"racing": N_("Races for shelter")}
#: Taking a sanctuary also denies it to the others, which is worth about this many steps.
SHELTER = 1.5


def choose(view: View, random: Random) -> Action | None:
    if view.seat is None or not view.my_turn:
        return None
    if view.drops:
        point = min(view.drops, key=lambda drop: _nearest(drop, SANCTUARIES) + 2 * random.random())
        return {"type": "drop", "to": point}
    free = view.board.free_sanctuaries
    goals = _goals(view.board.outside(view.seat), free)

    def worth(route: Route) -> float:
        start, landing = route[0], route[-1]
        if start in SANCTUARIES:
            # Only when no counter outside can move, and then to another sanctuary if possible.
            return -100 - _nearest(landing, free)
        if landing in SANCTUARIES:
            return _steps(start, goals[start]) + SHELTER
        return _steps(start, goals[start]) - _steps(landing, goals[start])

    routes = (route for routes in view.routes.values() for route in routes)
    best = max(routes, key=lambda route: worth(route) + random.random() / 4)
    return {"type": "move", "path": list(best)}


def _steps(start: Point, end: Point) -> float:
    """Steps on an empty board. A little of the straight distance keeps a counter from drifting."""
    (x, y), (to_x, to_y) = PLACES[start], PLACES[end]
    return max(abs(x - to_x), abs(y - to_y)) + dist((x, y), (to_x, to_y)) / 5


def _nearest(point: Point, sanctuaries: frozenset[Point]) -> float:
    return min((_steps(point, sanctuary) for sanctuary in sanctuaries), default=0)


def _goals(outside: tuple[Point, ...], free: frozenset[Point]) -> dict[Point, Point]:
    """The closest counter and sanctuary are paired first, and so on while sanctuaries last."""
    pairs = sorted((_steps(point, goal), point, goal) for point in outside for goal in free)
    goals: dict[Point, Point] = {}
    claimed = set()
    for _, point, goal in pairs:
        if point not in goals and goal not in claimed:
            goals[point] = goal
            claimed.add(goal)
    for _, point, goal in pairs:
        goals.setdefault(point, goal)
    return goals
