"""Sending a whole screen by sending only what is new in it."""

from itertools import compress, count
from operator import ne

from facilitation.plumbing.drawing import CUT

#: New HTML, or [first, count]: a run of the parts that the device already has.
Piece = str | list[int]

_CUT = str(CUT)


class Parts:
    """Remembers the hashes of the parts that one device has."""

    def __init__(self) -> None:
        self.hashes: list[int] = []

    def update(self, html: str) -> list[Piece] | None:
        """The pieces that make up the new screen, or None if nothing changed."""
        # Markup's own split would wrap every part, and no encoder takes those.
        parts = str.__str__(html).split(_CUT)
        old, new = self.hashes, list(map(hash, parts))
        if new == old:
            return None
        self.hashes = new
        pieces: list[Piece] = []
        had, at = set(old), 0
        while at < len(new):
            if new[at] in had:
                first = old.index(new[at])
                pieces.append([first, length := _alike(old[first:], new[at:])])
                at += length
            else:
                pieces.append(parts[at])
                at += 1
        return pieces


def _alike(one: list[int], other: list[int]) -> int:
    """How far the two lists begin in the same way."""
    return next(compress(count(), map(ne, one, other)), min(len(one), len(other)))
