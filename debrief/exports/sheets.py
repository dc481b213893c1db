"""The export as rows: CSV and XLSX."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from datetime import datetime

from django.utils.translation import get_language, pgettext
from django.utils.translation import gettext as _
from openpyxl import Workbook
from openpyxl.styles import Alignment, Font
from openpyxl.utils import get_column_letter

from debrief.exports.report import Remark, Report
from facilitation.plumbing import language

Row = list[str | int]
WIDTHS = (7, 20, 7, 18, 20, 18, 60, 60, 16, 10, 20)
#: What makes a spreadsheet read a cell as a formula.
FORMULA_MARKS = ("=", "+", "-", "@", "\t", "\r")
#: A spreadsheet reads "_x0041_" as "A", unless its first sign is written in that way too.
_ESCAPE = re.compile("_(?=x[0-9A-Fa-f]{4}_)")


def _headings() -> Row:
    return [
        _("Round"),
        _("Game"),
        _("Table"),
        _("Time"),
        _("Student"),
        _("Kind"),
        _("What happened or was asked"),
        _("Words"),
        pgettext("flags on a line, not grades", "Marks"),
        _("Game at this table"),
        _("Scenario"),
    ]


def _time(at: datetime) -> str:
    return f"{at:%Y-%m-%d %H:%M:%S}"


def _marks(*marks: tuple[bool, str]) -> str:
    return ", ".join(label for given, label in marks if given)


def _note(place: Row, who: str, note: Remark, which: Row) -> Row:
    return [
        *place,
        "",
        who,
        _("Feedback") if note.feedback else _("Private note"),
        "",
        note.text,
        "",
        *which,
    ]


def _table_rows(report: Report) -> Iterator[Row]:
    kinds = {"event": _("Play"), "chat": _("Table chat"), "teacher": _("Teacher")}
    for table in report.tables:
        place: Row = [table.round, table.game, table.number]
        which: Row = [table.sitting, table.scenario]
        for line in table.lines:
            marks = _marks((line.highlighted, _("Highlight")), (line.hidden, _("Hidden")))
            yield [
                *place,
                _time(line.at),
                line.speaker or line.student,
                kinds[line.kind],
                language.marked(line.sentence),
                line.words,
                marks,
                *which,
            ]
        yield from (_note(place, "", note, which) for note in table.notes)


def _student_rows(report: Report) -> Iterator[Row]:
    nowhere: Row = ["", "", ""]
    scenarios = {table.round: table.scenario for table in report.tables}
    for hands in report.hands:
        for kind, said in hands.said:
            yield [*nowhere, "", _("Show of hands"), kind, hands.statement, said, "", "", ""]
    for student in report.students:
        for one in student.answers:
            marks = _marks((one.highlighted, _("Highlight")), (one.shareable, _("May be shared")))
            words = "\n".join(filter(None, (one.choice, one.text)))
            yield [
                one.round,
                one.game,
                one.table or "",
                _time(one.at),
                student.name,
                one.phase,
                one.prompt,
                words,
                marks,
                one.sitting or "",
                scenarios.get(one.round, ""),
            ]
        for mark in student.marks:
            place: Row = [mark.round, mark.game, "", "", student.name, _("Marking")]
            released = _marks((mark.released, _("Released")))
            yield [*place, mark.prompt, mark.in_words, released, "", scenarios.get(mark.round, "")]
        for stance in student.opinions:
            for kind, said in (
                (_("Before the lesson"), stance.before),
                (_("After the lesson"), stance.after),
            ):
                yield [*nowhere, "", student.name, kind, stance.statement, said, "", "", ""]
        yield from (_note(nowhere, student.name, note, ["", ""]) for note in student.notes)


def as_csv(report: Report) -> bytes:
    notice: Row = ["", "", "", "", "", "", report.notice, report.zone_notice, "", "", ""]
    return csv_of((_headings(), notice, *_table_rows(report), *_student_rows(report)))


def csv_of(rows: Iterable[Row]) -> bytes:
    """With a byte order mark, and the separator that Excel expects in the reader's language."""
    text = io.StringIO()
    writer = csv.writer(
        text, delimiter="," if get_language() == "en" else ";", quoting=csv.QUOTE_NONNUMERIC
    )
    for row in rows:
        writer.writerow(f"'{cell}" if str(cell).startswith(FORMULA_MARKS) else cell for cell in row)
    return text.getvalue().encode("utf-8-sig")


def as_xlsx(report: Report) -> bytes:
    report, book = report.fit_for_xml(), Workbook()
    book.remove(book.worksheets[0])
    for title, rows in (
        (_("Transcripts"), _table_rows(report)),
        (_("Debrief"), _student_rows(report)),
    ):
        sheet = book.create_sheet(title)
        for row in (_headings(), *rows):
            sheet.append(row)
        sheet.freeze_panes, sheet.auto_filter.ref = "A2", sheet.dimensions
        for column, width in enumerate(WIDTHS, 1):
            sheet.column_dimensions[get_column_letter(column)].width = width
            sheet.cell(1, column).font = Font(bold=True)
    about = book.create_sheet(_("About"))
    about.column_dimensions["A"].width = 100
    for line in (report.title, report.date, report.notice, report.zone_notice):
        about.append([line])
    return xlsx_of(book)


def xlsx_of(book: Workbook) -> bytes:
    """Every text in it stays text."""
    wrapped = Alignment(wrap_text=True, vertical="top")
    for cell in (cell for page in book.worksheets for cells in page.rows for cell in cells):
        cell.alignment = wrapped
        if isinstance(cell.value, str):
            cell.value = _ESCAPE.sub("_x005F_", cell.value)
            # Otherwise a leading "=" makes a formula, now or when the cell is next edited.
            cell.data_type, cell.quotePrefix = "s", cell.value.startswith(FORMULA_MARKS)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()
