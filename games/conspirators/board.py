"""The 17 by 17 points, and how a counter gets from one to another."""

from collections.abc import Container

Point = str
Route = tuple[Point, ...]

COLUMNS = "ABCDEFGHIJKLMNOPQ"
SIZE = len(COLUMNS)
#: Each point's column and row, both from 1.
PLACES = {
    f"{letter}{row}": (column, row)
    for column, letter in enumerate(COLUMNS, 1)
    for row in range(1, SIZE + 1)
}
POINTS = {place: point for point, place in PLACES.items()}

DROP_ZONE = tuple(point for point, (x, y) in PLACES.items() if 5 <= x <= 13 and 7 <= y <= 11)
_ALONG_AN_EDGE = (1, 2, 4, 6, 8, 9, 10, 12, 14, 16, 17)
SANCTUARIES = frozenset(
    POINTS[place]
    for edge in (1, SIZE)
    for along in _ALONG_AN_EDGE
    for place in ((edge, along), (along, edge))
) - {"I1"}

_DIRECTIONS = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]
NEIGHBOURS = {
    point: tuple(POINTS[x + dx, y + dy] for dx, dy in _DIRECTIONS if (x + dx, y + dy) in POINTS)
    for point, (x, y) in PLACES.items()
}
#: From each point, the landings of a jump, each with the point that is jumped.
JUMPS = {
    point: {
        POINTS[x + 2 * dx, y + 2 * dy]: POINTS[x + dx, y + dy]
        for dx, dy in _DIRECTIONS
        if (x + 2 * dx, y + 2 * dy) in POINTS
    }
    for point, (x, y) in PLACES.items()
}


class Paths(dict[Point, list[Point]]):
    """Where a jump lands from each point. Counters share their chains, so each is found once."""

    def __init__(self, taken: Container[Point]) -> None:
        self.taken = taken

    def __missing__(self, point: Point) -> list[Point]:
        taken = self.taken
        self[point] = [to for to, over in JUMPS[point].items() if over in taken and to not in taken]
        return self[point]

    def routes(self, start: Point) -> list[Route]:
        chains: list[Route] = [(start,)]
        seen = {start}
        for chain in chains:
            for landing in self[chain[-1]]:
                if landing not in seen:
                    seen.add(landing)
                    chains.append((*chain, landing))
        return [(start, to) for to in NEIGHBOURS[start] if to not in self.taken] + chains[1:]


def routes(start: Point, taken: Container[Point]) -> list[Route]:
    """A shortest route to every point that the counter on `start` can reach."""
    return Paths(taken).routes(start)


def jumps_in(route: Route) -> int:
    return 0 if route[1] in NEIGHBOURS[route[0]] else len(route) - 1
