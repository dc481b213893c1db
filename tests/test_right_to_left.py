"""Arabic beside the other languages, in pages, names, searches and files."""

import csv
import io
import json
import re
from urllib.parse import urljoin

import pytest
from django.conf import settings
from django.test import Client
from django.utils import translation
from docx import Document
from openpyxl import load_workbook

from facilitation.live.admission import Caller, admit
from facilitation.plumbing import language, own_text
from facilitation.plumbing.mentions import Finder, replaced
from facilitation.tables import play
from games.registry import GAMES
from tests.album import LANGUAGES, Leaf, untranslated
from tests.lesson import client_of, enrol, start, text_of

ARABIC = re.compile("[ء-ي]+")
INVISIBLE = re.compile("[\u200e\u200f\u2066-\u2069]")
LAYLA, OMAR = "ليلى", "عمر"


@pytest.fixture
def table(session):
    students = enrol(session, LAYLA, OMAR)
    [table] = start(session, "war_game", students)
    play.chat(students[0], table.pk, "قال مُحَمَّد Red Lake لعمر!")
    return table


def export(teacher, session, kind):
    return teacher.get(f"/sessions/{session.pk}/export/?format={kind}").getvalue()


def test_a_teacher_who_chooses_arabic_has_english_pages_and_is_told_so(session, teacher):
    start(session, "war_game", enrol(session, "Ana", "Ben"))
    teacher.post("/language/", {"language": "ar"})
    wall = f"/sessions/{session.pk}/"
    for path in ("/sessions/", wall, f"{wall}review/", f"{wall}export/?format=html"):
        page = teacher.get(path).getvalue().decode()
        assert ('<html lang="en" dir="ltr"' in page, ARABIC.findall(page)) == (True, []), path
    assert ARABIC.findall(teacher.get("/sessions/999/").text) == []
    assert export(teacher, session, "csv").decode("utf-8-sig").startswith('"Round","Game"')
    account = text_of(teacher.get("/account/"))
    assert "With it, a teacher’s pages are in English." in account
    assert set(ARABIC.findall(account)) == set(ARABIC.findall(dict(settings.LANGUAGES)["ar"]))
    assert 'dir="rtl"' in teacher.get(f"/projector/{session.projector_key}/").text


def test_a_walls_updates_are_english_for_arabic(session, teacher):
    cookies = f"{settings.SESSION_COOKIE_NAME}={teacher.session.session_key}"
    routes = {"wall": {"session_id": session.pk}, "projector": {"key": session.projector_key}}
    screens = [admit(Caller({"kind": kind, **routes[kind]}, cookies, "ar")) for kind in routes]
    assert [screen.language for screen in screens] == ["en", "ar"]


@pytest.mark.parametrize("page", ["worksheet", "kit", "rules"])
def test_paper_is_in_the_language_asked_for(teacher, page):
    for code in LANGUAGES:
        text = teacher.get(f"/games/war_game/{page}/?language={code}").text
        assert f'<html lang="{code}" dir="{"rtl" if code == "ar" else "ltr"}"' in text
        assert untranslated([Leaf(page, code, {"": text})]) == []


def test_a_teachers_text_on_an_arabic_page_is_noticed():
    text = "This is for your own pages. Each student chooses theirs."
    page = f'<p>{text}</p><p lang="en">Lesson plans</p>'
    assert untranslated([Leaf("", "ar", {"": page})]) == [text]


@pytest.mark.parametrize("zero", [0x660, 0x6F0], ids=["arabic", "persian"])
def test_a_join_code_may_be_typed_in_arabic_digits(session, zero):
    session.change(code="K2M7X9")
    typed = "k2m 7x9".translate({ord("0") + digit: zero + digit for digit in range(10)})
    assert Client().post("/", {"code": typed}).url == "/j/K2M7X9/"


def test_each_number_gets_its_own_of_the_six_plural_forms():
    with translation.override("ar"):
        forms = [
            language.tr.ngettext("%(num)s student is here", "%(num)s students are here", number)
            for number in (0, 1, 2, 3, 11, 100, 10, 103, 99, 111, 102)
        ]
    assert [forms.index(form) for form in forms] == [0, 1, 2, 3, 4, 5, 3, 3, 4, 4, 5]
    assert all(map(ARABIC.search, forms))


@pytest.mark.parametrize("query", ["محمد", "مُحمّد", "محـمد"])
def test_a_search_ignores_the_optional_marks(teacher, table, query):
    assert "مُحَمَّد" in text_of(teacher.get("/search/", {"q": query}))


def test_names_are_isolated_in_an_english_log(table):
    page = text_of(client_of(table.students.first()).get("/play/"))
    assert f"At the table: \u2068{LAYLA}\u2069 (Green), \u2068{OMAR}\u2069 (Blue)." in page


def test_a_document_gives_each_stretch_its_direction(session, teacher, table):
    document = Document(io.BytesIO(export(teacher, session, "docx")))
    [chat] = [one for one in document.paragraphs if "Red Lake" in one.text]
    assert [(run.text, bool(run.font.rtl)) for run in chat.runs[1:]] == [
        ("\u200e", False),
        (LAYLA, True),
        ("\u200e: ", False),
        ("قال مُحَمَّد ", True),
        ("Red Lake", False),
        (" لعمر!", True),
    ]
    assert "\u2068" not in document.element.xml


def test_a_spreadsheets_names_hold_no_invisible_sign(session, teacher, table):
    rows = list(csv.reader(io.StringIO(export(teacher, session, "csv").decode("utf-8-sig"))))
    rows += load_workbook(io.BytesIO(export(teacher, session, "xlsx"))).worksheets[0].values
    assert {row[4] for row in rows} - {"", None, "Student"} == {LAYLA}
    assert set(INVISIBLE.findall("".join(row[6] or "" for row in rows))) == {"\u200e"}


@pytest.mark.parametrize(("code", "separator"), [("en", ","), ("es", ";"), ("fr", ";")])
def test_a_csv_file_has_the_separator_of_its_language(session, teacher, code, separator):
    teacher.post("/language/", {"language": code})
    heading = export(teacher, session, "csv").decode("utf-8-sig").splitlines()[0]
    assert set(re.findall('"(.)"', heading)) == {separator}


@pytest.mark.parametrize(
    ("text", "without"),
    [
        ("أنا وأحمد", "أنا و[1]"),
        ("فاحمد قال لأحمد وبأحمد وكأحمد", "ف[1] قال ل[1] وب[1] وك[1]"),
        ("وَلِأَحْمَد بن علي", "وَلِ[1]"),
        ("قلت للحسن والحسن", "قلت [2] و[2]"),
        ("كريم وريم", "[3] و[4]"),
        ("لـKim وKim", "لـ[5] و[5]"),
        ("على الطاولة لبن", "على الطاولة لبن"),
        ("\u2068أحمد\u2069 left", "\u2068[1]\u2069 left"),
    ],
)
def test_a_name_is_found_behind_arabics_prefixes(text, without):
    names = ("أحمد بن علي", "الحسن", "كريم", "ريم", "Kim")
    found = Finder({number: [name] for number, name in enumerate(names, 1)}).find(text)
    assert all(one.likely for one in found)
    assert replaced(text, found, lambda one: str([*one.people])) == without


def test_pseudonyms_and_erasure_reach_a_name_behind_a_prefix(session, teacher, table):
    report = export(teacher, session, "json&pseudonyms")
    assert OMAR not in json.dumps(json.loads(report), ensure_ascii=False)
    teacher.post(f"/students/{session.students.get(name=OMAR).pk}/erase/")
    assert table.entries.get(kind="chat").text.endswith("Red Lake ل[…]!")


def test_spanish_and_french_words_hide_no_name():
    text = "leo and lea saw pierre"
    found = Finder({1: ["Leo"], 2: ["Lea"], 3: ["Pierre"]}).find(text, maybe_ours=True)
    assert [(text[one.start : one.end], one.doubtful) for one in found] == [
        (name, False) for name in ("leo", "lea", "pierre")
    ]


def test_our_arabic_wording_is_known_as_ours_round_its_isolates():
    with translation.override("ar"):
        frame = translation.gettext(
            "%(name)s said no to all war work. What if he had said yes to some?"
        )
    prompt = frame % {"name": "Quirina"}
    ours = "".join(prompt[at] for stretch in own_text.stretches(prompt) for at in stretch)
    assert ("\u2068" in frame, ours) == (True, frame % {"name": ""})


def weight(client, path, seen):
    """The bytes sent for it, and for all that it links or imports."""
    if path in seen:
        return 0
    seen.add(path)
    sent = len(client.get(path, headers={"Accept-Encoding": "gzip"}).content)
    text = client.get(path).text
    links = re.findall(r'(?:href|src)="(/static/[^"]+)"|(?:from|import) "(\.[^"]+)"', text)
    return sent + sum(weight(client, urljoin(path, "".join(link)), seen) for link in links)


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_a_students_page_stays_under_100_kb_in_every_language(session, game):
    students = enrol(session, "Ana", "Ben")
    start(session, game, students)
    for code in LANGUAGES:
        session.students.update(language=code)
        assert 40_000 < weight(client_of(students[0]), "/play/", set()) < 100_000, code
