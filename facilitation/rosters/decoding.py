"""Bytes to text, for files that do not say how they are encoded."""

import locale

import chardet

from facilitation.rosters import problems
from games.words import N_

UNICODE = (
    *("ascii", "utf-8", "utf-8-sig"),
    *("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
)
#: With Windows-1250 among these, French lists are often misread.
_DETECTED = (*(f"cp{page}" for page in range(1251, 1257)), "cp932", "cp949", "gb18030")
#: What a teacher can choose from, where the detector is wrong.
OFFERED = {
    "cp1252": N_("Western European (Windows-1252)"),
    "cp1250": N_("Central European (Windows-1250)"),
    "cp1254": N_("Turkish (Windows-1254)"),
    "cp1257": N_("Baltic (Windows-1257)"),
    "mac-roman": N_("Western European (Mac)"),
    "cp850": N_("Western European (DOS)"),
    "iso8859-2": N_("Central European (ISO 8859-2)"),
    "cp1251": N_("Cyrillic (Windows-1251)"),
    "cp1253": N_("Greek (Windows-1253)"),
    "cp1255": N_("Hebrew (Windows-1255)"),
    "cp1256": N_("Arabic (Windows-1256)"),
    "cp1258": N_("Vietnamese (Windows-1258)"),
    "cp874": N_("Thai (Windows-874)"),
    "cp932": N_("Japanese (Shift JIS)"),
    "cp949": N_("Korean (Windows-949)"),
    "gb18030": N_("Simplified Chinese (GB 18030)"),
    "cp950": N_("Traditional Chinese (Big5)"),
}


def encoding_of(data: bytes) -> str:
    # The computer's own code page is the one that its Excel writes.
    candidates = (*UNICODE, *_DETECTED, locale.getencoding())
    found = chardet.detect(
        data, include_encodings=candidates, max_bytes=len(data) + 1, compat_names=False
    )
    if found["encoding"] is None:
        raise problems.UnreadableError(problems.NOT_TEXT)
    return found["encoding"]


def decode(data: bytes, encoding: str = "") -> str:
    encoding = encoding or encoding_of(data)
    try:
        return data.decode(encoding)
    except UnicodeError:
        raise problems.UnreadableError(problems.WRONG_ENCODING, encoding=encoding) from None
