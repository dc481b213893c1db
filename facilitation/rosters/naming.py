"""Putting a row's cells together as the name that somebody goes by."""

import re

from facilitation.rosters.columns import Columns, Layout, chosen_columns
from facilitation.rosters.names import bare, first_last, halves, is_whole, shouted_words
from facilitation.rosters.sheets import Row
from facilitation.rosters.vocabulary import fold, is_blank, part_named

#: Robert "Bobby" Smith, and Robert (Bobby) Smith.
_CALLED = re.compile(r'^[^"“„«(,]+ ["“„«(] ?(\w[\w-]+) ?["”“»)](?= \w)')


class Namer:
    def __init__(self, layout: Layout, columns: Columns, swapped: bool, official: bool) -> None:
        self.columns, self.swapped, self.official = columns, swapped, official
        values = layout.values(columns[0])
        part = part_named(layout.headings[columns[0]])
        self.surname_first = part == "reversed" or (
            sum(shouted_words(bare(value)) > 0 for value in values) * 2 > len(values)
        )
        #: The columns of the given and of the family names that are used in place of these.
        self.chosen = [
            [column for column in found if column not in columns]
            for found in chosen_columns(layout, columns)
        ]
        self.is_half = len(columns) == 1 and part in ("first", "last", "nickname", "usage")

    def name(self, row: Row) -> str:
        first, *rest = (bare(row[column]) for column in self.columns)
        if rest:
            given, family = first, " ".join(filter(None, rest))
        else:
            given, family = halves(first, surname_first=self.surname_first, swapped=self.swapped)
        name = self._as_listed(first, rest, given, family)
        if self.official:
            return name
        called, used = (_first_filled(row, columns) for columns in self.chosen)
        if not (called or used):
            return _CALLED.sub(lambda found: found[1] if found[1].istitle() else found[0], name)
        if self.is_half:
            return called or used
        if _includes(called, used or family):
            return first_last(called)
        parts = [called or given, used or family]
        return " ".join(reversed(parts) if rest and self.swapped else parts).strip()

    def _as_listed(self, first: str, rest: list[str], given: str, family: str) -> str:
        if rest:
            return (f"{family} {given}" if self.swapped else f"{given} {family}").strip()
        if self.swapped:
            return f"{given} {family}".strip()
        return first_last(first, surname_first=self.surname_first)


def _first_filled(row: Row, columns: list[int]) -> str:
    return next((name for at in columns if not is_blank(name := bare(row[at]))), "")


def _includes(called: str, family: str) -> bool:
    """A "preferred name" is a given name in one list, and a whole name in another."""
    words = {fold(word) for word in re.split(r"[ ,-]", called)} - {""}
    return is_whole(called) and any(fold(word) in words for word in re.split(r"[ -]", family))
