"""Who in a list is not one of the class: staff, and students who have left."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date

from facilitation.rosters import roles, vocabulary
from facilitation.rosters.columns import Layout
from facilitation.rosters.dates import days_in
from facilitation.rosters.problems import Reason
from facilitation.rosters.sheets import Row
from facilitation.rosters.vocabulary import fold, is_blank

#: Systems write 1900-01-01 or 1970-01-01 for "no date".
_EARLIEST = date(1971, 1, 1)
#: PowerSchool numbers its statuses, and others abbreviate active, inactive and withdrawn.
_CODES = (({"0"}, {"2", "3"}, {"-1", "-2", "1"}), ({"a"}, {"i", "w"}, {"p"}))


@dataclass(frozen=True)
class Mark:
    """What a list says of somebody. Without a reason to leave them out, it is only a doubt."""

    reason: Reason | None
    evidence: str


_Marks = Iterator[tuple[Row, Mark]]


def marks_in(layout: Layout) -> dict[Row, Mark]:
    marks: dict[Row, Mark] = {}
    for row, mark in (*_by_role(layout), *_by_section(layout), *_leavers(layout)):
        if row not in marks or not marks[row].reason:
            marks[row] = mark
    return marks


def _by_role(layout: Layout) -> _Marks:
    for column in layout.role_columns():
        has_students = any(map(roles.is_student_role, layout.values(column)))
        for row in layout.body:
            if roles.is_staff_role(role := row[column]):
                yield row, Mark(Reason.STAFF, role)
            elif has_students and not is_blank(role) and not roles.is_student_role(role):
                yield row, Mark(None, role)
    for column in layout.headed(roles.STAFF_FLAG):
        for row in layout.body:
            if row[column].casefold() in roles.YES:
                yield row, Mark(Reason.STAFF, _cited(layout, row, column))


def _by_section(layout: Layout) -> _Marks:
    """Names under a line that says only "Teachers" or "Leavers", up to a gap or the next title."""
    titles = [at for at, row in enumerate(layout.body) if _is_section_title(row)]
    for start, end in zip(titles, [*titles[1:], len(layout.body)], strict=False):
        title, *rows = layout.body[start:end]
        yield title, Mark(Reason.HEADING, "")
        gaps = [at for at in range(1, len(rows)) if rows[at].line > rows[at - 1].line + 1]
        rows = rows[: min(gaps, default=None)]
        text = title.filled[0]
        # Under a lone "Teacher" at the top stand one teacher and then the class.
        if fold(text) not in roles.STUDENT and (len(rows) * 2 < len(layout.body) or titles[1:]):
            reason = Reason.LEFT if roles.says_gone(text) else Reason.STAFF
            yield from ((row, Mark(reason, text)) for row in rows)


def _is_section_title(row: Row) -> bool:
    text = row.filled[0]
    is_word = roles.is_role(text) or fold(text) in roles.GONE
    return len(row.filled) == 1 and is_word and not re.search(r"\d|[:,(].", text)


def _leavers(layout: Layout) -> _Marks:
    if layout.headed(vocabulary.LOG):
        return
    dated = layout.headed(roles.LEAVING_DATE | roles.GONE)
    flags = [(column, roles.NO) for column in layout.headed(roles.ACTIVE)]
    flags += [(column, roles.YES) for column in dated]
    flags += [(column, _codes(layout, column)) for column in layout.headed(roles.STATUS)]
    found = [
        (at, {row: True for row in layout.body if row[at].casefold() in gone}) for at, gone in flags
    ]
    found += [(column, _by_status(layout, column)) for column in layout.status_columns()]
    ended = layout.headed(roles.END_DATE)
    found += [(column, _by_date(layout, column)) for column in (*dated, *ended)]
    for column, rows in found:
        # Where everybody has left, it is last year's list, and the teacher still wants it.
        most = len(layout.body) // 2 if column in ended else len(layout.body) - 1
        telling = sum(rows.values()) <= most
        for row, is_sure in rows.items():
            reason = Reason.LEFT if is_sure and telling else None
            yield row, Mark(reason, _cited(layout, row, column))


def _codes(layout: Layout, column: int) -> frozenset[str]:
    values = {value.casefold() for value in layout.values(column)}
    for here, gone, other in _CODES:
        if here <= values <= here | gone | other:
            return frozenset(gone)
    return frozenset()


def _by_status(layout: Layout, column: int) -> dict[Row, bool]:
    return {row: True for row in layout.body if roles.says_gone(row[column])}


def _by_date(layout: Layout, column: int) -> dict[Row, bool]:
    """The rows whose date may have passed, and whether it surely has."""
    days = days_in(layout.values(column))
    past = {
        row: [_EARLIEST < day < date.today() for day in days.get(row[column], ())]
        for row in layout.body
    }
    return {row: all(answers) for row, answers in past.items() if any(answers)}


def _cited(layout: Layout, row: Row, column: int) -> str:
    cell = row[column].removesuffix(" 00:00:00")
    return ": ".join(filter(None, [layout.headings[column], cell]))
