"""From a file to the names in it, and what was left out."""

import re
from dataclasses import dataclass
from itertools import pairwise

from facilitation.rosters import problems, vocabulary
from facilitation.rosters.columns import Columns, Layout, by_content, by_heading, layout_of
from facilitation.rosters.names import (
    LIST_MARK,
    bare,
    first_last,
    marked_as_staff,
    shouted_words,
)
from facilitation.rosters.problems import Reason, UnreadableError
from facilitation.rosters.sheets import Row, Sheet, sheets_in
from facilitation.rosters.vocabulary import fold, part_named


@dataclass(frozen=True)
class Skipped:
    line: int
    text: str
    reason: Reason


@dataclass(frozen=True)
class ClassList:
    """One way to read a file. `key` is its columns, such as "3+2", after any sheet: "9b!3+2"."""

    key: str
    sheet: str
    headings: tuple[str, ...]
    names: tuple[str, ...]
    skipped: tuple[Skipped, ...]


def read(data: bytes, *, every_column: bool = False) -> list[ClassList]:
    """The likely readings of a file: with more than one, somebody has to choose.

    `every_column` adds those that the headings speak against. Raises `UnreadableError`.
    """
    sheets = sheets_in(data)
    if not sheets:
        raise UnreadableError(problems.EMPTY)
    layouts = [(sheet, layout_of(sheet)) for sheet in sheets]
    places = [(*pair, columns) for pair in layouts for columns in by_heading(pair[1])]
    if every_column or not places:
        places += [
            (sheet, layout, columns)
            for sheet, layout in layouts
            # Where the names' own column is empty, whatever stands beside it is not names.
            if every_column or not any(map(part_named, layout.headings.filled))
            for columns in by_content(layout)
        ]
    readings: dict[object, ClassList] = {}
    for sheet, layout, columns in places:
        found = _class_list(sheet, layout, columns, sheet.title if len(sheets) > 1 else "")
        if found.names:
            readings.setdefault(found.key if every_column else found.names, found)
    if not readings:
        raise UnreadableError(problems.NO_NAMES)
    if any(len(found.names) > problems.MAX_NAMES for found in readings.values()):
        raise UnreadableError(problems.TOO_MANY_NAMES, limit=problems.MAX_NAMES)
    return list(readings.values())


def _class_list(sheet: Sheet, layout: Layout, columns: Columns, title: str) -> ClassList:
    headings = tuple(layout.headings[column] for column in columns)
    values = layout.values(columns[0])
    surname_first = part_named(headings[0]) == "reversed" or (
        sum(shouted_words(bare(value)) > 0 for value in values) * 2 > len(values)
    )
    judge = _Judge(layout, columns)
    names, skipped = [], []
    for row in sheet.rows:
        parts = [bare(row[column]) for column in columns]
        name = " ".join(filter(None, parts))
        if len(columns) == 1:
            name = first_last(name, surname_first=surname_first)
        if reason := judge.objection(row, name):
            shown = " ".join(row[column] for column in columns).strip() or row.filled[0]
            skipped.append(Skipped(row.line, shown, reason))
        else:
            names.append(name)
    key = "+".join(str(column + 1) for column in columns)
    return ClassList(
        f"{title}!{key}" if title else key, title, headings, tuple(names), tuple(skipped)
    )


def _is_blank(cell: str) -> bool:
    return fold(cell) in vocabulary.NOTHING and not re.search(r"\d", cell)


def _set_off(lines: list[int]) -> set[int]:
    """The first and the last line, if a gap parts them from a list that has no other."""
    gaps = [place for place, (one, other) in enumerate(pairwise(lines)) if other > one + 1]
    ends = {len(lines) - 2: lines[-1], 0: lines[0]} if len(lines) > 2 else {}
    return {ends[gap] for gap in gaps} if ends.keys() >= set(gaps) else set()


class _Judge:
    """Tells, row by row, why one is not a student."""

    def __init__(self, layout: Layout, columns: Columns) -> None:
        self.layout = layout
        self.columns = columns
        self.roles = layout.headed(vocabulary.ROLE)
        self.identities = layout.headed(vocabulary.IDENTITY)
        self.is_log = bool(layout.headed(vocabulary.LOG))
        self.seen: set[tuple[str, ...]] = set()
        self.is_table = sum(len(row.filled) > 1 for row in layout.body) * 2 > len(layout.body)
        numbered = [row.line for row in layout.body if LIST_MARK.match(row[columns[0]])]
        self.list_starts = numbered[0] if len(numbered) * 2 > len(layout.body) else 0
        self.set_off = _set_off([row.line for row in layout.body])

    def objection(self, row: Row, name: str) -> Reason | None:
        if row.line > self.layout.body[-1].line:
            return Reason.LATER_SECTION
        if row.line <= self.layout.headings.line or row.filled == self.layout.headings.filled:
            return Reason.HEADING
        if not fold(name) or re.fullmatch(r"[(\[].*[)\]]|#.*[!?]", name):
            return Reason.NO_NAME
        if fold(name) in vocabulary.NOT_A_STUDENT or name.casefold() == "n/a":
            return Reason.NOT_A_STUDENT
        if self._is_staff(row):
            return Reason.STAFF
        if ":" in name or (len(row.filled) == 1 and self._is_title(row, name)):
            return Reason.HEADING
        if len(name) > problems.MAX_NAME_LENGTH:
            return Reason.TOO_LONG
        keys = (row[column].casefold() for column in self.identities)
        identity = (name, *(key for key in keys if not _is_blank(key)))
        if identity in self.seen and (self.is_log or any(identity[1:])):
            return Reason.REPEATED
        self.seen.add(identity)
        return None

    def _is_staff(self, row: Row) -> bool:
        return marked_as_staff(row[self.columns[0]]) or any(
            fold(role) in vocabulary.STAFF
            for column in self.roles
            for role in row[column].split(",")
        )

    def _is_title(self, row: Row, name: str) -> bool:
        text = row.filled[0]
        if row.line < self.list_starts or text.startswith("# "):
            return True
        if self.is_table and re.search(r"\d", text):
            return True
        # "Anna List" is somebody, "Class list" and "Class 9b" are not, nor "History 9b" on top.
        words = [fold(word) in vocabulary.TITLE_WORDS for word in name.split()]
        on_top = not self.seen and not self.layout.headings.cells
        has_number = re.search(r"\d", LIST_MARK.sub("", text)) is not None
        reads_as_title = any(words) or re.search(r" [-–] |\b20\d\d\b", text) is not None
        return (
            all(words)
            or (reads_as_title and row.line in self.set_off)
            or (any(words) and has_number)
            or (on_top and re.search(r"\b\d{1,2}[a-zA-Z]\b", name) is not None)
        )
