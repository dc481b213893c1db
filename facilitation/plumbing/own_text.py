"""What Peacetable itself says, in any of its languages, as its catalogues hold it."""

import re
from functools import cache
from pathlib import Path

from babel.messages.mofile import read_mo
from django.conf import settings

from facilitation.plumbing.folding import generous

_GAP = re.compile(r"%\((\w+)\)[sd]")
_WORD = re.compile(r"[^\W\d_]+")
#: With fewer signs of its own, a text with gaps would fit much that a teacher might type.
_LEAST_WORDING = 20
#: Beside English, the only language whose sentences everyday.py can read. The words of the others
#: would only let names through: "leo" and "lea" are Spanish.
_WEIGHED = "de"


def stretches(text: str) -> list[range]:
    """Where a stored text is ours: nowhere, or all of it but what was typed into its gaps."""
    # A session that follows a ready plan has the plan's title, and then a date.
    for whole in (text, text.partition(" · ")[0]):
        if whole in _texts():
            return [range(len(whole))]
    for frame in _frames():
        pieces, gaps = frame[::2], frame[1::2]
        if text.startswith(pieces[0]) and text.endswith(pieces[-1]):
            wording = "(.*?)".join(f"({re.escape(piece)})" for piece in pieces)
            if match := re.fullmatch(wording, text, re.DOTALL):
                return [
                    range(*match.span(number))
                    for number, part in enumerate(match.groups(), 1)
                    if number % 2 or _filled_by_us(gaps[number // 2 - 1], part)
                ]
    return []


def _filled_by_us(gap: str, words: str) -> bool:
    """The objector Owen is ours. A title is a teacher's, unless all of it is ours."""
    known = vocabulary().issuperset(_WORD.findall(generous(words)))
    return words in _texts() or (known and gap != "title")


def is_label(word: str) -> bool:
    """Whether the word by itself is one of our texts, as the name of a seat is."""
    return any(word in texts for texts in _catalogues(_WEIGHED))


@cache
def vocabulary() -> frozenset[str]:
    """Every word that we use in English or German, folded."""
    return frozenset(map(generous, _words()))


@cache
def small_words() -> frozenset[str]:
    """The words that we write with a small first letter, and that so are no names."""
    return frozenset(generous(word) for word in _words() if word.islower())


@cache
def proper_names() -> frozenset[tuple[str, str]]:
    """Neighbouring words of the names in our texts, folded: Percy Hall, the Red Lake."""
    # The first word of a sentence has its capital whatever it is.
    pairs = re.compile(r"(?<=[a-z,] )(?=([A-Z][a-z]+) ([A-Z][a-z]+)\b)")
    return frozenset(
        (first.lower(), second.lower())
        for text in _catalogues(_WEIGHED)[0]
        for first, second in pairs.findall(text)
    )


@cache
def _catalogues(locale: str = "*") -> tuple[set[str], set[str]]:
    """The English texts, and their translations."""
    english: set[str] = set()
    translated: set[str] = set()
    folders = map(Path, settings.LOCALE_PATHS)
    for path in (
        one for folder in folders for one in folder.glob(f"{locale}/LC_MESSAGES/django.mo")
    ):
        with path.open("rb") as file:
            for message in (one for one in read_mo(file) if one.id):
                for texts, forms in ((english, message.id), (translated, message.string or ())):
                    texts.update([forms] if isinstance(forms, str) else forms)
    return english, translated


@cache
def _texts() -> set[str]:
    return set.union(*_catalogues())


@cache
def _frames() -> list[list[str]]:
    """Each text with gaps, as its wording and the names of its gaps in turn."""
    frames = (_GAP.split(text) for text in sorted(_texts()) if _GAP.search(text))
    return [frame for frame in frames if sum(map(len, frame[::2])) >= _LEAST_WORDING]


def _words() -> set[str]:
    texts = set.union(*_catalogues(_WEIGHED))
    return {word for text in texts for word in _WORD.findall(_GAP.sub(" ", text))}
