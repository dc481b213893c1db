"""The exports as other programs read them."""

import csv
import io
import subprocess

import pytest

from debrief.exports.views import FORMATS
from debrief.models import Answer
from facilitation.tables import play, rounds
from games.war_game.scenario import DEFAULT
from tests.debrief.test_exports import TALK, words
from tests.lesson import enrol, play_out, reflect, start, text_of
from tests.services import program


def download(teacher, session, ending):
    return teacher.get(f"/sessions/{session.pk}/export/?format={ending}&notes")


def rows_of(text):
    return list(csv.reader(io.StringIO(text.removeprefix("\ufeff"))))


@pytest.fixture
def unfit_lesson(session):
    """With characters that XML forbids, as the first release let a scenario store them."""
    scenario = DEFAULT.as_json()
    for row in scenario["cards"]:
        row["name"] = f"Odd\uffff {row['name']}"
    students = enrol(session, "Zoë Müller", "ليلى")
    session.change(title="9\x0bb\ufffe")
    [table] = start(session, "war_game", students, scenario=scenario)
    for text in (*TALK, "a_x0041_b", "two\nlines"):
        play.chat(students[1], table.pk, text)
    play_out(table)
    reflect(students[0], "Grüße & <b>")
    Answer.objects.filter(key="feeling").update(text="Bell\x07")


def converted(folder, ending, content, target):
    (folder / f"export.{ending}").write_bytes(content)
    office = [program("soffice", "libreoffice-writer libreoffice-calc"), "--headless"]
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
    command = [*office, profile, "--convert-to", target, f"export.{ending}"]
    subprocess.run(command, cwd=folder, check=True, capture_output=True, timeout=300)


@pytest.mark.slow
def test_libreoffice_reads_the_same_text_from_docx_and_xlsx(
    session, teacher, unfit_lesson, tmp_path
):
    report = download(teacher, session, "json").json()
    lines, answers = report["tables"][0]["lines"], report["students"][0]["answers"]
    pairs = [(one["sentence"], one["words"]) for one in lines]
    pairs += [(one["prompt"], one["text"] or one["choice"]) for one in answers]
    assert "Odd\uffff" in "".join(sentence for sentence, _ in pairs)
    # Word and Excel know no isolates round a name, and get left-to-right marks instead.
    unfit = str.maketrans("\u2068\u2069", "\u200e\u200e", "\uffff\x07")
    expected = [tuple(text.translate(unfit) for text in pair) for pair in pairs]

    every_sheet = "csv:Text - txt - csv (StarCalc):44,34,76,1,,0,false,true,false,false,false,-1"
    converted(tmp_path, "xlsx", download(teacher, session, "xlsx").content, every_sheet)
    sheets = [tmp_path / f"export-{name}.csv" for name in ("Transcripts", "Debrief")]
    rows = [row for sheet in sheets for row in rows_of(sheet.read_text("utf-8"))[1:]]
    assert [(row[6], row[7]) for row in rows] == expected

    plain = "txt:Text (encoded):UTF8"
    converted(tmp_path, "docx", download(teacher, session, "docx").content, plain)
    whole = (tmp_path / "export.txt").read_text("utf-8-sig")
    assert whole.startswith("9b\n")
    rest = whole.partition("Everything that happened")[2]
    for text in filter(None, (text for pair in expected for text in pair)):
        _, found, rest = rest.partition(text)
        assert found == text


@pytest.mark.parametrize("ending", FORMATS)
def test_each_format_names_its_time_zone(session, teacher, settings, ending):
    settings.TIME_ZONE = "Asia/Tokyo"
    assert "Asia/Tokyo" in words(download(teacher, session, ending), ending)


@pytest.mark.slow
def test_two_hearings_are_told_apart_everywhere(session, teacher):
    ana, ben = enrol(session, "Ana", "Ben")
    [first] = start(session, "amoc", [ana, ben])
    play_out(first)
    reflect(ana, "Once")
    rounds.rematch(ana, first.pk)
    ben.refresh_from_db()
    if ben.table_id == first.pk:
        rounds.rematch(ben, first.pk)
    second = first.round.tables.last()
    play_out(second)
    reflect(ana, "Twice")

    report = download(teacher, session, "json").json()
    assert [(one["number"], one["sitting"]) for one in report["tables"]] == [(1, 1), (1, 2)]
    answers = report["students"][0]["answers"]
    written = {(one["text"], one["sitting"]) for one in answers if one["text"]}
    assert written == {("Once", 1), ("Twice", 2)}
    rows = rows_of(download(teacher, session, "csv").text)
    assert {row[9] for row in rows if row[5] == "Play"} == {"1", "2"}
    assert {row[9] for row in rows if row[7] == "Twice"} == {"2"}
    pages = [words(download(teacher, session, ending), ending) for ending in ("html", "docx")]
    for page in (*pages, text_of(teacher.get(f"/students/{ana.pk}/transcript/"))):
        before, _, after = page.rpartition("Table 1, game 2")
        assert ("Once" in before, "Twice" in before) == (True, False)
        assert ("Once" in after, "Twice" in after) == (False, True)
    for url in (
        f"/sessions/{session.pk}/review/",
        f"/tables/{second.pk}/transcript/",
        f"/tables/{second.pk}/replay/",
        "/search/?q=twice",
    ):
        assert "Table 1, game 2" in teacher.get(url).text
