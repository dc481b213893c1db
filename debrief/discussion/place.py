"""Where the discussion stands in the slides, also when the slide that it was on has gone."""

from collections.abc import Sequence
from dataclasses import dataclass

from debrief.declarations.slide import Slide

#: How the keys begin that follow the game's own slides, in order.
_SECTIONS = ("voice", "agreed", "answer", "opinion")


@dataclass(frozen=True)
class Place:
    before: Slide | None
    slide: Slide | None
    after: Slide | None

    @classmethod
    def of(cls, slides: Sequence[Slide], key: str) -> "Place":
        by_number = dict(enumerate(slides))
        for at, slide in by_number.items():
            if slide.key == key:
                return cls(by_number.get(at - 1), slide, by_number.get(at + 1))
        gap = sum(_rank(slide.key) < _rank(key) for slide in slides)
        return cls(by_number.get(gap - 1), None, by_number.get(gap))


def _rank(key: str) -> tuple[int, ...]:
    section, *numbers = key.split("-")
    if section not in _SECTIONS:
        return ()
    return _SECTIONS.index(section), *(int(number) for number in numbers if number.isdecimal())
