"""Sending a whole screen by sending only what is new in it."""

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
        places = {digest: place for place, digest in enumerate(old)}
        pieces: list[Piece] = []
        run: list[int] = []
        for part, digest in zip(parts, new, strict=True):
            if run and (following := run[0] + run[1]) < len(old) and old[following] == digest:
                run[1] += 1
            elif digest in places:
                pieces.append(run := [places[digest], 1])
            else:
                run = []
                pieces.append(part)
        return pieces
