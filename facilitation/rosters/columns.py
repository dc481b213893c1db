"""Where in a sheet the names stand."""

import re
from dataclasses import dataclass
from itertools import permutations, product

from facilitation.rosters.names import looks_like_name
from facilitation.rosters.sheets import TOP_ROWS, Row, Sheet
from facilitation.rosters.vocabulary import ALSO_SURNAMES, ROLE, Part, fold, part_named

Columns = tuple[int, ...]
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
        return [index for index, cell in enumerate(self.headings.cells) if fold(cell) in words]


def layout_of(sheet: Sheet) -> Layout:
    rows = sheet.rows
    headed = [index for index, row in enumerate(rows[:TOP_ROWS]) if _parts(row)]
    if not headed or _a_name_after_all(rows, headed[0]):
        if _has_unknown_headings(rows):
            return Layout(rows[0], rows[1:])
        return Layout(NO_HEADINGS, rows)
    # Export details ("Name: 9b") or group titles ("Student") may stand above the true headings.
    headed = [at for at in headed[:NEARBY_ROWS] if _heads_names(_below(rows, at))] or headed
    end = min(headed[0] + NEARBY_ROWS, _section_end(rows, headed[0]))
    nearby = [at for at in headed if at < end]
    return _below(rows, max(nearby, key=lambda i: (len(_parts(rows[i])), len(rows[i].filled))))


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
    found: dict[Part, list[int]] = {}
    for column, heading in enumerate(layout.headings.cells):
        if (part := part_named(heading)) and any(map(fold, layout.values(column))):
            found.setdefault(part, []).append(column)
    plain = [column for column in found.get("name", []) if _holds_names(layout, column)]
    whole = [*found.get("full", []), *found.get("reversed", [])]
    whole = [column for column in whole if _holds_names(layout, column)] or whole * (not plain)
    first, last = found.get("first", []), found.get("last", [])
    if last:
        first = first or plain or found.get("nickname", [])
    elif first and not _contains(layout, plain, first[0]):
        last = plain
    if first and last:
        between, after = found.get("particle", []), found.get("second_last", [])
        pairs = zip(first, last, strict=True) if len(first) == len(last) else product(first, last)
        return [(one, *between, other, *after) for one, other in pairs][:MAX_CHOICES]
    single = [*whole, *plain] or first or last or found.get("nickname") or found.get("name", [])
    choices: list[Columns] = [(column,) for column in single]
    if not (whole or plain):
        # The other half of each name may stand under a heading that is not known.
        others = [one for one in _name_columns(layout) if not part_named(layout.headings[one])]
        choices = [*product(first, others), *product(others, last), *choices]
    return choices[:MAX_CHOICES]


def _contains(layout: Layout, wholes: list[int], part: int) -> bool:
    return any(
        all(row[part] in row[whole] for row in layout.body if row[whole]) for whole in wholes
    )


def _holds_names(layout: Layout, column: int) -> bool:
    values = layout.values(column)
    return sum(map(looks_like_name, values)) * 2 > len(values)


def by_content(layout: Layout) -> list[Columns]:
    """The columns that could hold names, and the first few in pairs."""
    if len(used := _used(layout)) == 1:
        return [(used[0],)]
    columns = _name_columns(layout)
    return [*permutations(columns[:3], 2), *((column,) for column in columns[:MAX_CHOICES])]


def _used(layout: Layout) -> list[int]:
    width = max((len(row.cells) for row in layout.body), default=0)
    return [column for column in range(width) if layout.values(column)]


def _name_columns(layout: Layout) -> list[int]:
    return [
        column
        for column in _used(layout)
        if column not in layout.headed(ROLE)
        and _holds_names(layout, column)
        and len(set(layout.values(column))) * 3 > len(layout.body)
    ]
