"""Why a row of a list is not a student."""

import re
from itertools import pairwise

from facilitation.rosters import problems, vocabulary
from facilitation.rosters.columns import Columns, Layout
from facilitation.rosters.members import Mark, marks_in
from facilitation.rosters.names import LIST_MARK, has_honorific, marked_as_gone, marked_as_staff
from facilitation.rosters.problems import Reason
from facilitation.rosters.sheets import Row
from facilitation.rosters.vocabulary import fold, is_blank


def _set_off(lines: list[int]) -> set[int]:
    """The first and the last line, if a gap parts them from a list that has no other."""
    gaps = [place for place, (one, other) in enumerate(pairwise(lines)) if other > one + 1]
    ends = {len(lines) - 2: lines[-1], 0: lines[0]} if len(lines) > 2 else {}
    return {ends[gap] for gap in gaps} if ends.keys() >= set(gaps) else set()


class Judge:
    """Tells, row by row, why one is not a student."""

    def __init__(self, layout: Layout, columns: Columns) -> None:
        self.layout = layout
        self.columns = columns
        self.marks = marks_in(layout)
        # Some schools list every student as Mr or Miss.
        titled = sum(map(has_honorific, layout.values(columns[0])))
        self.titles_tell = titled * 2 < len(layout.body)
        self.identities = layout.headed(vocabulary.IDENTITY)
        self.is_log = bool(layout.headed(vocabulary.LOG))
        self.seen: set[tuple[str, ...]] = set()
        self.is_table = sum(len(row.filled) > 1 for row in layout.body) * 2 > len(layout.body)
        wide = [row.line for row in layout.body if len(row.filled) > 2]
        #: Above a table that has no headings, a lone cell that is set off is a title.
        self.table_starts = wide[0] if len(wide) > 2 and not layout.headings.cells else 0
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
        if reason := self.mark(row).reason:
            return reason
        if ":" in name or (len(row.filled) == 1 and self._is_title(row, name)):
            return Reason.HEADING
        if len(name) > problems.MAX_NAME_LENGTH:
            return Reason.TOO_LONG
        keys = (row[column].casefold() for column in self.identities)
        identity = (name, *(key for key in keys if not is_blank(key)))
        if identity in self.seen and (self.is_log or any(identity[1:])):
            return Reason.REPEATED
        self.seen.add(identity)
        return None

    def mark(self, row: Row) -> Mark:
        cells = [row[column] for column in self.columns]
        if any(map(marked_as_staff, cells)) or (self.titles_tell and has_honorific(cells[0])):
            return Mark(Reason.STAFF, "")
        if any(map(marked_as_gone, cells)):
            return Mark(Reason.LEFT, "")
        return self.marks.get(row, Mark(None, ""))

    def _is_title(self, row: Row, name: str) -> bool:
        text = row.filled[0]
        if row.line < self.list_starts or text.startswith("# "):
            return True
        if self.is_table and (row.line + 1 < self.table_starts or re.search(r"\d", text)):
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
