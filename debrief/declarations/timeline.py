"""A game drawn along a line, on which a student picks a moment."""

from collections.abc import Sequence
from dataclasses import dataclass

from debrief.declarations.parts import Reading


@dataclass(frozen=True)
class Beat:
    """Bars above and below the line. One of 0 is drawn as a ring, and None leaves it out."""

    number: int
    label: str
    above: int | None = None
    below: int | None = None


def timeline(
    beats: Sequence[Beat], above: str, below: str, hint: str = "", stylesheet: str = ""
) -> tuple[dict[str, str], Reading] | None:
    """What a `Picture` returns. `above` and `below` name the two sides of the line."""
    if len(beats) < 2:
        return None
    longest = max(1, *(size or 0 for beat in beats for size in (beat.above, beat.below)))
    context = {"beats": beats, "sides": (above, below), "longest": longest, "hint": hint}
    drawing = Reading("debrief/reflection/timeline.html", context, stylesheet)
    return {str(beat.number): beat.label for beat in beats}, drawing
