"""The gradebook as a file for a spreadsheet or a school's own system."""

from django.utils.translation import gettext as _
from openpyxl import Workbook
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

from debrief.exports.sheets import Row, csv_of, xlsx_of
from debrief.marking.gradebook import STATES, Cell, Gradebook
from facilitation.plumbing import typed


def _value(cell: Cell) -> str | int:
    if cell.state == "marked":
        return cell.points
    return "" if cell.state == "unmarked" else _(STATES[cell.state])


def _rows(book: Gradebook) -> list[Row]:
    tasks = [
        typed.fit(
            f"{number}. {task.round.session.title}: {' '.join(task.prompt.split())} "
            f"({_('out of %(most)s') % {'most': task.most}})"
        )
        for number, task in enumerate(book.tasks, 1)
    ]
    return [
        [_("Student"), *tasks, _("Total points"), _("Possible points")],
        *(
            [typed.fit(row.member.name), *map(_value, row.cells)]
            + ([row.points, row.most] if row.most else ["", ""])
            for row in book.rows
        ),
    ]


def as_csv(book: Gradebook) -> bytes:
    return csv_of(_rows(book))


def as_xlsx(book: Gradebook) -> bytes:
    file = Workbook()
    sheet = file.worksheets[0]
    sheet.title, sheet.freeze_panes = _("Gradebook"), "B2"
    for row in _rows(book):
        sheet.append([None if value == "" else value for value in row])
    for column, heading in enumerate(sheet[1], 1):
        heading.font = Font(bold=True)
        sheet.column_dimensions[get_column_letter(column)].width = 24
    return xlsx_of(file)
