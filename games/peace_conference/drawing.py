"""Where everything lies on the sheet, for any sizes.

The track is one line whose dashes are its boxes, and a grid's marks are one outline, so a sheet
takes the same few SVG nodes however far the game has come.
"""

from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from math import ceil, dist, pi

from games.peace_conference.pieces import GRIDS, Boxes

BEND = 20
LEFT, RIGHT = 14, 426
#: The track's four lanes, from the top. They run alternately to the right and to the left.
LANES = (48, 256, 376, 468)
#: Each grid's room as (x, y, width, height), below its name.
ROOMS = (
    *((8 + 136 * column, y, 124, 56) for y in (98, 178) for column in range(3)),
    *((38 + 101 * column, 306, 92, 52) for column in range(4)),
    (8, 426, 396, 24),
)
LARGEST_BOX = 24


@dataclass(frozen=True)
class Grid:
    name: str
    x: int
    y: int
    boxes: int
    columns: int
    side: float

    def area(self, count: int) -> str:
        """The outline of the first `count` boxes."""
        rows, rest = divmod(count, self.columns)
        side = self.side
        full = f"h{self.columns * side:g}v{rows * side:g}" if rows else ""
        part = f"H{self.x + rest * side:g}v{side:g}" if rest else ""
        return f"M{self.x} {self.y}{full}{part}H{self.x}z" if count else ""

    def box(self, index: int) -> str:
        row, column = divmod(index, self.columns)
        side = self.side
        return f"M{self.x + column * side:g} {self.y + row * side:g}h{side:g}v{side:g}h-{side:g}z"


@dataclass(frozen=True)
class Number:
    value: int
    x: int
    y: int


@dataclass(frozen=True, eq=False)
class Drawing:
    """Compared by identity, which makes it a cheap key for cached parts of a page."""

    track: str
    length: float
    pitch: float
    numbers: tuple[Number, ...]
    grids: tuple[Grid, ...]

    @property
    def areas(self) -> str:
        return self.marks(tuple(grid.boxes for grid in self.grids))

    @property
    def lines(self) -> str:
        return "".join(grid.box(index) for grid in self.grids for index in range(grid.boxes))

    def marks(self, accords: tuple[int, ...]) -> str:
        return "".join(map(Grid.area, self.grids, accords))

    def seals(self, accords: tuple[int, ...]) -> str:
        """A tick beside the name of each full grid."""
        return "".join(
            f"M{grid.x + 12 * len(grid.name) + 5} {grid.y - 10}l4 4l8-9"
            for grid, count in zip(self.grids, accords, strict=True)
            if count == grid.boxes
        )

    def newest(self, accords: tuple[int, ...], names: tuple[str, ...]) -> str:
        """The last marked box of each named grid."""
        places = map(GRIDS.index, names)
        return "".join(self.grids[place].box(accords[place] - 1) for place in places)

    def dashes(self, start: int, end: int) -> str:
        """The dash pattern that shows only the track's boxes from `start` up to `end`."""
        return f"0 {start * self.pitch:.1f} {(end - start) * self.pitch:.1f} {self.length:.0f}"


@lru_cache(maxsize=32)
def draw(boxes: Boxes) -> Drawing:
    corners = [(LEFT - 10, LANES[0])]
    for lane, (upper, lower) in enumerate(pairwise(LANES)):
        x = LEFT if lane % 2 else RIGHT
        corners += [(x, upper), (x, lower)]
    corners.append((LEFT - 10, LANES[-1]))
    track, points = _rounded(corners)
    length = sum(dist(*leg) for leg in pairwise(corners)) - (len(corners) - 2) * BEND * (2 - pi / 2)
    every = next((step for step in (1, 5, 10, 20) if boxes.track <= 14 * step), 50)
    numbers = tuple(
        Number(value, *points[int(len(points) * (1 - (value + 0.5) / boxes.track))])
        for value in range(0, boxes.track, every)
    )
    grids = tuple(
        _grid(name, boxes.of(name), *room) for name, room in zip(GRIDS, ROOMS, strict=True)
    )
    return Drawing(track, length, length / boxes.track, numbers, grids)


def _rounded(corners: list[tuple[int, int]]) -> tuple[str, list[tuple[int, int]]]:
    """A path through the corners with each one rounded, and a point for every unit along it."""
    first, *turns, last = (complex(*corner) for corner in corners)
    path, points, here = f"M{first.real:g} {first.imag:g}", [], first
    for corner, onward in pairwise((*turns, last)):
        inward, outward = _unit(corner - here), _unit(onward - corner)
        start, end = corner - inward * BEND, corner + outward * BEND
        centre, turn, steps = start + outward * BEND, outward / inward, round(BEND * pi / 2)
        points += _straight(here, start)
        points += [centre + (start - centre) * turn ** (step / steps) for step in range(steps)]
        path += f"L{start.real:g} {start.imag:g}"
        path += f"A{BEND} {BEND} 0 0 {int(turn.imag > 0)} {end.real:g} {end.imag:g}"
        here = end
    points += _straight(here, last)
    path += f"L{last.real:g} {last.imag:g}"
    return path, [(round(point.real), round(point.imag)) for point in points]


def _unit(vector: complex) -> complex:
    return vector / abs(vector)


def _straight(start: complex, end: complex) -> list[complex]:
    return [start + _unit(end - start) * step for step in range(round(abs(end - start)))]


def _grid(name: str, boxes: int, x: int, y: int, width: int, height: int) -> Grid:
    def side(columns: int) -> float:
        return min(LARGEST_BOX, width / columns, height / ceil(boxes / columns))

    columns = max(range(1, boxes + 1), key=lambda count: (side(count), -(-boxes % count)))
    return Grid(name, x, y, boxes, columns, int(side(columns) * 2) / 2)
