"""How long a debrief takes. The speeds are assumptions, and were not measured in a class."""

from collections.abc import Iterable

from debrief.declarations.parts import Page, Reading, Task

#: Words a minute.
READING_SPEED = 140
WRITING_SPEED = 15
#: What a student writes for each line of a text box.
WORDS_A_LINE = 5
TAP_SECONDS = 5
TALK_SECONDS = 90
#: The heading, the buttons and the note on who reads an answer.
_FRAME_WORDS = 12


def words_in(*texts: str) -> int:
    return sum(len(text.split()) for text in texts)


def minutes(pages: Iterable[Page]) -> float:
    return sum(_FRAME_WORDS / READING_SPEED + sum(map(_minutes, page.parts)) for page in pages)


def _minutes(part: Task | Reading) -> float:
    if isinstance(part, Reading):
        return part.words / READING_SPEED
    read = words_in(part.prompt, part.hint, *part.choices.values())
    taps = part.choices or not part.lines
    seconds = TALK_SECONDS if part.kind == "talk" else TAP_SECONDS if taps else 0
    return read / READING_SPEED + part.lines * WORDS_A_LINE / WRITING_SPEED + seconds / 60
