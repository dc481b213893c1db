"""Where in a sheet the names stand."""

import re
from collections import defaultdict
from dataclasses import dataclass
from itertools import permutations, product

from facilitation.rosters import roles
from facilitation.rosters.names import is_whole, looks_like_name
from facilitation.rosters.sheets import TOP_ROWS, Row, Sheet
from facilitation.rosters.vocabulary import (
    ALSO_SURNAMES,
    Part,
    fold,
    is_blank,
    is_official,
    is_one_of,
    part_named,
)

Columns = tuple[int, ...]
_Parts = defaultdict[Part, list[int]]
_CHOSEN: tuple[tuple[Part, Part], ...] = (("first", "nickname"), ("last", "usage"))
MAX_CHOICES = 8
#: How many rows may compete to be the headings.
NEARBY_ROWS = 8
NO_HEADINGS = Row(0, ())


@dataclass(frozen=True)
class Layout:
    """`body` are the rows that may hold students; the rest stand before or after the list."""

    headings: Row
    body: tuple[Row, ...]

    def values(self, column: int) -> list[str]:
        return [row[column] for row in self.body if row[column]]

    def headed(self, words: frozenset[str]) -> list[int]:
        return [index for index, cell in enumerate(self.headings.cells) if is_one_of(cell, words)]

    def used(self) -> list[int]:
        width = max((len(row.cells) for row in self.body), default=0)
        return [column for column in range(width) if self.values(column)]

    def role_columns(self) -> list[int]:
        headed = self.headed(roles.ROLE)
        return [at for at in self.used() if at in headed or self._holds_roles(at)]

    def _holds_roles(self, column: int) -> bool:
        values = [row[column] for row in self.body if row[column] and len(row.filled) > 1]
        # Under "Support" or "Collected by", an aide or a parent says nothing of who the child is.
        telling = not self.headings.cells or any(fold(one) in roles.STUDENT for one in values)
        return telling and sum(map(roles.is_role, values)) * 2 > len(values)

    def status_columns(self) -> list[int]:
        if self.headings.cells:
            return self.headed(roles.STATUS | roles.ROLE)
        return [at for at in self.used()[1:] if self._holds_statuses(at)]

    def _holds_statuses(self, column: int) -> bool:
        values = self.values(column)
        known = sum(roles.says_gone(value) or fold(value) in roles.HERE for value in values)
        return known * 2 > len(values)


def layout_of(sheet: Sheet) -> Layout:
    rows = sheet.rows
    top = rows[:TOP_ROWS]
    headed = [at for at, row in enumerate(top) if _parts(row) and not _gives_a_role(top, row)]
    if not headed or _a_name_after_all(rows, headed[0]):
        if _has_unknown_headings(rows):
            return Layout(rows[0], rows[1:])
        return Layout(NO_HEADINGS, rows)
    # Export details ("Name: 9b") or group titles ("Student") may stand above the true headings.
    headed = [at for at in headed[:NEARBY_ROWS] if _heads_names(_below(rows, at))] or headed
    end = min(headed[0] + NEARBY_ROWS, _section_end(rows, headed[0]))
    nearby = [at for at in headed if at < end]
    return _below(rows, max(nearby, key=lambda i: (len(_parts(rows[i])), len(rows[i].filled))))


def _gives_a_role(rows: tuple[Row, ...], row: Row) -> bool:
    """Beside a name, "Student" says what that person is. Below staff, it starts a section."""
    named = [column for column, cell in enumerate(row.cells) if cell and part_named(cell)]
    if not all(roles.is_role(row[column]) for column in named):
        return False
    if len(row.filled) == 1:
        above = rows[: rows.index(row)]
        return any(roles.says_staff(one.filled[0]) and len(one.filled) == 1 for one in above)
    others = [one[named[0]] for one in rows if one is not row and one[named[0]]]
    in_role_column = sum(map(roles.is_role, others)) * 2 >= len(others) > 0
    return in_role_column or any(re.search(r"\w@\w", cell) for cell in row.cells)


def _below(rows: tuple[Row, ...], at: int) -> Layout:
    return Layout(rows[at], rows[at + 1 : _section_end(rows, at)])


def _heads_names(layout: Layout) -> bool:
    headings = enumerate(layout.headings.cells)
    return any(
        part_named(cell)
        and _holds_names(layout, column)
        and not all(map(part_named, layout.values(column)))
        for column, cell in headings
    )


def _parts(row: Row) -> set[Part]:
    return {part for cell in row.filled if (part := part_named(cell))}


def _a_name_after_all(rows: tuple[Row, ...], at: int) -> bool:
    """Far down a list without headings, "Child" or "Nimi" is somebody."""
    alike = [
        row
        for row in rows[:at]
        if list(map(looks_like_name, row.filled)) == list(map(looks_like_name, rows[at].filled))
    ]
    enough = 1 if ALSO_SURNAMES.intersection(map(fold, rows[at].filled)) else 3
    return len(alike) == at >= enough and len(_parts(rows[at])) == 1


def _has_unknown_headings(rows: tuple[Row, ...]) -> bool:
    """Words above a column of numbers or addresses are headings, whatever their language."""
    top, rest = rows[0], rows[1:]
    return len(rest) > 1 and any(
        re.fullmatch(r"[^\d@]+", cell)
        and not is_blank(cell)
        and not roles.is_role(cell)
        and not any(map(looks_like_name, (r[column] for r in rest)))
        and all(re.search(r"[\d@]", row[column]) for row in rest)
        for column, cell in enumerate(top.cells)
    )


def _section_end(rows: tuple[Row, ...], start: int) -> int:
    """A table ends where a gap and a title lead to other headings. The same ones continue it."""
    for index in range(start + 2, len(rows)):
        row, before = rows[index], rows[index - 1]
        after_gap = len(before.filled) == 1 and before.line > rows[index - 2].line + 1
        numbered = any(re.match(r"\d+\. ", cell) for cell in before.filled)
        if (after_gap or numbered) and _are_other_headings(row, rows[start]):
            return index - 1
    return len(rows)


def _are_other_headings(row: Row, headings: Row) -> bool:
    numbers = any(re.search(r"[\d@]", cell) for cell in row.filled[:2])
    return len(row.filled) > 1 and not numbers and row.cells != headings.cells and bool(_parts(row))


def by_heading(layout: Layout) -> list[Columns]:
    """Each way that the headings allow of putting a name together, first name first."""
    found = _headed_parts(layout)
    return (_in_halves(layout, found) or _in_one_column(layout, found))[:MAX_CHOICES]


def chosen_columns(layout: Layout, columns: Columns) -> tuple[list[int], list[int]]:
    """Where the given and the family names stand that people go by, in place of `columns`."""
    found = _headed_parts(layout)
    parts = [part_named(layout.headings[column]) for column in columns]
    if not any(parts):
        return [], []
    has_given, has_family = (
        parts not in (["last"], ["usage"]),
        parts not in (["first"], ["nickname"]),
    )
    return found["nickname"] * has_given, found["usage"] * has_family


def _headed_parts(layout: Layout) -> _Parts:
    found: _Parts = defaultdict(list)
    for column, heading in enumerate(layout.headings.cells):
        if (part := part_named(heading)) and any(map(fold, layout.values(column))):
            found[part].append(column)
    # Beside a "Legal surname", the plain "Surname" is the one in use.
    for part, chosen in _CHOSEN:
        if official := [at for at in found[part] if is_official(layout.headings[at])]:
            found[chosen] += [at for at in found[part] if at not in official]
            found[part] = official
    return found


def _in_halves(layout: Layout, found: _Parts) -> list[Columns]:
    """A plain "Name" is whichever half the other headings leave, unless it holds both."""
    first, last = found["first"], found["last"]
    other = first or last or found["nickname"] or found["usage"]
    plain = [at for at in found["name"] if _holds_names(layout, at)]
    if not other or _contains(layout, plain, other[0]):
        plain = []
    if first:
        last = last or plain or found["usage"]
    elif last:
        first = plain or found["nickname"]
    elif plain and _mostly_halves(layout, plain[0]) and _is_full(layout, other[0]):
        first, last = (other, plain) if found["nickname"] else (plain, other)
    elif not (plain or found["name"] or found["full"] or found["reversed"]):
        first, last = found["nickname"], found["usage"]
    # "Prénom 2" and "Prénom 3" are middle names, and "Apellido 2" is a second surname.
    first = [at for at in first if not _is_further(layout, at)] or first
    after = found["second_last"] or [at for at in last[1:] if _is_further(layout, at)]
    last = [at for at in last if at not in after]
    pairs = zip(first, last, strict=True) if len(first) == len(last) else product(first, last)
    return [(one, *found["particle"][:1], two, *after) for one, two in pairs]


def _in_one_column(layout: Layout, found: _Parts) -> list[Columns]:
    plain = [column for column in found["name"] if _holds_names(layout, column)]
    whole = [*found["full"], *found["reversed"]]
    whole = [column for column in whole if _holds_names(layout, column)] or whole * (not plain)
    if whole or plain:
        return [(column,) for column in (*whole, *plain)]
    first, last = found["first"] or found["nickname"], found["last"] or found["usage"]
    # The other half of each name may stand under a heading that is not known.
    others = [one for one in _name_columns(layout) if not part_named(layout.headings[one])]
    single = [(column,) for column in first or last or found["name"]]
    return [*product(first, others), *product(others, last), *single]


def _is_further(layout: Layout, column: int) -> bool:
    return re.search(r"[2-9]$", layout.headings[column]) is not None


def _is_full(layout: Layout, column: int) -> bool:
    return len(layout.values(column)) * 2 > len(layout.body)


def _mostly_halves(layout: Layout, column: int) -> bool:
    values = layout.values(column)
    return sum(map(is_whole, values)) * 2 <= len(values)


def _contains(layout: Layout, wholes: list[int], part: int) -> bool:
    return any(
        all(row[part] in row[whole] for row in layout.body if row[whole]) for whole in wholes
    )


def _holds_names(layout: Layout, column: int) -> bool:
    values = layout.values(column)
    return sum(map(looks_like_name, values)) * 2 > len(values)


def by_content(layout: Layout) -> list[Columns]:
    """The columns that could hold names, and the first few in pairs."""
    if len(used := layout.used()) == 1:
        return [(used[0],)]
    columns = _name_columns(layout)
    return [*permutations(columns[:3], 2), *((column,) for column in columns[:MAX_CHOICES])]


def _name_columns(layout: Layout) -> list[int]:
    taken = {*layout.role_columns(), *layout.status_columns()}
    return [
        column
        for column in layout.used()
        if column not in taken
        and _holds_names(layout, column)
        and len(set(layout.values(column))) * 3 > len(layout.body)
    ]
