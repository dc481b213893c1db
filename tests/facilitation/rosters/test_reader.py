import io
import zipfile
from datetime import date
from random import Random

import pytest

from facilitation.rosters import problems
from facilitation.rosters.problems import Reason, UnreadableError
from facilitation.rosters.reader import Skipped, read
from games.words import ENGLISH
from tests.facilitation.rosters.samples import CLASS, FILES, workbook

PAIR = ("Ana Ruiz", "Ben Ott")


def names(data):
    (only,) = read(data.encode() if isinstance(data, str) else data)
    return only.names


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.name)
def test_each_school_systems_export_gives_the_same_class(path):
    assert names(path.read_bytes()) == CLASS


@pytest.mark.parametrize(
    "text",
    [
        "Ana Ruiz\rBen Ott",
        "Ruiz, Ana\nOtt, Ben",
        "Ruiz, Ana\nBen Ott",
        '"Ruiz, Ana"\n"Ott, Ben"',
        "1) Ruiz, Ana\n2) Ott, Ben",
        "- Ana Ruiz\n• Ben Ott",
        "1\tAna Ruiz\n2\tBen Ott",
        "Class 9b\n\nAna Ruiz\nBen Ott\nTotal: 2",
        "History 9b\nAna Ruiz\nBen Ott",
        "My lot\n1. Ana Ruiz\n2. Ben Ott",
        "Names:\nAna Ruiz\nBen Ott",
        "Ana Ruiz <a@example.org>; Ben Ott <b@example.org>",
        "Ana Ruiz,a@example.org\nBen Ott,b@example.org",
        "Ana Ruiz (01.02.2012)\nBen Ott 3.4.2012",
        "Ana Ruiz (she/her)\nBen Ott (Guest)\nPat Doe (Host, me)",
        "Name;Vorname;Geb.\nRuiz;Ana;1.2.2012\nOtt;Ben;3.4.2012",
        "Name, Vorname\nRuiz, Ana\nOtt, Ben",
        "Nr;Name, Vorname\n1;Ruiz, Ana\n2;Ott, Ben",
        "Nom;Prénom\nRuiz;Ana\nOtt;Ben",
        "Nombre,Apellido(s)\nAna,Ruiz\nBen,Ott",
        "Lp.;Nazwisko i imię\n1;Ruiz Ana\n2;Ott Ben",
        "Legal Surname,Legal Forename,Parent Name\nRuiz,Ana,Eva Ruiz\nOtt,Ben,Jo Ott",
        "sourcedId,role,givenName,familyName\n1,student,Ana,Ruiz\n2,teacher,P,Doe\n3,student,Ben,Ott",
        "Student,Name\n1001,Ana Ruiz\n1002,Ben Ott",
        "Name,First name\nAna Ruiz,Ana\nBen Ott,Ben",
        "Name,History\nExported,today\n\nID,Student Name,Grade\n1,Ana Ruiz,9\n2,Ben Ott,9",
        "Student,,\nFirst,Last,ID\nAna,Ruiz,1\nFirst,Last,ID\nBen,Ott,2\nPrinted 1.2.2026,,",
        "sep=;\nFirst name;Last name\nAna;Ruiz\nBen;Ott",
        "| Name | Age |\n|---|---|\n| Ana Ruiz | 14 |\n| Ben Ott | 14 |",
        "Full Name\tUser Action\nAna Ruiz\tJoined\nBen Ott\tJoined\nAna Ruiz\tLeft",
        "Name,Email\nAna Ruiz,a@example.org\nBen Ott,b@example.org\nAna Ruiz,A@example.org",
        "Rhif,Enw\n1,Ana Ruiz\n2,Ben Ott",
    ],
)
def test_lists_in_other_shapes_give_first_then_last_name(text):
    assert names(text) == PAIR


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Ana, Ben, Cy", ("Ana", "Ben", "Cy")),
        ("RUIZ Ana\nDE LA PEÑA José Luis", ("Ana RUIZ", "José Luis DE LA PEÑA")),
        ("Student 1\nStudent 2", ("Student 1", "Student 2")),
        ("Anna List\nNa\nJJ Smith\n李明", ("Anna List", "Na", "JJ Smith", "李明")),
        ("Ana\nBen\nCy\nNimi", ("Ana", "Ben", "Cy", "Nimi")),
        ('Name\n"King, Martin, Jr."', ("Martin King Jr.",)),
        (
            "Roepnaam;Tussenvoegsel;Achternaam\nJan;van;Dijk\nEva;;Smit",
            ("Jan van Dijk", "Eva Smit"),
        ),
        ("Primer apellido;Segundo apellido;Nombre\nRuiz;Gil;Ana", ("Ana Ruiz Gil",)),
        ("Last,First\nDate,Ken\n,Sukarno", ("Ken Date", "Sukarno")),
        ("Zoe\u0308\u00a0O’Neill\u202e\0", ("Zoë O'Neill",)),
    ],
)
def test_unusual_names_are_kept_whole(text, expected):
    assert names(text) == expected


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("cp1252", "Zoë Müller\nSøren Åberg\nJoão Peña"),
        ("cp1250", "Łukasz Wójcik\nMałgorzata Dąbrowska"),
        ("cp1250", "Jiří Dvořák\nTomáš Černý"),
        ("cp1254", "Ayşe Yılmaz\nÇağrı Öztürk"),
        ("mac-roman", "Zoë Müller\nJosé Peña"),
        ("cp850", "Jörg Müller\nRené Weiß"),
        ("cp1251", "Анна Иванова\nСергей Петров\nОльга Смирнова"),
        ("utf-16-le", "Zoë Müller\nليلى حداد"),
        ("utf-32", "Zoë Müller\n李明"),
    ],
)
def test_the_encoding_is_found_without_being_told(encoding, text):
    assert names(text.encode(encoding)) == tuple(text.split("\n"))


@pytest.mark.parametrize(
    ("encoding", "heading", "name"),
    [
        ("cp932", "氏名", "山田 太郎"),
        ("gb18030", "姓名", "李明"),
        ("cp949", "이름", "김민준"),
        ("cp1256", "الاسم", "ليلى حداد"),
        ("cp1253", "Όνομα", "Ελένη"),
    ],
)
def test_a_heading_gives_away_the_encoding_of_another_script(encoding, heading, name):
    assert names(f"ID,{heading}\n1,{name}\n".encode(encoding)) == (name,)


def test_every_skipped_line_is_reported_with_its_reason():
    (found,) = read(next(path for path in FILES if path.name == "teams.csv").read_bytes())
    assert found.skipped == (
        Skipped(1, "1. Summary", Reason.HEADING),
        Skipped(2, "Meeting title", Reason.HEADING),
        Skipped(4, "2. Participants", Reason.HEADING),
        Skipped(5, "Name", Reason.HEADING),
        Skipped(6, "Pat Teacher", Reason.STAFF),
        Skipped(13, "3. In-Meeting Activities", Reason.LATER_SECTION),
        Skipped(14, "Name", Reason.LATER_SECTION),
        Skipped(15, "Zoë Müller", Reason.LATER_SECTION),
    )


def test_two_columns_without_headings_leave_the_choice_open():
    assert {found.key: found.names for found in read(b"Ruiz;Ana\nOtt;Ben")} == {
        "1+2": ("Ruiz Ana", "Ott Ben"),
        "2+1": PAIR,
        "1": ("Ruiz", "Ott"),
        "2": ("Ana", "Ben"),
    }


def test_a_workbook_is_read_from_the_sheet_that_has_names():
    rows = [
        [],
        [None, "Nachname", "Vorname"],
        [1, "Ruiz", "Ana", date(2012, 2, 1)],
        [2, "Ott", "Ben"],
    ]
    assert names(workbook(Notes=[["Ask the office"]], Klasse=rows)) == PAIR


def test_a_workbook_with_two_classes_leaves_the_choice_open():
    readings = read(workbook(a=[["Name"], ["Ana Ruiz"]], b=[["Name"], ["Ben Ott"]]))
    assert [(found.key, found.names) for found in readings] == [
        ("a!1", ("Ana Ruiz",)),
        ("b!1", ("Ben Ott",)),
    ]


def packed(size):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", b" " * size)
    return file.getvalue()


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b" \n", problems.EMPTY),
        (b"Name,ID\n", problems.NO_NAMES),
        (b"1,2\n3,4", problems.NO_NAMES),
        (b"a" * (2 * 1024 * 1024 + 1), problems.TOO_BIG),
        (packed(10 * 1024 * 1024 + 1), problems.TOO_BIG_UNPACKED),
        (packed(10), problems.DAMAGED),
        (b"Ana\n" * 3001, problems.TOO_MANY_ROWS),
        (b"Ana\n" * 501, problems.TOO_MANY_NAMES),
        (b"\xd0\xcf\x11\xe0\xa1", problems.OLD_EXCEL),
        (b"%PDF-1.7", problems.NOT_TEXT),
        (Random(1).randbytes(4000), problems.NOT_TEXT),
        (b'Name,ID\n"Ana,1\nBen,2', problems.OPEN_QUOTE),
    ],
    ids=lambda value: value[:24] if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_is_refused_with_its_cause(data, message):
    with pytest.raises(UnreadableError) as refusal:
        read(data)
    assert refusal.value.message == message


def test_damaged_files_give_clean_names_or_a_message_and_never_a_crash():
    random = Random(5)
    samples = [path.read_bytes() for path in FILES] + [workbook(a=[["Name"], ["Ana"]])]
    pieces = [b'"', b",", b";", b"\t", b"\n", b"\r", b"\0", b"\xff", b"Name", b"1. ", b"(", b"|"]
    outcomes = set()
    for _ in range(600):
        data = bytearray(random.choice(samples))
        for _ in range(random.randint(1, 8)):
            at = random.randrange(len(data) + 1)
            cut = random.choice([0, 1, 1, 30])
            data[at : at + cut] = random.choice([*pieces, b"", random.randbytes(2)])
        try:
            readings = read(bytes(data), every_column=random.random() < 0.3)
        except UnreadableError as error:
            assert "%(" not in error.explain(ENGLISH)
            outcomes.add("refused")
            continue
        outcomes.add("read")
        for name in (name for found in readings for name in found.names):
            assert name == " ".join(name.split())
            assert 0 < len(name) <= problems.MAX_NAME_LENGTH
    assert outcomes == {"read", "refused"}
