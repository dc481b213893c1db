"""A class follows a unit."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from debrief.declarations.registry import READY, STATEMENTS
from debrief.models import Answer, Opinion
from debrief.reflection import opinion
from debrief.units.unit import ready_units, shipped_units
from facilitation.classroom import starting
from facilitation.tables import rounds
from games.registry import GAMES
from tests.debrief.units import attend, begin_round, first_page_form, follow, teach
from tests.lesson import enrol, reflect, start, text_of


def test_three_units_are_shipped_and_one_has_every_game():
    units = ready_units()
    assert [len(one.lessons) for one in units.values()] == [2, 3, 5]
    assert {READY[key].game_id for key in units["conflict"].lessons} == set(GAMES)
    assert all(one.question in STATEMENTS.values() for one in units.values())


def test_a_unit_is_offered_only_with_its_games(monkeypatch, teacher, school_class):
    follow(teacher, school_class, "conscience")
    monkeypatch.delitem(GAMES, "amoc")
    assert list(ready_units()) == ["war-and-peace"]
    assert "next is lesson" not in teacher.get("/sessions/").text
    assert follow(teacher, school_class, "conflict").status_code == 422


@pytest.mark.parametrize("key", shipped_units())
@pytest.mark.slow
def test_a_unit_is_taught_from_the_first_page_to_its_closing_task(teacher, school_class, key):
    unit, asked = shipped_units()[key], []
    follow(teacher, school_class, key)
    for number in range(1, len(unit.lessons) + 1):
        assert f"9b: next is lesson {number}" in text_of(teacher.get("/sessions/"))
        session = teach(teacher, school_class, **first_page_form(teacher))
        students = list(session.students.all()) or attend(session, 2)
        begin_round(teacher, session)
        rounds.call_to_debrief(session)
        rounds.close_tables(session)
        asked.append(opinion.statement(session))
    students[0].refresh_from_db()
    reflect(students[0], "My last word")
    assert [asked[0], asked[-1]] == [unit.question] * 2
    closing = Answer.objects.get(key="closing-task")
    assert (closing.prompt, closing.text) == (unit.closing_task, "My last word")
    assert school_class.sessions.count() == (1 if unit.one_sitting else len(unit.lessons))
    assert "next is lesson" not in teacher.get("/sessions/").text


def test_a_double_tap_opens_one_session_titled_by_class_and_lesson(teacher, school_class):
    follow(teacher, school_class, "conscience")
    form = first_page_form(teacher)
    session = teach(teacher, school_class, **form)
    assert teach(teacher, school_class, **form) == session
    assert session.title.startswith("9b · Lesson 1: Conscience on trial · ")
    follow(teacher, school_class, "conscience")
    assert first_page_form(teacher)["lesson"] == "2"


def test_the_last_groups_are_kept_only_if_the_teacher_says_so(teacher, school_class, monkeypatch):
    def tables(session):
        names = dict(session.students.values_list("pk", "name"))
        return {frozenset(map(names.get, group)) for group in starting.last_groups(session)}

    first = teach(teacher, school_class, plan="war_game")
    a, b, c, d, e, f = attend(first)
    start(first, "war_game", [a, f], [b, e], [c, d])
    monkeypatch.setattr(starting._random, "sample", lambda students, _: students)
    for fields, kept in (({"keep": "on"}, True), ({}, False)):
        session = teach(teacher, school_class, plan="conspirators", **fields)
        attend(session)
        begin_round(teacher, session)
        assert (tables(session) == tables(first)) == kept


def test_each_round_shows_its_own_plan(teacher, owner):
    teacher.post("/plans/war_game/teach/")
    session = owner.sessions.get()
    pair = enrol(session, "Ana", "Ben")
    start(session, "war_game", pair)
    start(session, "conspirators", pair)
    address = f"/sessions/{session.pk}/plan/"
    assert "<title>One place too few" in teacher.get(address).text
    assert "<title>Who won the war?" in teacher.get(address, {"round": 1}).text


def test_a_teacher_makes_edits_and_deletes_a_unit(teacher, owner, school_class):
    plan = owner.plans.create(data=READY["war_game"].stored)
    typed = {"title": "<b>Ours</b>", "question": "War pays.", "closing_task": "Does it?"}
    refused = teacher.post("/units/new/", typed)
    assert "Choose at least one lesson." in refused.text
    assert "War pays." in refused.text
    page = teacher.post("/units/new/", typed | {"lesson_2": plan.pk}, follow=True)
    assert "&lt;b&gt;Ours" in page.text
    unit = owner.units.get()
    follow(teacher, school_class, unit.pk)
    lessons = {"lesson_1": "conspirators", "lesson_9": plan.pk}
    teacher.post(f"/units/{unit.pk}/edit/", typed | lessons)
    session = teach(teacher, school_class)
    assert (session.planned["game"], opinion.statement(session)) == ("conspirators", "War pays.")
    kept = teacher.post(f"/plans/{plan.pk}/edit/", {"delete": ""}, follow=True)
    assert "Take it out there first." in kept.text
    teacher.post(f"/units/{unit.pk}/edit/", {"delete": ""})
    assert (owner.units.count(), owner.plans.count(), owner.sessions.count()) == (0, 1, 1)


def test_the_class_page_compares_the_first_opinion_with_the_last(teacher, school_class):
    follow(teacher, school_class, "conscience")
    for before, after in ((5, 4), (3, 2)):
        session = teach(teacher, school_class)
        statement = shipped_units()["conscience"].question
        [ana] = attend(session, 1)
        Opinion.objects.create(student=ana, statement=statement, before=before, after=after)
    page = teacher.get(reverse("class", args=[school_class.pk])).text
    assert "Strongly agree</th><td>1</td><td>0</td>" in page
    assert ">Disagree</th><td>0</td><td>1</td>" in page


def test_without_a_class_the_first_page_asks_once_for_classes_and_shows_none(teacher):
    with CaptureQueriesContext(connection) as queries:
        page = teacher.get("/sessions/").text
    assert sum("schoolclass" in one["sql"].lower() for one in queries) == 1
    assert "next-step" not in page
    assert "With a class" not in page


@pytest.mark.parametrize("fields", [{"lesson": 9}, {"lesson": "x"}, {"plan": "999"}])
def test_a_lesson_that_is_gone_is_refused(teacher, school_class, fields):
    follow(teacher, school_class, "conscience")
    response = teacher.post(f"/classes/{school_class.pk}/teach/", fields)
    assert (response.status_code, school_class.sessions.count()) == (422, 0)
