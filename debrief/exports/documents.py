"""The export as something to read: HTML and DOCX."""

import io
import re
import unicodedata
from collections.abc import Iterator
from html import escape
from itertools import groupby

from django.utils.translation import gettext as _
from docx import Document
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from debrief.exports.report import Line, Remark, Report, StudentReport, TableReport
from facilitation.plumbing import typed
from facilitation.plumbing.drawing import draw
from facilitation.plumbing.language import isolated, marked

_TEXT = '<w:t xml:space="preserve">'
_BREAKS = {"\n": f"</w:t><w:br/>{_TEXT}", "\t": f"</w:t><w:tab/>{_TEXT}"}
_FROM_THE_RIGHT = "<w:rtl/>"
#: Each sign as a letter from the left or the right, or as a mark on one. The rest are neutral.
_KINDS = {"L": "L", "R": "R", "AL": "R", "NSM": "m"}


def as_html(report: Report) -> bytes:
    return draw("debrief/exports/report.html", report=report).encode()


def as_docx(report: Report) -> bytes:
    """Written as XML, since python-docx searches the whole document for each new paragraph."""
    document = Document()
    document.core_properties.author, document.core_properties.comments = "Peacetable", ""
    page = document.element.body.sectPr
    for paragraph in _paragraphs(report):
        page.addprevious(parse_xml(paragraph))
    file = io.BytesIO()
    document.save(file)
    return file.getvalue()


def _paragraphs(report: Report) -> Iterator[str]:
    yield _paragraph(_run(report.title), style="Title")
    yield _paragraph(_run(f"{report.date}. {report.notice} {report.zone_notice}"))
    for table in report.tables:
        yield from _table(table)
    for hands in report.hands:
        yield _heading(_("Show of hands"), 1)
        yield _paragraph(_run(hands.statement, italic=True))
        yield from (_paragraph(_run(f"{label}: {said}")) for label, said in hands.said)
    for student in report.students:
        yield from _student(student)


def _table(table: TableReport) -> Iterator[str]:
    yield _heading(f"{table.round}. {table.game}: {table.name}", 1)
    if table.scenario:
        yield _paragraph(_run(f"{_('Scenario')}: {table.scenario}"))
    yield _paragraph(_run(f"{', '.join(map(isolated, table.students))}. {table.result}"))
    if key := [line for line in table.lines if line.key]:
        yield _heading(_("Key moments"), 2)
        yield from (_line(line, "ListBullet") for line in key)
    yield _heading(_("Everything that happened"), 2)
    yield from (_line(line, "NoSpacing") for line in table.lines)
    yield from _notes(table.notes)


def _student(student: StudentReport) -> Iterator[str]:
    yield _heading(student.name, 1)
    for stance in student.opinions:
        yield _paragraph(_run(stance.statement, italic=True))
        before, after = _("Before the lesson"), _("After the lesson")
        yield _paragraph(_run(f"{before}: {stance.before}. {after}: {stance.after}."))
    for heading, answers in groupby(student.answers, lambda answer: answer.heading):
        yield _heading(heading, 2)
        for answer in answers:
            yield _paragraph(_run(answer.prompt, italic=True))
            for words in filter(None, (answer.choice, answer.text)):
                yield _paragraph(_run(words, highlighted=answer.highlighted))
    for mark in student.marks:
        yield _heading(f"{_('Marking')}: {mark.round}. {mark.game}", 2)
        yield _paragraph(_run(mark.prompt, italic=True))
        yield _paragraph(_run(mark.in_words))
    yield from _notes(student.notes)


def _line(line: Line, style: str) -> str:
    told = f"{line.at:%H:%M} {line.sentence} ".replace("  ", " ")
    return _paragraph(
        _run(told, highlighted=line.highlighted),
        _run(line.speaker and f"{isolated(line.speaker)}: ", bold=True),
        _run(line.words, italic=True, highlighted=line.highlighted),
        _run(f" ({_('Hidden')})" if line.hidden else ""),
        style=style,
    )


def _notes(notes: list[Remark]) -> Iterator[str]:
    for note in notes:
        yield _heading(_("Feedback") if note.feedback else _("Private note"), 2)
        yield _paragraph(_run(note.text))


def _heading(text: str, level: int) -> str:
    return _paragraph(_run(text), style=f"Heading{level}")


def _paragraph(*runs: str, style: str = "") -> str:
    """It takes the direction of its first run."""
    styled = f'<w:pStyle w:val="{style}"/>' if style else ""
    direction = "<w:bidi/>" if _FROM_THE_RIGHT in runs[0].partition("</w:r>")[0] else ""
    return f"<w:p {nsdecls('w')}><w:pPr>{styled}{direction}</w:pPr>{''.join(runs)}</w:p>"


def _run(text: str, *, bold: bool = False, italic: bool = False, highlighted: bool = False) -> str:
    chosen = {
        "<w:b/><w:bCs/>": bold,
        "<w:i/>": italic,
        '<w:highlight w:val="yellow"/>': highlighted,
    }
    looks = "".join(filter(chosen.get, chosen))
    return "".join(
        f"<w:r><w:rPr>{looks}{_FROM_THE_RIGHT * from_right}</w:rPr>{_TEXT}{_xml(words)}</w:t></w:r>"
        for words, from_right in _stretches(marked(typed.fit(text)))
        if words
    )


def _xml(words: str) -> str:
    return re.sub("[\n\t]", lambda sign: _BREAKS[sign[0]], escape(words, quote=False))


def _stretches(text: str) -> Iterator[tuple[str, bool]]:
    """Word does not find the direction of writing by itself: each piece says if it is Arabic's."""
    kinds = "".join(_KINDS.get(unicodedata.bidirectional(sign), "n") for sign in text)
    from_right = kinds.lstrip("nm").startswith("R")
    other, end = "L" if from_right else "R", 0
    for match in re.finditer(f"{other}(?:[nm]*{other})*m*", kinds):
        yield text[end : match.start()], from_right
        yield text[match.start() : match.end()], not from_right
        end = match.end()
    yield text[end:], from_right
