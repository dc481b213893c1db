"""Narrowing rows to those that hold what was typed into a search box."""

import re
from typing import TypeVar

from django.db import connection
from django.db.models import BinaryField, Model, Q, QuerySet
from django.db.models.functions import Cast, Length
from django.db.models.lookups import LessThan

from facilitation.plumbing.folding import core, pattern

_QUOTES = '"“”„‟«»'
#: A phrase between any keyboard's quotation marks, the last of which may be missing, or a word.
_TERM = re.compile(rf"[{_QUOTES}]([^{_QUOTES}]*)[{_QUOTES}]?|([^\s{_QUOTES}]+)")
_Row = TypeVar("_Row", bound=Model)


def terms(words: str) -> list[str]:
    return ["".join(groups) for groups in _TERM.findall(words)]


def holding(rows: QuerySet[_Row], field: str, words: str) -> QuerySet[_Row]:
    """Those with every word and quoted phrase, however a keyboard spelt it."""
    for term in terms(words):
        if connection.vendor == "sqlite":
            # There each match is a call to Python, which most texts in plain ASCII can be spared.
            beyond_ascii = Q(LessThan(Length(field), Length(Cast(field, BinaryField()))))
            rows = rows.filter(Q(**{f"{field}__icontains": core(term)}) | beyond_ascii)
        rows = rows.filter(**{f"{field}__regex": pattern(term)})
    return rows
