"""The export as something to read: HTML and DOCX."""

import io
import unicodedata
from itertools import groupby

from django.utils.translation import gettext as _
from docx import Document
from docx.document import Document as Docx
from docx.enum.text import WD_COLOR_INDEX
from docx.oxml import OxmlElement
from docx.text.paragraph import Paragraph

from debrief.exports.report import Line, Remark, Report
from facilitation.plumbing.drawing import draw


def as_html(report: Report) -> bytes:
    return draw("debrief/exports/report.html", report=report).encode()


def as_docx(report: Report) -> bytes:
    report, document = report.fit_for_xml(), Document()
    document.core_properties.author, document.core_properties.comments = "Peacetable", ""
    document.add_heading(report.title, 0)
    document.add_paragraph(f"{report.date}. {report.notice} {report.zone_notice}")
    for table in report.tables:
        document.add_heading(f"{table.round}. {table.game}: {table.name}", 1)
        if table.scenario:
            document.add_paragraph(f"{_('Scenario')}: {table.scenario}")
        document.add_paragraph(f"{', '.join(table.students)}. {table.result}")
        if key := [line for line in table.lines if line.key]:
            document.add_heading(_("Key moments"), 2)
            for line in key:
                _line(document.add_paragraph(style="List Bullet"), line)
        document.add_heading(_("Everything that happened"), 2)
        for line in table.lines:
            _line(document.add_paragraph(style="No Spacing"), line)
        _notes(document, table.notes)
    for student in report.students:
        document.add_heading(student.name, 1)
        for stance in student.opinions:
            _add(document.add_paragraph(), stance.statement, italic=True)
            before, after = _("Before the lesson"), _("After the lesson")
            document.add_paragraph(f"{before}: {stance.before}. {after}: {stance.after}.")
        for heading, answers in groupby(student.answers, lambda answer: answer.heading):
            document.add_heading(heading, 2)
            for answer in answers:
                _add(document.add_paragraph(), answer.prompt, italic=True)
                for words in filter(None, (answer.choice, answer.text)):
                    _add(document.add_paragraph(), words, highlighted=answer.highlighted)
        for mark in student.marks:
            document.add_heading(f"{_('Marking')}: {mark.round}. {mark.game}", 2)
            _add(document.add_paragraph(), mark.prompt, italic=True)
            _add(document.add_paragraph(), mark.in_words)
        _notes(document, student.notes)
    file = io.BytesIO()
    document.save(file)
    return file.getvalue()


def _line(paragraph: Paragraph, line: Line) -> None:
    _add(
        paragraph,
        f"{line.at:%H:%M} {line.sentence} ".replace("  ", " "),
        highlighted=line.highlighted,
    )
    if line.speaker:
        _add(paragraph, f"{line.speaker}: ", bold=True)
    _add(paragraph, line.words, italic=True, highlighted=line.highlighted)
    if line.hidden:
        paragraph.add_run(f" ({_('Hidden')})")


def _notes(document: Docx, notes: list[Remark]) -> None:
    for note in notes:
        document.add_heading(_("Feedback") if note.feedback else _("Private note"), 2)
        _add(document.add_paragraph(), note.text)


def _add(
    paragraph: Paragraph,
    text: str,
    *,
    bold: bool = False,
    italic: bool = False,
    highlighted: bool = False,
) -> None:
    """Word does not find the direction of writing by itself."""
    strong = (kind for kind in map(unicodedata.bidirectional, text) if kind in ("L", "R", "AL"))
    from_the_right = next(strong, "L") != "L"
    if from_the_right and not paragraph.text:
        paragraph._p.get_or_add_pPr().append(OxmlElement("w:bidi"))
    font = paragraph.add_run(text).font
    font.bold, font.italic, font.rtl = bold or None, italic or None, from_the_right or None
    if highlighted:
        font.highlight_color = WD_COLOR_INDEX.YELLOW
