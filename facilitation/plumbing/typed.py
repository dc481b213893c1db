"""Typed text, made fit to store without changing what it says."""

import re
import unicodedata

from facilitation.plumbing.refusals import Refused

# Databases, XML and UTF-8 each reject some of these. Overrides would reorder a whole line.
_UNFIT = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff\u202d\u202e]")


def fit(text: str) -> str:
    """Without the characters that some file or database would reject."""
    return _UNFIT.sub("", text)


def clean(text: str, most: int) -> str:
    """The text without control characters or outer space. Refuses more than `most` characters."""
    text = unicodedata.normalize("NFC", fit(text)).strip()
    if len(text) > most:
        raise Refused("too_long", most=most)
    return text


def one_line(text: str, most: int) -> str:
    return clean(" ".join(text.split()), most)
