"""The hands, the deck and the sizes of the sheet."""

from dataclasses import dataclass, fields
from itertools import combinations

from games.rules import Options, Refusal

HANDS = ("A", "B", "C", "D")
VALUES = (1, 2, 3, 4, 5, 6)
DECK = tuple(value for value in VALUES for _ in HANDS)
ROUNDS_A_DEAL = len(DECK) // len(HANDS)
GRIDS = tuple("".join(hands) for size in (2, 3, 4) for hands in combinations(HANDS, size))
#: How many full grids win, by the number of hands in a grid.
GRIDS_TO_WIN = {2: 3, 3: 2, 4: 1}


@dataclass(frozen=True)
class Boxes:
    track: int
    pair: int
    triple: int
    all: int

    def of(self, grid: str) -> int:
        return (self.pair, self.triple, self.all)[len(grid) - 2]

    def tally(self, accords: tuple[int, ...]) -> str:
        counts = zip(GRIDS, accords, strict=True)
        return ", ".join(f"{grid} {count}/{self.of(grid)}" for grid, count in counts)


LENGTHS = {"full": Boxes(100, 22, 16, 15), "short": Boxes(40, 10, 7, 6)}
BOX_NAMES = tuple(field.name for field in fields(Boxes))


def read_boxes(options: Options) -> Boxes:
    """The sheet that a record's options ask for."""
    for name in options:
        if name not in ("length", "boxes"):
            raise Refusal("unknown_option", name=name)
    length = options.get("length", "full")
    if not isinstance(length, str) or length not in LENGTHS:
        raise Refusal("bad_length")
    if "boxes" not in options:
        return LENGTHS[length]
    boxes = options["boxes"]
    if not isinstance(boxes, dict) or boxes.keys() != set(BOX_NAMES):
        raise Refusal("bad_boxes")
    for name, size in boxes.items():
        if type(size) is not int or size < 1:
            raise Refusal("bad_size", name=name)
    return Boxes(**boxes)
