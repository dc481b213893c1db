"""A file of any supported kind as rows of cells."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import openpyxl

from facilitation.rosters import problems, roles
from facilitation.rosters.decoding import decode, encoding_of
from facilitation.rosters.lines import several_a_line
from facilitation.rosters.names import bare, looks_like_name, tidy
from facilitation.rosters.problems import UnreadableError
from facilitation.rosters.vocabulary import ALSO_SURNAMES, fold, part_named

MEGABYTE = 1024 * 1024
SEPARATORS = "\t;,|"
_MAX_CELLS = 20_000_000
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
    #: What a text file was read as.
    encoding: str = ""
    #: Whether lines were cut into several people.
    is_cut: bool = False


def sheets_in(data: bytes, encoding: str = "", *, one_a_line: bool = False) -> list[Sheet]:
    if len(data) > problems.MAX_MEGABYTES * MEGABYTE:
        raise UnreadableError(problems.TOO_BIG, limit=problems.MAX_MEGABYTES)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise UnreadableError(problems.OLD_EXCEL)
    if data.startswith(b"%PDF"):
        raise problems.PdfError
    if data.startswith(b"PK\x03\x04"):
        sheets = _workbook(data)
    else:
        encoding = encoding or encoding_of(data)
        sheets = [replace(_text(decode(data, encoding), one_a_line), encoding=encoding)]
    return [sheet for sheet in sheets if sheet.rows]


def _rows(numbered: Iterable[tuple[int, Sequence[object]]]) -> tuple[Row, ...]:
    rows = []
    for line, values in numbered:
        if any(values[problems.MAX_COLUMNS :]):
            raise UnreadableError(problems.TOO_MANY_COLUMNS, line=line, limit=problems.MAX_COLUMNS)
        cells = ["" if one is None else tidy(str(one)) for one in values[: problems.MAX_COLUMNS]]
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
            visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            if len(visible) > problems.MAX_SHEETS:
                raise UnreadableError(problems.TOO_MANY_SHEETS, limit=problems.MAX_SHEETS)
            budget = _MAX_CELLS // len(visible)
            return [Sheet(tidy(one.title), _rows(_filled_rows(one, budget))) for one in visible]
    except UnreadableError:
        raise
    except Exception as error:
        # A damaged workbook makes zipfile, zlib, the XML parser and openpyxl raise almost anything.
        raise UnreadableError(problems.DAMAGED) from error


def _filled_rows(sheet: Any, budget: int) -> Iterator[tuple[int, Sequence[object]]]:
    # The size that a sheet declares can be too small, and rows beyond it would be lost.
    sheet.reset_dimensions()
    for line, values in enumerate(sheet.iter_rows(values_only=True), 1):
        # A small file can describe billions of formatted cells.
        if (budget := budget - len(values) - 1) < 0:
            raise UnreadableError(problems.TOO_MANY_CELLS)
        if any(values):
            yield line, values


def _text(text: str, one_a_line: bool) -> Sheet:
    text = text.lstrip("\ufeff").replace("\0", "").rstrip(" \t\r\n,;")
    if text.startswith(("{\\rtf", "<!", "<?xml", "<html")):
        raise UnreadableError(problems.NOT_TEXT)
    lines = re.split(r"\r\n|[\r\n\v\u2028\u2029]", text)
    if len(lines) > problems.MAX_ROWS:
        raise UnreadableError(problems.TOO_MANY_ROWS, limit=problems.MAX_ROWS)
    lines = ["" if re.match(r'```|"?sep=|[-|:= ]+$', line) else line for line in lines]
    used = [line for line in lines if line.strip()]
    headed = _headed_separator(used)
    if not (headed or one_a_line) and (people := several_a_line(lines)):
        numbered = ((n, [one]) for n, pieces in enumerate(people, 1) for one in pieces)
        return Sheet("", _rows(numbered), is_cut=True)
    separator = headed or _plain_separator(used)
    if separator is None:
        return Sheet("", _rows((n, [line.strip().strip('"')]) for n, line in enumerate(lines, 1)))
    split = _split(lines, separator)
    if len(used) == 1 and not (headed or one_a_line):
        cells = ((line, [cell]) for line, cells in split for cell in cells)
        return Sheet("", _rows(cells), is_cut=True)
    return Sheet("", _rows(split))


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
        and not roles.is_role(line.rpartition(",")[2])
        and looks_like_name(last)
        and looks_like_name(first)
    )


def _split(lines: list[str], separator: str) -> list[tuple[int, list[str]]]:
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
    return numbered
