import csv
import io
import json
import re

import docx
import openpyxl
import pytest

from debrief.exports.pseudonyms import Pseudonyms
from debrief.exports.views import FORMATS
from debrief.reflection import opinion
from facilitation.models import Student
from facilitation.tables import play
from games.records import replay
from tests.lesson import enrol, play_out, reflect, start

pytestmark = pytest.mark.slow

FORMULAS = ("=1+1", "+SUM(A1)", "-2", "@cmd")
TALK = ("Grüße, Zoë!", "مرحبا يا ليلى", "<script>x</script>", *FORMULAS)


@pytest.fixture
def export(session, teacher):
    zoe, layla = enrol(session, "Zoë Müller", "ليلى")
    session.change(title='9b "Zoë"; x')
    [table] = start(session, "war_game", [zoe, layla])
    for text in TALK:
        play.chat(layla, table.pk, text)
    play_out(table)
    reflect(zoe, "I am ZOE MULLER")
    teacher.post(f"/students/{zoe.pk}/notes/", {"text": "A private remark"})
    return lambda ending, more="": teacher.get(
        f"/sessions/{session.pk}/export/?format={ending}{more}"
    )


def cells(response):
    book = openpyxl.load_workbook(io.BytesIO(response.content))
    return [cell for sheet in book for row in sheet.rows for cell in row if cell.value]


def words(response, ending):
    if ending == "xlsx":
        return "\n".join(str(cell.value) for cell in cells(response))
    if ending == "docx":
        return "\n".join(one.text for one in docx.Document(io.BytesIO(response.content)).paragraphs)
    return response.content.decode()


@pytest.mark.parametrize("ending", FORMATS)
def test_each_format_holds_the_lesson_with_or_without_names(export, ending):
    named = words(export(ending), ending)
    for expected in ("Zoë Müller", *TALK[:2], "Signed by both sides", "I am ZOE MULLER"):
        assert expected in named
    assert "A private remark" not in named
    response = export(ending, "&pseudonyms&notes")
    anonymous = words(response, ending) + response["Content-Disposition"]
    for name in ("zoë", "zoe", "müller", "muller", "ليلى"):
        assert name not in anonymous.lower()
    for expected in ("Grüße, [Student ", "cannot catch everything", "A private remark"):
        assert expected in anonymous


def test_no_cell_becomes_a_formula(export):
    typed = {cell.value: cell.data_type for cell in cells(export("xlsx"))}
    assert [typed[formula] for formula in FORMULAS] == ["s"] * 4
    content = export("csv").content
    assert content.startswith(b"\xef\xbb\xbf")
    said = [row[7] for row in csv.reader(io.StringIO(content.decode("utf-8-sig")))]
    assert [text for text in said if text.lstrip("'") in FORMULAS] == [
        f"'{one}" for one in FORMULAS
    ]


def test_the_web_page_loads_and_runs_nothing(export):
    page = export("html").text
    assert "&lt;script&gt;" in page
    assert not any(mark in page for mark in ("<script", "<link", "src=", "href=", "url("))


def test_the_json_holds_records_that_replay(export):
    [table] = json.loads(export("json").content)["tables"]
    assert replay(table["record"]).finished


@pytest.mark.parametrize(
    ("typed", "scrubbed"),
    [
        ("Ann-Kathrin and ann", "[X] and [X]"),
        ("Anns Karte, Ann's card, planning", "[X]s Karte, [X]'s card, planning"),
        ("the van of van Dijk", "the van of van [X]"),
        ("我和王芳说了", "我和[X]说了"),
        ("Absent Özil was missed", "[a classmate] was missed"),
    ],
)
def test_names_are_found_inside_free_text(typed, scrubbed):
    pseudonyms = Pseudonyms(
        [Student(pk=1, name="Ann-Kathrin van Dijk", partner="王芳")], ["Absent Özil"]
    )
    assert pseudonyms.scrub(typed) == scrubbed.replace("X", "Student 1")


def test_korean_words_that_only_begin_like_a_name_are_left():
    pseudonyms = Pseudonyms([Student(pk=1, name="민수")], [])
    assert pseudonyms.scrub("민수가 무슨 모습") == "[Student 1]가 무슨 모습"


def test_only_the_teachers_own_prompts_lose_names(session, teacher):
    students = enrol(session, "Ben Hall", "Ana")
    teacher.post(f"/sessions/{session.pk}/prompts/?set=amoc", {"new-next": "Was Ana right?"})
    play_out(start(session, "amoc", students)[0])
    reflect(students[0], "Yes", deeper=True)
    export = teacher.get(f"/sessions/{session.pk}/export/?format=json&pseudonyms").text
    assert "two accounts of Percy Hall" in export
    assert re.search(r"Was \[Student \d\] right\?", export)


def test_rows_name_the_mover_and_the_table(export):
    rows = list(csv.reader(io.StringIO(export("csv").content.decode("utf-8-sig"))))
    assert {row[4] for row in rows if row[6].startswith("Turn ")} == {"Zoë Müller", "ليلى"}
    assert {row[2] for row in rows if "I am ZOE MULLER" in row[7]} == {"1"}


def test_a_prompt_or_statement_that_the_teacher_has_since_dropped_loses_names_too(session, teacher):
    students = enrol(session, "Ana", "Ben")
    url = f"/sessions/{session.pk}/prompts/?set=war_game"
    teacher.post(url, {"new-next": "Was Ana right?", "statement": "Ana is right."})
    play_out(start(session, "war_game", students)[0])
    reflect(students[1], "Yes")
    opinion.record(students[1], 4, before=False)
    teacher.post(url, {"reset": ""})
    export = teacher.get(f"/sessions/{session.pk}/export/?format=json&pseudonyms").text
    assert re.findall(r"(Ana|\[Student \d\]) (?:is )?right", export) in (
        [f"[Student {number}]"] * 2 for number in (1, 2)
    )
