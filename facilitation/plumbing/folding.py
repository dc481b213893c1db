"""When two spellings count as the same: strictly for people, generously for finding words."""

import re
import unicodedata

_APOSTROPHES = str.maketrans(dict.fromkeys("’‘‛ʼʻ`´′＇", "'"))


def strict(name: str) -> str:
    """For telling people apart. Only case, apostrophes and spacing give way: Joe is never Jo."""
    # Unlike casefold, this keeps Strauß apart from Strauss. Final sigma is only a case of sigma.
    lower = name.translate(_APOSTROPHES).replace("İ", "i").lower().replace("ς", "σ")
    return re.sub(r"\s+", " ", unicodedata.normalize("NFC", lower)).strip()
