"""From a file to the names in it, and what was left out."""

from dataclasses import dataclass, field

from facilitation.rosters import problems
from facilitation.rosters.columns import Columns, by_content, by_heading, layout_of
from facilitation.rosters.judging import Judge
from facilitation.rosters.names import is_whole
from facilitation.rosters.naming import Namer
from facilitation.rosters.problems import Reason, UnreadableError
from facilitation.rosters.sheets import Sheet, sheets_in
from facilitation.rosters.vocabulary import part_named

_PEOPLE = (Reason.STAFF, Reason.LEFT, Reason.REPEATED)


@dataclass(frozen=True)
class Skipped:
    line: int
    text: str
    reason: Reason
    #: For a person: their name, and what the list says of them.
    name: str = field(default="", compare=False)
    evidence: str = field(default="", compare=False)


@dataclass(frozen=True)
class ClassList:
    """One way to read a file. `key` is its columns, such as "3+2", after any sheet: "9b!3+2"."""

    key: str
    sheet: str
    headings: tuple[str, ...]
    names: tuple[str, ...]
    skipped: tuple[Skipped, ...]
    columns: Columns = ()
    #: Those who were kept though they may not belong, each with what the list says of them.
    doubts: tuple[tuple[str, str], ...] = ()
    #: The headings of the columns that give the names which people go by.
    chosen: tuple[str, ...] = ()
    #: Whether only given names or only family names were found.
    is_half: bool = False


def read(data: bytes, *, every_column: bool = False, encoding: str = "") -> list[ClassList]:
    """The likely readings of a file: with more than one, somebody has to choose.

    `every_column` adds those that the headings speak against. Raises `UnreadableError`.
    """
    return readings_of(sheets_in(data, encoding), every_column=every_column)


def readings_of(sheets: list[Sheet], *, every_column: bool = False) -> list[ClassList]:
    if not sheets:
        raise UnreadableError(problems.EMPTY)
    lists = [class_list(sheets, *place) for place in _places(sheets, every_column)]
    readings: dict[object, ClassList] = {}
    for found in lists:
        if found.names:
            readings.setdefault(found.key if every_column else found.names, found)
    if not readings:
        has_staff = any(one.reason is Reason.STAFF for found in lists for one in found.skipped)
        raise UnreadableError(problems.NO_STUDENTS if has_staff else problems.NO_NAMES)
    return list(readings.values())


def _places(sheets: list[Sheet], every_column: bool) -> list[tuple[Sheet, Columns]]:
    layouts = [(sheet, layout_of(sheet)) for sheet in sheets]
    places = [(sheet, columns) for sheet, layout in layouts for columns in by_heading(layout)]
    if every_column or not places:
        places += [
            (sheet, columns)
            for sheet, layout in layouts
            # Where the names' own column is empty, whatever stands beside it is not names.
            if every_column or not any(map(part_named, layout.headings.filled))
            for columns in by_content(layout)
        ]
    return places


def class_list(
    sheets: list[Sheet],
    sheet: Sheet,
    columns: Columns,
    *,
    swapped: bool = False,
    official: bool = False,
) -> ClassList:
    """The names in these columns. With `official`, not those that people go by."""
    layout = layout_of(sheet)
    namer, judge = Namer(layout, columns, swapped, official), Judge(layout, columns)
    names, skipped, doubts = [], [], []
    for row in sheet.rows:
        name, evidence = namer.name(row), judge.mark(row).evidence
        if reason := judge.objection(row, name):
            shown = " ".join(row[column] for column in columns).strip() or row.filled[0]
            person = (name, evidence) if reason in _PEOPLE else ()
            skipped.append(Skipped(row.line, shown, reason, *person))
        else:
            names.append(name)
            doubts += [(name, evidence)] if evidence else []
    if len(names) > problems.MAX_NAMES:
        raise UnreadableError(problems.TOO_MANY_NAMES, limit=problems.MAX_NAMES)
    title = sheet.title if len(sheets) > 1 else ""
    key = "+".join(str(column + 1) for column in columns)
    return ClassList(
        key=f"{title}!{key}" if title else key,
        sheet=title,
        headings=tuple(layout.headings[column] for column in columns),
        names=tuple(names),
        skipped=tuple(skipped),
        columns=columns,
        doubts=tuple(doubts),
        chosen=tuple(layout.headings[column] for found in namer.chosen for column in found),
        is_half=namer.is_half or sum(map(is_whole, names)) * 2 < len(names),
    )
