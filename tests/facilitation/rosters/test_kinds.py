"""Made-up lists in the shapes of many school systems."""

import locale
import re
import zipfile
from datetime import datetime
from io import BytesIO

import pytest

from facilitation.rosters.problems import UnreadableError
from facilitation.rosters.reader import read
from games.words import ENGLISH
from tests.facilitation.rosters.samples import HARD, workbook

PAIR = ("Ana Ruiz", "Ben Ott")
FOUR = (*PAIR, "Cy Wu", "Di Holm")


def only(data, **options):
    (found,) = read(data.encode() if isinstance(data, str) else data, **options)
    return found


def left_out(found):
    return [(one.name, one.reason.name) for one in found.skipped if one.name]


@pytest.mark.parametrize("path", HARD, ids=lambda path: path.name)
def test_a_hard_list_gives_its_expected_names(path):
    expected = path.with_suffix(".expected").read_text(encoding="utf-8").splitlines()
    assert list(only(path.read_bytes()).names) == expected


@pytest.mark.parametrize("headed", [True, False])
@pytest.mark.parametrize(
    ("heading", "student", "adult"),
    [
        ("Role", "student", "aide"),
        ("Role", "Student", "Teaching Assistant"),
        ("Position", "Pupil", "Student teacher"),
        ("type", "StudentEnrollment", "TaEnrollment"),
        ("User type (USER_TYPE)", "LEARNER", "FACILITY_COACH"),
        ("Access", "Member", "Owner"),
        ("Status", "Schülerin", "Schulbegleiterin"),
        ("Rolle", "Schüler/in", "Klassenlehrer/in"),
        ("Profil", "Élève", "AESH"),
        ("Fonction", "Élève", "Professeur principal"),
        ("Perfil", "Alumno/a", "Profesora de apoyo"),
        ("Functie", "Leerling", "Onderwijsassistent"),
        ("Roll", "Elev", "Lärare"),
        ("Rolle", "Elev", "Kontaktlærer"),
        ("Rolle", "Elev", "Pædagog"),
        ("Rooli", "Oppilas", "Koulunkäynninohjaaja"),
    ],
)
def test_staff_are_left_out_by_a_column_of_roles(heading, student, adult, headed):
    rows = f"Pat Doe;{adult}\nAna Ruiz;{student}\nBen Ott;{student}"
    found = only(f"Name;{heading}\n{rows}" if headed else rows)
    assert (found.names, left_out(found)) == (PAIR, [("Pat Doe", "STAFF")])


@pytest.mark.parametrize(
    "text",
    [
        "Student,Ana Ruiz\nTeacher,Pat Doe\nStudent,Ben Ott",
        "Ana Ruiz, Student\nBen Ott, Student\nPat Doe, Teacher",
        "Ana Ruiz,a@example.org,\nPat Doe,p@example.org,Teacher\nBen Ott,b@example.org,",
        "Ana Ruiz (student)\nPat Doe (class teacher)\nBen Ott",
        "Ana Ruiz\nPat Doe - teaching assistant\nBen Ott",
        "Teachers\nPat Doe\nStudents\nAna Ruiz\nBen Ott",
        "Ana Ruiz\nBen Ott\n\nLehrkräfte:\nPat Doe",
        "Name,Is teacher\nAna Ruiz,no\nPat Doe,yes\nBen Ott,no",
    ],
)
def test_staff_are_left_out_however_they_are_marked(text):
    found = only(text)
    assert (found.names, left_out(found)) == (PAIR, [("Pat Doe", "STAFF")])


def test_a_title_marks_an_adult_unless_everybody_has_one():
    assert left_out(only("Mrs Doe\nAna Ruiz\nBen Ott")) == [("Mrs Doe", "STAFF")]
    assert only("Miss Ana Ruiz\nMr Ben Ott").names == ("Miss Ana Ruiz", "Mr Ben Ott")


@pytest.mark.parametrize(
    ("heading", "here", "gone"),
    [
        ("Status", "Active", "Withdrawn - moved"),
        ("status", "active", "tobedeleted"),
        ("Enrolment Status", "On roll", "Leaver"),
        ("Enroll_Status", "0", "2"),
        ("Status", "A", "I"),
        ("enabledUser", "true", "false"),
        ("Withdrawn", "", "Y"),
        ("Leaving Date", "", "30/06/2020"),
        ("Exit Date", "6/15/2099", "10/3/2020"),
        ("Date of Leaving", "1900-01-01", "3 Sept 2020"),
        ("Status", "aktiv", "abgemeldet"),
        ("Austrittsdatum", "31.07.2099", "01.02.20"),
        ("Date de sortie", "", "12 février 2020"),
        ("Sortie", "", "12/02/2020"),
        ("Statut", "Inscrit", "Radié(e)"),
        ("Estado Matrícula", "", "Trasladada"),
        ("Fecha de baja", "0000-00-00", "2020-02-12"),
        ("Uitschrijfdatum", "", "12-02-2020"),
        ("Slutdatum", "", "20200212"),
        ("Status", "Aktiv", "Udmeldt"),
    ],
)
def test_leavers_are_left_out(heading, here, gone):
    found = only(f"Name;{heading}\nAna Ruiz;{here}\nCy Wu;{gone}\nBen Ott;{here}")
    assert (found.names, left_out(found), found.doubts) == (PAIR, [("Cy Wu", "LEFT")], ())


@pytest.mark.parametrize(
    "data",
    [
        "Ana Ruiz\nCy Wu (left)\nBen Ott",
        "Ana Ruiz,active\nCy Wu,inactive\nBen Ott,active",
        "Ana Ruiz\nBen Ott\nLeavers\nCy Wu",
        workbook(a=[["Name", "Austritt"], PAIR[:1], ["Cy Wu", datetime(2020, 2, 1)], PAIR[1:]]),
        workbook(a=[["Name", "Active"], [PAIR[0], True], ["Cy Wu", False], [PAIR[1], True]]),
    ],
    ids=range(5),
)
def test_leavers_are_left_out_however_they_are_marked(data):
    found = only(data)
    assert (found.names, left_out(found)) == (PAIR, [("Cy Wu", "LEFT")])


@pytest.mark.parametrize(
    "text",
    [
        "Name,Support\nAna Ruiz,Aide\nBen Ott,",
        "Name,Relationship\nAna Ruiz,Parent\nBen Ott,Guardian",
        "Name,Teacher\nAna Ruiz,Mrs Doe\nBen Ott,Mrs Doe",
        "Name,Status\nAna Ruiz,Left early\nBen Ott,Transferred in",
        "Name,Role\nAna Ruiz,Student (class monitor)\nBen Ott,Student",
        "Name,Writing hand\nAna Ruiz,left\nBen Ott,right",
        "Ana Ruiz,Mrs Doe\nBen Ott,Mrs Doe\nAna Ruiz,Mrs Doe",
        "Ana Ruiz,none\nBen Ott,b@example.org\nBen Ott,c@example.org",
    ],
)
def test_words_about_a_child_do_not_leave_them_out(text):
    assert set(only(text).names) == set(PAIR)


def test_a_surname_that_is_also_a_job_is_kept():
    assert only("Parent, Luc\nAna Coach\nHerr, Jo").names == ("Luc Parent", "Ana Coach", "Jo Herr")


def test_whoever_is_in_doubt_is_kept_and_pointed_out():
    found = only("Name,Role\nAna Ruiz,Student\nBen Ott,Visitor")
    assert (found.names, found.doubts) == (PAIR, (("Ben Ott", "Visitor"),))
    last_year = only("Name,Exit date\nAna Ruiz,2020-06-30\nBen Ott,2020-06-30")
    assert (last_year.names, last_year.doubts[0]) == (PAIR, ("Ana Ruiz", "Exit date: 2020-06-30"))


@pytest.mark.parametrize(
    "text",
    [
        "First name,Last name,Preferred name\nAnastasia,Ruiz,Ana\nBen,Ott,",
        "First name,Last name,Preferred name\nAnastasia,Ruiz,Ana Ruiz\nBen,Ott,n/a",
        "Legal Forename,Legal Surname,Forename,Surname\nAnastasia,Gil,Ana,Ruiz\nBen,Ott,,",
        "Forename,Surname,Chosen Name,Preferred Surname\nAnna,Gil,Ana,Ruiz\nBen,Ott,-,",
        'Student,Goes by\n"Ruiz, Anastasia Eva",Ana\n"Ott, Ben",',
        "Full name,Nickname\nAnastasia Ruiz,Ana\nBen Ott,",
        "Name;Vornamen;Rufname\nRuiz;Eva Ana;Ana\nOtt;Ben;",
        "Name;Rufname\nRuiz;Ana\nOtt;Ben",
        "Nom de naissance;Nom d'usage;Prénom 1;Prénom 2\nGil;Ruiz;Ana;Eva\nOtt;;Ben;",
        "Nom;Prénom;Prénom d'usage\nRuiz;Anastasie;Ana\nOtt;Ben;",
        "Apellidos;Nombre;Nombre social\nRuiz;Anastasia;Ana\nOtt;Ben;",
        "Voornamen;Roepnaam;Achternaam\nAnna Maria;Ana;Ruiz\nBernardus;Ben;Ott",
        "Förnamn;Tilltalsnamn;Efternamn\nEva Ana;Ana;Ruiz\nBen;;Ott",
        "Sukunimi;Etunimet;Kutsumanimi\nRuiz;Eva Ana;Ana\nOtt;Ben Ole;Ben",
        'Anastasia "Ana" Ruiz\nBenedict (Ben) Ott',
    ],
)
def test_the_name_that_a_child_goes_by_is_used(text):
    assert only(text).names == PAIR


@pytest.mark.parametrize(
    "text",
    [
        "Ana Ruiz, Ben Ott\nCy Wu, Di Holm",
        "Ana Ruiz,Ben Ott,Cy Wu\nDi Holm",
        "\x1b[1;31mAna Ruiz\x1b[0m, Ben Ott,\nCy Wu, Di Holm",
        "Ana Ruiz; Ben Ott;\nCy Wu; Di Holm",
        "Ruiz, Ana; Ott, Ben\nWu, Cy; Holm, Di",
        "Ana Ruiz\nBen Ott, Cy Wu\nDi Holm",
        "Class 9b\nAna Ruiz, Ben Ott, Cy Wu and Di Holm",
        "Teacher: Pat Doe, Jo Kim\nGroup 1: Ana Ruiz, Ben Ott\nGroup 2: Cy Wu, Di Holm",
        "1. Ana Ruiz, 2. Ben Ott\n3. Cy Wu, 4. Di Holm",
        "Ana Ruiz, Pat Doe (teacher), Ben Ott\nCy Wu und Di Holm",
        "Ana Ruiz <a@example.org>; Ben Ott <b@example.org>;\nCy Wu <c@example.org>; Di Holm",
    ],
)
def test_several_names_on_a_line_are_several_people(text):
    assert only(text, encoding="utf-8").names == FOUR


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("García López, José Luis\nPérez Gil, Ana", ("José Luis García López", "Ana Pérez Gil")),
        ("GARCÍA LÓPEZ, José Luis", ("José Luis GARCÍA LÓPEZ",)),
        ("Van Dijk, Jan Willem", ("Jan Willem Van Dijk",)),
        ("Ana, Ben, Cy\nDi, Ed", ("Ana", "Ben", "Cy", "Di", "Ed")),
        ("Apellido 1;Apellido 2;Nombre\nRuiz;Gil;Ana", ("Ana Ruiz Gil",)),
    ],
)
def test_a_long_name_is_not_cut_into_people(text, expected):
    assert only(text).names == expected


def test_a_title_above_a_table_without_headings_is_nobody():
    rows = [f"{name},{number}@example.org,Student" for number, name in enumerate(FOUR)]
    assert only("\n".join(["Spring report,,", ",,", *rows])).names == FOUR


def test_half_a_name_is_noticed():
    lists = ["Apellidos\nRuiz Gil", "Ana\nBen", "Ana Ruiz\nSukarno", "李明"]
    assert [only(text).is_half for text in lists] == [True, True, False, False]


def test_the_computers_own_code_page_is_among_those_detected(monkeypatch):
    monkeypatch.setattr(locale, "getencoding", lambda: "cp1250")
    names = ("Kovács Győző", "Szűcs Gergő", "Tóth Enikő")
    assert only("\n".join(names).encode("cp1250")).names == names


def test_a_sheet_that_declares_too_small_a_size_is_read_to_its_end():
    file = BytesIO()
    whole = zipfile.ZipFile(BytesIO(workbook(a=[["Name"], PAIR[:1], PAIR[1:]])))
    with zipfile.ZipFile(file, "w") as changed:
        for name in whole.namelist():
            changed.writestr(name, re.sub(rb'ref="A1:A3"', b'ref="A1:A2"', whole.read(name)))
    assert only(file.getvalue()).names == PAIR


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: workbook(**{f"s{n}": [["Ana"]] for n in range(31)}), "more than 30 sheets"),
        (lambda: workbook(a=[["Ana"], *[[]] * 3003, ["Ben"]]), "more than 3000 lines"),
        (lambda: workbook(a=[[None] * 200 + ["Ana"]]), "Line 1 has more than 200 columns"),
        (lambda: b"x," * 200 + b"Name\n" + b"1," * 200 + b"Ana", "more than 200 columns"),
        (lambda: b"%PDF-1.7\nAna Ruiz", "This is a PDF."),
        (lambda: b"Name,Role\nPat Doe,Teacher", "Everyone in this list is marked as staff"),
    ],
)
def test_a_refusal_names_the_limit_or_the_cause(make, message):
    with pytest.raises(UnreadableError) as refusal:
        read(make())
    assert message in refusal.value.explain(ENGLISH)
