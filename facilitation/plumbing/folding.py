"""When two spellings count as the same: strictly for people, generously for finding words."""

import re
import unicodedata
from collections import defaultdict
from functools import cache, lru_cache

_APOSTROPHES = str.maketrans(dict.fromkeys("’‘‛ʼʻ`´′＇\u1ffd", "'"))
#: Accents, the optional marks of Hebrew and Arabic, and the stroke that stretches an Arabic word.
#: In other scripts a mark is part of a letter.
ACCENTS = "\u0300-\u036f\u05b0-\u05bc\u05c1\u05c2\u0610-\u061a\u0640\u064b-\u065f\u0670"
_ACCENTED = re.compile(f"[{ACCENTS}]")
#: Without the iota that stands under a Greek vowel, which `generous` turns into a letter.
_POINTS = ACCENTS.replace("\u0300-", "\u0300-\u0344\u0346-")
#: Letters that Unicode does not take apart into a letter and an accent.
_PLAIN = str.maketrans(
    dict(zip("ıłøđðħŧ\u0671", "iloddht\u0627", strict=True)) | {"æ": "ae", "œ": "oe", "þ": "th"}
)
#: Letters that a keyboard without them spells with two.
_SPELT_OUT = {"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa"}
#: From this length Mueller is also Muller. Below it, a poet would be a pot.
_LONG_WORD = 6
#: The Latin, Greek, Cyrillic and Arabic letters, and the signs that pass for an apostrophe.
_SIGNS = (range(0x20, 0x530), range(0x620, 0x6D4), range(0x1E00, 0x2033), range(0xFF07, 0xFF08))


def strict(name: str) -> str:
    """For telling people apart. Only case, apostrophes and spacing give way: Joe is never Jo."""
    if name.isascii():
        return " ".join(name.replace("`", "'").lower().split())
    # Unlike casefold, this keeps Strauß apart from Strauss. Final sigma is only a case of sigma.
    lower = name.translate(_APOSTROPHES).replace("İ", "i").lower().replace("ς", "σ")
    return re.sub(r"\s+", " ", unicodedata.normalize("NFC", lower)).strip()


def generous(text: str) -> str:
    """Without case or accents, and with one kind of apostrophe."""
    apart = unicodedata.normalize("NFKD", text.translate(_APOSTROPHES)).casefold()
    return unicodedata.normalize("NFC", _ACCENTED.sub("", apart).translate(_PLAIN))


def spellings(word: str) -> set[str]:
    """Two words are the same, generously, if they have one of these in common."""
    lower = unicodedata.normalize("NFC", word).lower()
    short, long = generous(lower), generous(lower.translate(str.maketrans(_SPELT_OUT)))
    shortest = re.sub(r"(?<=[aou])e(?=\w)", "", short)
    return {short, long, shortest} if len(shortest) >= _LONG_WORD else {short, long}


def pattern(phrase: str) -> str:
    """A regular expression for the phrase in any spelling, which PostgreSQL reads as Python does.

    It needs no flag and no folded copy of the text, so a database can run it on what it holds.
    """
    return r"\s+".join(
        f"(?:{'|'.join(sorted(map(_word_pattern, spellings(word))))})" for word in phrase.split()
    )


def core(phrase: str) -> str:
    """The longest stretch that all the phrase's spellings in ASCII have, but for case."""
    return max(re.split(r"\s|(?<=[aou])[ae]*", generous(phrase)), key=len)


def skeletons(text: str) -> list[str]:
    """Its words, worn down so far that where a `pattern` matches, each is part of the text's."""
    signs = re.sub(r"[^\w\s]", "", unicodedata.normalize("NFD", generous(text)))
    # An e at the start of what was typed may be the second half of an umlaut.
    return [word.lstrip("e") for word in re.sub("(?<=a)[ae]+|(?<=[ou])e+", "", signs).split()]


def _word_pattern(word: str) -> str:
    pieces = []
    long = len(word) >= _LONG_WORD
    for match in re.finditer(r"sss|ss|[aou]e|aa|th|.", word):
        piece = _piece_pattern(match[0])
        if long and match[0] in "aou" and match.end() < len(word):
            piece += "[eE]?"
        pieces.append(piece)
    return "".join(pieces)


@lru_cache(maxsize=1000)
def _piece_pattern(piece: str) -> str:
    signs = {*_signs_by_spelling().get(piece, ())}
    if len(piece) == 1:
        signs |= {sign for sign in (piece, piece.upper()) if len(sign) == 1}
        # A point in Hebrew or Arabic stays a sign of its own, where an accent joins its letter.
        points = f"[{_POINTS}]*" if unicodedata.bidirectional(piece) in ("R", "AL") else ""
        return _one_of(signs) + points
    ways = {_piece_pattern(piece[:at]) + _piece_pattern(piece[at:]) for at in range(1, len(piece))}
    return f"(?:{'|'.join(sorted(ways | {_one_of(signs)} if signs else ways))})"


def _one_of(signs: set[str]) -> str:
    return f"[{re.escape(''.join(sorted(signs)))}]"


@cache
def _signs_by_spelling() -> dict[str, list[str]]:
    signs = defaultdict(list)
    for sign in (chr(code) for codes in _SIGNS for code in codes):
        for spelling in spellings(sign):
            signs[spelling].append(sign)
    return signs
