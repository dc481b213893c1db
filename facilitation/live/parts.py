"""Sending a whole screen by sending only what is new in it."""

from itertools import compress, count
from operator import ne

from facilitation.plumbing.drawing import CUT

#: New HTML, or [first, count]: a run of the parts that the device already has.
Piece = str | list[int]

_EMPTY = hash("")


class Parts:
    """Remembers the hashes of the parts that one device has."""

    def __init__(self) -> None:
        self.hashes: list[int] = []
        #: Those of each section's parts, by its own hash, which a cached string already knows.
        self._sections: dict[int, list[int]] = {}

    def update(self, html: str | list[str]) -> list[Piece] | None:
        """The pieces that make up the new screen, or None if nothing changed.

        Of a screen that comes in sections, only the new ones are cut up.
        """
        old, known = self.hashes, self._sections
        new = self.hashes = []
        sections = self._sections = {}
        texts = {_EMPTY: ""}
        for section in [html] if isinstance(html, str) else html:
            if (hashes := known.get(digest := hash(section))) is None:
                # Markup's own split would wrap every part, and no encoder takes those.
                parts = list(filter(None, str.__str__(section).split(CUT)))
                hashes = list(map(hash, parts))
                texts.update(zip(hashes, parts, strict=True))
            sections[digest] = hashes
            new += hashes
        if not new:
            new.append(_EMPTY)
        if new == old:
            return None
        pieces: list[Piece] = []
        had, at = set(old), 0
        while at < len(new):
            if new[at] in had:
                first = old.index(new[at])
                pieces.append([first, length := _alike(old[first:], new[at:])])
                at += length
            else:
                pieces.append(texts[new[at]])
                at += 1
        return pieces


def _alike(one: list[int], other: list[int]) -> int:
    """How far the two lists begin in the same way."""
    return next(compress(count(), map(ne, one, other)), min(len(one), len(other)))
