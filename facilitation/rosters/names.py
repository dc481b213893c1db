"""One cell's text as a person's name."""

import html
import re
import unicodedata

from facilitation.rosters import roles
from facilitation.rosters.vocabulary import LABELS, PARTICLES, fold

LIST_MARK = re.compile(r"^(?:[(#]?\d{1,3}(?:[.):]+\s*|\s+(?:[-–]\s+)?)|[-*•·–]\s+|•)(?=\D)")
ADDRESS = re.compile(r"[<(\[]?[^\s<(\[,;]+@[^\s>)\],;]+[>)\]]?")
NUMBERS = re.compile(r"\(?\b(?:\d{1,4}[./-]\d{1,2}[./-]\d{1,4}|\d{4,})\b\)?")
BRACKETS = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
_AFTERWORD = re.compile(r"(?: [-–] |, )([^,–()]+)$")
SUFFIX = re.compile(r"(?:Jr|Sr|II|III|IV)\.?")
MARKUP = re.compile(r"\x1b\[[\d;]*m|</?[a-z]+ ?/?>|\*\*")
#: Persian and Indic names need the joiners. Other invisible characters only mislead.
JOINERS = "\u200c\u200d"
LONGEST_CELL = 300


def tidy(cell: str) -> str:
    text = MARKUP.sub("", html.unescape(cell.strip()[:LONGEST_CELL])).replace("’", "'")
    text = re.sub("[！-～]+", lambda wide: unicodedata.normalize("NFKC", wide[0]), text)
    visible = (c for c in " ".join(text.split()) if c.isprintable() or c in JOINERS)
    return unicodedata.normalize("NFC", "".join(visible).strip())


def bare(cell: str) -> str:
    """Without a list's numbering, and without an address, a date or a label beside the name."""
    text = BRACKETS.sub(_unless_a_label, ADDRESS.sub("", LIST_MARK.sub("", _bracketed(cell))))
    return " ".join(NUMBERS.sub("", text).split()).strip(" ,;-–")


def _bracketed(cell: str) -> str:
    """Makes "Pat Doe - teacher" read like "Pat Doe (teacher)"."""
    found = _AFTERWORD.search(cell)
    if found and " " in cell[: found.start()] and _is_standing(found[1]):
        return f"{cell[: found.start()]} ({found[1]})"
    return cell


def _is_standing(label: str) -> bool:
    return roles.is_role(label) or roles.says_gone(label)


def _unless_a_label(match: re.Match[str]) -> str:
    is_label = fold(match[1]) in LABELS or any(map(_is_standing, match[1].split(",")))
    return "" if is_label or re.search(r"[\d/]", match[1]) else match[0]


def _labels(cell: str) -> list[str]:
    return [word for label in BRACKETS.findall(_bracketed(cell)) for word in label.split(",")]


def marked_as_staff(cell: str) -> bool:
    return any(map(roles.says_staff, _labels(cell)))


def marked_as_gone(cell: str) -> bool:
    return any(map(roles.says_gone, _labels(cell)))


def has_honorific(name: str) -> bool:
    first, _, rest = name.partition(" ")
    return bool(rest) and fold(first) in roles.HONORIFICS and first.istitle() and "," not in first


def is_whole(name: str) -> bool:
    """More than a given name or a surname. Chinese and Korean names need no space for that."""
    words = [fold(word) for word in bare(name).split() if not SUFFIX.fullmatch(word)]
    is_wide = any(unicodedata.east_asian_width(letter) == "W" for letter in name)
    return is_wide or sum(word not in PARTICLES for word in words if word) > 1


def looks_like_name(cell: str) -> bool:
    name = bare(cell)
    return len(fold(name)) > name.isascii() and not re.search(r"[\d:=_/]", name)


def first_last(name: str, *, surname_first: bool = False) -> str:
    """Turns "Lee, Sam" round, and with `surname_first` also "Lee Sam" and "DE LA PEÑA José"."""
    pieces = [piece.strip() for piece in name.split(",") if piece.strip()]
    suffixes = [piece for piece in pieces[1:] if SUFFIX.fullmatch(piece)]
    pieces = [piece for piece in pieces if piece not in suffixes]
    if len(pieces) == 1 and surname_first:
        words = pieces[0].split()
        particles = next((place for place, word in enumerate(words) if not word.islower()), 0)
        cut = shouted_words(pieces[0]) or (particles + 1 if particles or len(words) == 2 else 0)
        pieces = [" ".join(words[:cut]), " ".join(words[cut:])]
    return " ".join(filter(None, [*pieces[1:], *pieces[:1], *suffixes]))


def halves(name: str, *, surname_first: bool = False, swapped: bool = False) -> tuple[str, str]:
    """The given and the family names. With `swapped` they stand the other way than it seems."""
    if "," in name:
        family, _, given = (piece.strip() for piece in name.partition(","))
        return (family, given) if swapped else (given, family)
    words = name.split()
    if surname_first == swapped:
        return " ".join(words[:1]), " ".join(words[1:])
    particles = next((at for at, word in enumerate(words) if fold(word) not in PARTICLES), 0)
    cut = shouted_words(name) or particles + 1
    return " ".join(words[cut:]), " ".join(words[:cut])


def shouted_words(name: str) -> int:
    """How many words in capitals lead a name that goes on in small letters, as surnames may."""
    words = name.split()
    count = next((at for at, word in enumerate(words) if not word.isupper() or "." in word), 0)
    return count if len(fold("".join(words[:count]))) > 2 else 0
