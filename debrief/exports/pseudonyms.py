"""Replacing students' names with numbers, also inside what they typed."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from random import SystemRandom

from django.utils.translation import gettext as _

from facilitation.models import Student
from facilitation.tables.sitters import Names

#: Parts of names that are ordinary words, and that name nobody by themselves.
PARTICLES = {"al", "da", "de", "del", "den", "der", "di", "el", "la", "le", "the", "van", "von"}
#: From Thai upwards, scripts may put no space round a name.
FIRST_UNSPACED = "\u0e00"
UNSPACED = f"{FIRST_UNSPACED}-\u1cff\u2e80-\U0010ffff"
EDGE = rf"[^\W\d_{UNSPACED}]"


def _fold(sign: str) -> str:
    """One sign for one, so that places in the folded text are places in the original."""
    # Beyond Thai, a sign's parts are not accents: Hangul would keep only a first consonant.
    if sign >= FIRST_UNSPACED and re.match(f"[{UNSPACED}]", sign):
        return sign
    return "i" if sign == "ı" else unicodedata.normalize("NFD", sign.lower())[0]


def folded(text: str) -> str:
    return "".join(map(_fold, text))


class Pseudonyms:
    """Numbers are drawn afresh for each export, so the order of joining gives nobody away."""

    def __init__(self, students: Sequence[Student], roster: Iterable[str]) -> None:
        order = SystemRandom().sample(list(students), len(students))
        self.names = Names(
            (one.pk, one.label if one.is_computer else _("Student %(number)s") % {"number": number})
            for number, one in enumerate(order, 1)
        )
        self._stand_ins: dict[str, str] = {}
        anybody = _("a classmate")
        for student in students:
            if not student.is_computer:
                for form in _forms(student.name) | _forms(student.partner):
                    shared = form in self._stand_ins
                    self._stand_ins[form] = anybody if shared else self.names[student.pk]
        for name in roster:
            for form in _forms(name):
                self._stand_ins.setdefault(form, anybody)
        forms = "|".join(map(_pattern, sorted(self._stand_ins, key=len, reverse=True)))
        self._pattern = re.compile(forms or "(?!)")

    def scrub(self, text: str) -> str:
        pieces, end = [], 0
        for match in self._pattern.finditer(folded(text)):
            pieces += [text[end : match.start()], f"[{self._stand_ins[match[0]]}]"]
            end = match.end()
        return "".join([*pieces, text[end:]])


def _forms(name: str) -> set[str]:
    """A whole name, and each part of it that is more than an initial."""
    whole = folded(name)
    parts = {part for word in whole.split() for part in (word, *re.split(r"[-.,'’()]", word))}
    return {
        form
        for form in {whole, *(parts - PARTICLES)}
        if sum(map(str.isalpha, form)) > 1 or form >= FIRST_UNSPACED
    }


def _pattern(form: str) -> str:
    if re.search(f"[{UNSPACED}]", form):
        return re.escape(form)
    # The German genitive adds an s. After a short name that would catch ordinary words.
    ending = "s?" if len(form) > 2 else ""
    return f"(?<!{EDGE}){re.escape(form)}(?={ending}(?!{EDGE}))"
