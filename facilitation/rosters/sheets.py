"""A file of any supported kind as rows of cells."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterable
from dataclasses import dataclass

import openpyxl

from facilitation.rosters import problems
from facilitation.rosters.decoding import decode
from facilitation.rosters.names import bare, looks_like_name, tidy
from facilitation.rosters.problems import UnreadableError
from facilitation.rosters.vocabulary import ALSO_SURNAMES, fold, part_named

MEGABYTE = 1024 * 1024
SEPARATORS = "\t;,|"
MAX_SHEETS = 30
#: Headings are looked for this far down.
TOP_ROWS = 60


@dataclass(frozen=True)
class Row:
    line: int
    cells: tuple[str, ...]

    def __getitem__(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


@dataclass(frozen=True)
class Sheet:
    """Empty rows are left out. A text file is one sheet without a title."""

    title: str
    rows: tuple[Row, ...]


def sheets_in(data: bytes) -> list[Sheet]:
    if len(data) > problems.MAX_MEGABYTES * MEGABYTE:
        raise UnreadableError(problems.TOO_BIG, limit=problems.MAX_MEGABYTES)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise UnreadableError(problems.OLD_EXCEL)
    sheets = _workbook(data) if data.startswith(b"PK\x03\x04") else [_text(decode(data))]
    return [sheet for sheet in sheets if sheet.rows]


def _rows(numbered: Iterable[tuple[int, Iterable[object]]]) -> tuple[Row, ...]:
    rows = []
    for line, values in numbered:
        cells = [tidy(str(value)) if value else "" for value in values][: problems.MAX_COLUMNS]
        if any(cells):
            if line > problems.MAX_ROWS:
                raise UnreadableError(problems.TOO_MANY_ROWS, limit=problems.MAX_ROWS)
            rows.append(Row(line, tuple(cells)))
    return tuple(rows)


def _workbook(data: bytes) -> list[Sheet]:
    try:
        # zipfile stops at the size that an entry declares, so the declared sizes can be trusted.
        unpacked = sum(entry.file_size for entry in zipfile.ZipFile(io.BytesIO(data)).infolist())
        if unpacked > problems.MAX_UNPACKED_MEGABYTES * MEGABYTE:
            raise UnreadableError(problems.TOO_BIG_UNPACKED, limit=problems.MAX_UNPACKED_MEGABYTES)
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            sheets = []
            for sheet in book.worksheets[:MAX_SHEETS]:
                if sheet.sheet_state == "visible":
                    values = sheet.iter_rows(
                        max_row=problems.MAX_ROWS + 1,
                        max_col=problems.MAX_COLUMNS,
                        values_only=True,
                    )
                    sheets.append(Sheet(tidy(sheet.title), _rows(enumerate(values, 1))))
            return sheets
    except UnreadableError:
        raise
    except Exception as error:
        # A damaged workbook makes zipfile, zlib, the XML parser and openpyxl raise almost anything.
        raise UnreadableError(problems.DAMAGED) from error


def _text(text: str) -> Sheet:
    lines = re.split(r"\r\n|\r|\n", text.replace("\0", "").rstrip(" \t\r\n,;"))
    if len(lines) > problems.MAX_ROWS:
        raise UnreadableError(problems.TOO_MANY_ROWS, limit=problems.MAX_ROWS)
    lines = ["" if re.match(r'```|"?sep=|[-|:= ]+$', line) else line for line in lines]
    used = [line for line in lines if line.strip()]
    separator = _headed_separator(used) or _plain_separator(used)
    if separator is None:
        return Sheet("", _rows((n, [line.strip().strip('"')]) for n, line in enumerate(lines, 1)))
    rows = _split(lines, separator)
    if len(rows) == 1 and not any(map(part_named, rows[0].cells)):
        return Sheet("", tuple(Row(rows[0].line, (cell,)) for cell in rows[0].filled))
    return Sheet("", rows)


def _headed_separator(lines: list[str]) -> str | None:
    """The separator that cuts a row with a name's heading into the most columns."""
    widths = {
        separator: len(cells)
        for line in reversed(lines[:TOP_ROWS])
        for separator in SEPARATORS
        if len(cells := line.split(separator)[: problems.MAX_COLUMNS]) > 1
        and any(
            part_named(tidy(cell)) and (line == lines[0] or fold(cell) not in ALSO_SURNAMES)
            for cell in cells
        )
    }
    return max(widths, key=widths.__getitem__, default=None)


def _plain_separator(lines: list[str]) -> str | None:
    """None for one name a line, which includes a typed "Lee, Sam"."""
    outside_quotes = [re.sub(r'"[^"]*"', "name", line).strip(" ,") for line in lines]
    for separator in SEPARATORS:
        cut = [line for line in outside_quotes if separator in line]
        if len(cut) * 2 > len(lines):
            typed = separator == "," and sum(map(_is_last_comma_first, cut)) * 2 > len(cut)
            return None if typed else separator
    return None


def _is_last_comma_first(line: str) -> bool:
    last, _, first = bare(tidy(line)).partition(", ")
    return (
        "," not in first
        and line.count("@") < 2
        and looks_like_name(last)
        and looks_like_name(first)
    )


def _split(lines: list[str], separator: str) -> tuple[Row, ...]:
    reader = csv.reader(
        [f"{line}\n" for line in (*lines, "")], delimiter=separator, skipinitialspace=True
    )
    numbered, line = [], 1
    try:
        for values in reader:
            # Only a quote that is still open can swallow the empty line added above.
            if values and reader.line_num > len(lines):
                raise UnreadableError(problems.OPEN_QUOTE, line=line)
            numbered.append((line, values))
            line = reader.line_num + 1
    except csv.Error:
        raise UnreadableError(problems.OPEN_QUOTE, line=line) from None
    return _rows(numbered)
