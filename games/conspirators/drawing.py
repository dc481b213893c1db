"""The board as SVG paths. Neighbouring points lie 10 units apart, and A17 is at (10, 10)."""

from collections.abc import Container, Iterable

from games.conspirators.board import COLUMNS, PLACES, SANCTUARIES, SIZE, Point, Route, jumps_in

#: Each colour has a shape of its own, drawn from its centre.
SHAPES = {
    "black": "m-3.3 0a3.3 3.3 0 1 0 6.6 0a3.3 3.3 0 1 0-6.6 0",
    "white": "m-2.8-2.8h5.6v5.6h-5.6z",
    "green": "m0-3.8 3.7 6.8h-7.4z",
    "gold": "m0-3.9 3.7 3.9-3.7 3.9-3.7-3.9z",
    "sanctuary": "m-4.6 4.6v-6.8l4.6-3.2 4.6 3.2v6.8z",
    "door": "m-1.6 4.6v-4a1.6 1.6 0 0 1 3.2 0v4z",
    "ring": "m-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0",
    "dot": "m-1.5 0a1.5 1.5 0 1 0 3 0a1.5 1.5 0 1 0-3 0",
}
CENTRES = {point: f"{10 * x} {10 * (SIZE + 1 - y)}" for point, (x, y) in PLACES.items()}


def shapes(shape: str, points: Iterable[Point]) -> str:
    outline = SHAPES[shape]
    return "".join([f"M{CENTRES[point]}{outline}" for point in points])


def without(points: Iterable[Point], others: Container[Point | None]) -> list[Point]:
    return [point for point in points if point not in others]


def line(route: Route) -> str:
    return "M" + "L".join(CENTRES[point] for point in route)


def hops(route: Route) -> str:
    """A step is straight, and a jump bows round the counter that it passes. board.js bows alike."""
    if not jumps_in(route):
        return line(route)
    return f"M{CENTRES[route[0]]}" + "".join(f"A22 22 0 0 1 {CENTRES[stop]}" for stop in route[1:])


def tally(count: int) -> tuple[Point, ...]:
    """The first `count` points of the board's top corner, in rows of ten."""
    return tuple(f"{COLUMNS[index % 10]}{SIZE - index // 10}" for index in range(count))


def in_order(points: Iterable[Point]) -> list[Point]:
    return sorted(points, key=PLACES.__getitem__)


def spelt(routes: Iterable[Route]) -> str:
    """As table.js reads them: "E7 D6,E7 G9 I9"."""
    return ",".join(map(" ".join, routes))


LINES = "".join(f"M10 {at}H170M{at} 10V170" for at in range(10, 10 * SIZE + 1, 10))
SANCTUARY_POINTS = tuple(in_order(SANCTUARIES))
HOUSES = shapes("sanctuary", SANCTUARY_POINTS)
#: Each column's letter and each row's number, with its place along the edge.
LABELS = tuple((letter, SIZE - index, 10 * (index + 1)) for index, letter in enumerate(COLUMNS))
