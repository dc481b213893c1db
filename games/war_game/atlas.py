"""The map as SVG paths, 660 by 440 around the middle of the lake, for any ring of territories."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import accumulate, pairwise, product
from math import ceil, cos, hypot, pi, sin, tau

Point = tuple[float, float]

#: Each piece as a path from the middle of its foot. The colours differ in shape too.
PIECES = {
    "green": "m-5 0q0-11 5-11t5 11zm5-18a3.3 3.3 0 1 0 .1 0z",
    "blue": "m-3.5 0v-5h-1.5v-6.4h10v6.4h-1.5v5h-2.8v-4h-1.4v4zm.8-12.4v-5.4h5.4v5.4z",
    "chip": "m-6.5 0v-16l3 3 2-1 2 5 2-2 1 4 3 1v6zm2.5-8v4h3v-4z",
}
#: The room that a territory's name and pieces take at full size.
PLOT_WIDTH, PLOT_HEIGHT = 150, 118
LAKE_BED, HIGH_WATER = 80, -34
_MOST_CRATERS = 18


def _oval(angle: float, width: float, height: float, squareness: float) -> Point:
    """Angles run clockwise from north, and a squareness of 2 is an ellipse."""
    x, y = sin(angle), -cos(angle)
    radius = (abs(x) ** squareness + abs(y) ** squareness) ** (-1 / squareness)
    return x * radius * width, y * radius * height


def _shore(angle: float) -> Point:
    ripple = 1 + 0.03 * sin(3 * angle + 1) + 0.025 * sin(7 * angle) + 0.012 * sin(13 * angle + 2)
    return _oval(angle, 112 * ripple, 76 * ripple, 2.3)


def _coast(angle: float) -> Point:
    ripple = 1 + 0.014 * sin(9 * angle) + 0.011 * sin(17 * angle + 1) + 0.007 * sin(31 * angle)
    return _oval(angle, 314 * ripple, 208 * ripple, 4.2)


def _midland(angle: float) -> Point:
    return _oval(angle, 222, 143, 3.4)


def _sweep(start: float, end: float, step: float) -> list[float]:
    count = ceil(abs(end - start) / step)
    return [start + (end - start) * index / count for index in range(count + 1)]


def _clearance(ends: tuple[float, float], middles: list[Point]) -> float:
    """How far a border between these angles of shore and coast keeps from what it separates."""
    (x, y), (far_x, far_y) = _shore(ends[0]), _coast(ends[1])
    line = [(x + along * (far_x - x), y + along * (far_y - y)) for along in _sweep(0, 1, 0.1)]
    return min(
        max(abs(x - at_x) / PLOT_WIDTH, abs(y - at_y) / PLOT_HEIGHT)
        for x, y in line
        for at_x, at_y in middles
    )


def _border_ends(before: float, after: float) -> tuple[float, float]:
    angles = [before + (after - before) * part for part in _sweep(0.2, 0.8, 0.1)]
    middles = [_midland(before), _midland(after)]
    return max(
        product(angles, angles),
        key=lambda ends: _clearance(ends, middles) - abs(ends[0] - ends[1]) / 8,
    )


def _border(shore: float, coast: float) -> list[Point]:
    """A winding line from the shore to the coast, without its ends."""
    (x, y), (far_x, far_y) = _shore(shore), _coast(coast)
    dx, dy = far_x - x, far_y - y
    points = []
    for along in _sweep(0, 1, 0.07)[1:-1]:
        aside = sin(pi * along) * (4 * sin(8 * along + 5 * shore) + 2 * sin(21 * along + shore))
        aside /= hypot(dx, dy)
        points.append((x + along * dx - aside * dy, y + along * dy + aside * dx))
    return points


def _polygon(points: Iterable[Point]) -> str:
    return "M" + " ".join(f"{round(x)} {round(y)}" for x, y in points) + "z"


def _even_angles(count: int) -> list[float]:
    """Angles that divide the way round the lake into stretches of equal room."""
    angles = _sweep(0, tau, 0.005)
    way = (
        hypot((x2 - x1) / PLOT_WIDTH, (y2 - y1) / PLOT_HEIGHT)
        for (x1, y1), (x2, y2) in pairwise(map(_midland, angles))
    )
    marks = list(zip(accumulate(way, initial=0.0), angles, strict=True))
    whole = marks[-1][0]
    return [next(at for gone, at in marks if gone >= whole * i / count) for i in range(count)]


SHORE = [_shore(angle) for angle in _sweep(0, tau, 0.1)[:-1]]


def _resting_places() -> list[Point]:
    """Where figures come to lie in the lake, from the bed upwards."""
    places: list[Point] = []
    for row, y in enumerate(range(LAKE_BED - 16, HIGH_WATER + 6, -11)):
        half = min(abs(x) for x, shore_y in SHORE if abs(shore_y - y) < 7) - 8
        spots = (19 * (column + row % 2 / 2) for column in range(-6, 7))
        places += ((x, y + 1.5 * sin(x + y)) for x in sorted(spots, key=abs) if abs(x) < half)
    return places


RESTING_PLACES = _resting_places()


@dataclass(frozen=True)
class Plot:
    outline: str
    x: int
    y: int
    #: In the order in which they appear.
    craters: tuple[str, ...] = ()


@dataclass(frozen=True)
class Flood:
    """The lake with figures in it. Drawn with a quarter turn, the figures lie down."""

    water: str
    green: str
    blue: str


@dataclass(frozen=True, eq=False)
class Atlas:
    """`scale` shrinks what stands in each territory, where there are many."""

    plots: tuple[Plot, ...]
    scale: float
    coast = _polygon(map(_coast, _sweep(0, tau, 0.05)))
    shore = _polygon(SHORE)

    @staticmethod
    @lru_cache(maxsize=512)
    def row(piece: str, count: int, width: int = 100) -> str:
        """Pieces in a line from x = 0. They close ranks to fit, and a number says the rest."""
        count = min(count, width // 4)
        gap = min(15 if piece == "chip" else 11.5, width / max(count - 1, 1))
        return "".join(f"M{round(index * gap, 1):g} 0{PIECES[piece]}" for index in range(count))

    @staticmethod
    @lru_cache(maxsize=512)
    def flood(green: int, blue: int, figures: int) -> Flood:
        """Where a scenario has more figures than the lake has room for, one stands for several."""
        share = min(1, len(RESTING_PLACES) / max(figures, 1))
        green, blue = ceil(green * share), ceil(blue * share)
        taken = RESTING_PLACES[: green + blue]
        if not taken:
            return Flood("", "", "")
        # The water runs ahead of the figures, so that the first losses already show on a phone.
        risen = (len(taken) / len(RESTING_PLACES)) ** 0.5 * (LAKE_BED - HIGH_WATER)
        level = min(taken[-1][1] - 8, LAKE_BED - risen)
        under = [(x, y) for x, y in SHORE if y > level]
        left, right = under[-1][0], under[0][0]
        surface = [(x, level + 1.6 * sin(x / 5)) for x in _sweep(left, right, 7)]
        spots = [f"M{round(y)} {round(9 - x)}" for x, y in sorted(taken)]
        return Flood(
            water=_polygon(under + surface),
            green="".join(spot + PIECES["green"] for spot in spots[:green]),
            blue="".join(spot + PIECES["blue"] for spot in spots[green:]),
        )


def _craters(outline: tuple[Point, ...], x: float, y: float) -> tuple[str, ...]:
    """Ragged holes all round a territory's middle, which its name and figures take."""
    craters = []
    for index in range(_MOST_CRATERS):
        # Steps of the golden ratio spread evenly, wherever they stop.
        edge_x, edge_y = outline[int((0.4 + index * 0.618) % 1 * len(outline))]
        out, size = 0.76 - 0.09 * (index % 3), 12 - 2.5 * (index % 3)
        at_x, at_y = x + out * (edge_x - x), y + out * (edge_y - y)
        rim = (
            (angle, size * (1 + 0.2 * (-1) ** corner + 0.15 * sin(3 * angle + index)))
            for corner, angle in enumerate(_sweep(0, tau, 0.53)[:-1])
        )
        craters.append(_polygon((at_x + r * cos(a), at_y + 0.75 * r * sin(a)) for a, r in rim))
    return tuple(craters)


@cache
def atlas(territories: int) -> Atlas:
    middles = _even_angles(territories)
    ends = [_border_ends(*pair) for pair in pairwise([*middles, tau])]
    ends.insert(0, (ends[-1][0] - tau, ends[-1][1] - tau))
    plots = []
    for middle, (start, end) in zip(middles, pairwise(ends), strict=True):
        outline = (
            *map(_shore, _sweep(end[0], start[0], 0.1)),
            *_border(*start),
            *map(_coast, _sweep(start[1], end[1], 0.05)),
            *reversed(_border(*end)),
        )
        x, y = _midland(middle)
        plots.append(Plot(_polygon(outline), round(x), round(y), _craters(outline, x, y)))
    return Atlas(tuple(plots), scale=round(min(1, 7.2 / territories), 2))
