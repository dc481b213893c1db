"""Bytes to text, for files that do not say how they are encoded."""

import codecs
import re

import charset_normalizer

from facilitation.rosters import problems
from facilitation.rosters.vocabulary import part_named

# UTF-32 comes first, because its little-endian mark begins with UTF-16's.
MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}

WESTERN = ("äöüßé", "àâçéèêëîïôœùûü", "áéíóúñüïàèòç", "áàâãçéêíóôõú", "àèéìòù", "æøåäöé", "šžé")
#: The accented letters that one name may combine, for each code page, likeliest first.
ALPHABETS = (
    ("cp1252", WESTERN),
    ("cp1254", ("çğıİöşüâî", *WESTERN)),
    ("cp1250", ("ąćęłńóśźż", "áäčďéěíĺľňóôřšťúůýž", "áéíóöőúüű", "ăâîşţ", "čćđšž", "äöüßë")),
    ("iso8859-2", ("ąćęłńóśźż", "áäčďéěíĺľňóôřšťúůýž")),
    ("cp1257", ("ąčęėįšųūž", "āčēģīķļņšūž")),
    ("cp1252", ("áðéíóúýþæö",)),
    ("mac-roman", WESTERN),
    ("cp850", WESTERN),
)
OTHER_SCRIPTS = ("cp1251", "cp1253", "cp1255", "cp1256", "cp932", "cp949", "gb18030", "cp950")
WORD = re.compile(r"(?:[A-Za-z]|[^\x00-\x7f\xa0‘’“”„–—•°º…€])+")
SAMPLE = 20_000


def decode(data: bytes) -> str:
    try:
        text = data.decode(_encoding(data))
    except UnicodeError:
        raise problems.UnreadableError(problems.NOT_TEXT) from None
    controls = len(re.findall(r"[\x01-\x08\x0e-\x19]", text))
    if text.startswith(("%PDF", "{\\rtf", "<!", "<?xml", "<html")) or controls > len(text) / 50:
        raise problems.UnreadableError(problems.NOT_TEXT)
    return text


def _encoding(data: bytes) -> str:
    for mark, encoding in MARKS.items():
        if data.startswith(mark):
            return encoding
    even, odd = data[::2].count(0), data[1::2].count(0)
    if abs(even - odd) > len(data) / 8:
        return "utf-16-be" if even > odd else "utf-16-le"
    try:
        data.decode()
    except UnicodeError:
        return _code_page(data)
    return "utf-8"


def _code_page(data: bytes) -> str:
    """A few names are too little for charset-normalizer to tell Latin code pages apart."""
    sample = data[:SAMPLE]
    for encoding in OTHER_SCRIPTS:
        cells = re.split(r"[,;\t\r\n]", sample.decode(encoding, "replace"))
        if any(part_named(cell) for cell in cells if len(cell) > 1 and not _has_latin(cell)):
            return encoding
    fits = [(_fit(sample.decode(page, "replace"), letters), page) for page, letters in ALPHABETS]
    fit, encoding = max(fits, key=lambda pair: pair[0])
    if fit >= 0.5:
        return encoding
    guess = charset_normalizer.from_bytes(data, cp_isolation=[*OTHER_SCRIPTS, "cp1252"]).best()
    return guess.encoding if guess else "cp1252"


def _has_latin(text: str) -> bool:
    return re.search("[A-Za-z]", text) is not None


def _fit(text: str, alphabets: tuple[str, ...]) -> float:
    """The share of accented words that some language could have spelled."""
    words = [word for word in WORD.findall(text) if not word.isascii()]
    known = [set(letters + letters.upper()) for letters in alphabets]
    good = [
        word
        for word in words
        if _has_latin(word)
        and (word.isupper() or all(letter.isascii() or letter.islower() for letter in word[1:]))
        and any({letter for letter in word if not letter.isascii()} <= one for one in known)
    ]
    return len(good) / len(words) if words else 1
