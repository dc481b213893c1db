"""A student and their entry on the class list."""

import pytest

from facilitation.classroom import enrolment, erasure
from facilitation.models import Session
from tests.lesson import enrol, text_of


def roster():
    return Session.objects.get().roster


def test_a_name_in_another_case_or_apostrophe_is_its_entry_and_is_erased_with_it(session):
    session.change(roster=["Seán O’Neil", "Joe", "Zoë Ott"])
    sean = enrolment.enrol(session, "seán o'neil", "ZOË OTT")
    enrol(session, "Jo")
    assert enrolment.missing(session, session.students.all()) == ["Joe"]
    assert enrolment.enrol(session, "Seán O`Neil").namesake == 2
    erasure.erase_student(session.students.last())
    assert len(roster()) == 3
    erasure.erase_student(sean)
    assert roster() == ["Joe"]


@pytest.mark.parametrize("name", ["Ben Ott", "ben ott", "Zoe"])
def test_renaming_one_who_tapped_a_wrong_name_leaves_that_entry(session, teacher, name):
    session.change(roster=["Ana Ruiz", "Ben Ott"])
    wrong, _ = enrol(session, "Ana Ruiz", "Ben Ott")
    teacher.post(f"/students/{wrong.pk}/", {"name": name})
    wrong.refresh_from_db()
    assert (wrong.name, wrong.former_names, roster()) == (name, [], ["Ana Ruiz", "Ben Ott"])


@pytest.mark.parametrize(
    ("entry", "name", "listed", "former"),
    [
        ("ask", "Ana Ruiz", "Ana Ruiz", []),
        ("stays", "Ana Ito", "Ana Ruiz", []),
        ("follows", "Ana Ito", "Ana Ito", ["Ana Ruiz"]),
    ],
)
def test_the_teacher_says_whose_entry_it_is(session, teacher, entry, name, listed, former):
    session.change(roster=["Ana Ruiz"])
    [ana] = enrol(session, "Ana Ruiz")
    teacher.post(f"/students/{ana.pk}/", {"name": "Ana Ito", "entry": entry})
    ana.refresh_from_db()
    assert (ana.name, roster(), ana.former_names) == (name, [listed], former)


def test_a_generated_name_does_not_replace_an_entry_unasked(session, teacher):
    session.change(roster=["Ana Ruiz"])
    [ana] = enrol(session, "Ana Ruiz")
    page = teacher.post(f"/students/{ana.pk}/", {"generate": "", "entry": "ask"})
    assert (page.status_code, roster()) == (422, ["Ana Ruiz"])


def test_a_removed_name_is_not_offered_again(session, teacher, client):
    session.change(roster=["Ana Ruiz", "Ben Ott"])
    enrol(session, "Ana Ruiz", removed=True)
    assert "Tap your name Ben Ott " in text_of(client.get(f"/j/{session.code}/"))
    assert "Not joined yet: Ben Ott " in text_of(teacher.get(f"/sessions/{session.pk}/"))
