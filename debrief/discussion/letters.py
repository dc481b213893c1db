"""An answer in the spotlight. A long one is parted over slides, and never set in small print."""

import re
import unicodedata
from collections.abc import Iterator, Sequence

from django.utils.text import Truncator
from django.utils.translation import gettext as _

from debrief.declarations.slide import Slide
from debrief.discussion import asked
from debrief.models import Answer

# In the slide's em, as slides.css sets them. The room leaves a line for the author's name.
_ROOM, _WIDTH, _GAP = 25.0, 56.0, 0.9
_PROMPT, _MARKED, _USUAL, _LARGE = 1.3, 1.6, 1.9, 2.8
_LEADING = 1.25
#: Of the prompt and of the marked line. It always leaves room for some of the answer.
_MOST_CHARACTERS = 320

_PIECE = re.compile(r"\n|[^\S\n]*\S{1,20}")
_SENTENCE_END = re.compile(r"[.!?…。][\"”“’»«)]*$|\n")


def slides(key: str, answer: Answer, author: str) -> Iterator[Slide]:
    """The first has the prompt, and each has the line that the student marked."""
    prompt, marked = (
        Truncator(" ".join(text.split())).chars(_MOST_CHARACTERS)
        for text in (asked.in_spotlight(answer), answer.choice_label)
    )
    words = re.sub(r"[^\S\n]+", " ", re.sub(r"\s*\n\s*", "\n", answer.text))
    room = _ROOM - _height(marked, _MARKED)
    first_room = room - _height(prompt, _PROMPT)
    pages = list(_pages(words, first_room, room)) or [""]
    title = _("One of us wrote") if words else _("One of us marked this line")
    for number, page in enumerate(pages, 1):
        context = {
            "prompt": prompt if number == 1 else "",
            "marked": marked,
            "words": page,
            "large": len(pages) == 1 and _height(page, _LARGE) <= first_room,
            "author": author,
        }
        yield Slide(
            key if number == 1 else f"{key}-{number}",
            title if len(pages) == 1 else f"{title} ({number}/{len(pages)})",
            _("Who sees it the same way? Who sees it differently?"),
            "spotlight.html",
            context,
            nameable=True,
        )


def passage(
    key: str, title: str, question: str, paragraphs: Sequence[str], origin: str
) -> Iterator[Slide]:
    """Any text to read aloud, with a line that says where it comes from."""
    room = _ROOM - _height(origin, _PROMPT)
    pages = [page for words in paragraphs for page in _pages(words, room, room)]
    for number, page in enumerate(pages, 1):
        yield Slide(
            key if number == 1 else f"{key}-{number}",
            title if len(pages) == 1 else f"{title} ({number}/{len(pages)})",
            question if number == len(pages) else _("Read it aloud."),
            "passage.html",
            {"words": page, "origin": origin, "large": _height(page, _LARGE) <= room},
        )


def _pages(words: str, first_room: float, room: float) -> Iterator[str]:
    """A page ends with a sentence, unless that would leave it half empty."""
    pieces, left = _PIECE.findall(words), first_room
    while pieces:
        lines = max(1, int((left - _GAP) / (_USUAL * _LEADING)))
        end = sum(line <= lines for line in _line_numbers(pieces, _USUAL))
        if end < len(pieces):
            stops = (at for at in range(end, end // 2, -1) if _SENTENCE_END.search(pieces[at - 1]))
            end = next(stops, end)
        if page := "".join(pieces[:end]).strip():
            yield page
        pieces, left = pieces[end:], room


def _height(text: str, size: float) -> float:
    lines = max(_line_numbers(_PIECE.findall(text), size), default=0)
    return lines * size * _LEADING + _GAP if lines else 0


def _line_numbers(pieces: list[str], size: float) -> Iterator[int]:
    line, used = 1, 0.0
    for piece in pieces:
        width = size * sum(map(_width, piece))
        if used and used + width > _WIDTH and piece != "\n":
            line, used = line + 1, 0
        yield line
        line, used = (line + 1, 0) if piece == "\n" else (line, used + width)


def _width(character: str) -> float:
    """Generous, since the projector's fonts are not known."""
    if unicodedata.east_asian_width(character) in "WF":
        return 1.3
    if character in "MW@%…—":
        return 1.1
    if character in " iljtfr.,;:!'’":
        return 0.4
    if character in "mw" or character.isupper() or ord(character) > 0x24F:
        return 0.95
    return 0.65
