"""Who gets a seat, with whom, and in which scenario."""

from datetime import timedelta

import pytest
from django.utils import timezone

from debrief.declarations.plan import Plan
from facilitation.classroom.settings_form import SettingsForm
from facilitation.plumbing.language import tr
from games.registry import GAMES
from tests.lesson import enrol, now, start, text_of

WAR = GAMES["war_game"]


@pytest.fixture
def do(teacher, session):
    def post(what, **form):
        url = f"/sessions/{session.pk}/{what}"
        response = teacher.post(url, {"setting-computer": "forgives", **form})
        session.refresh_from_db()
        return response

    return post


@pytest.fixture
def page(teacher, session):
    return lambda what="": teacher.get(f"/sessions/{session.pk}/{what}")


def offline(student, **time):
    student.change(present_until=timezone.now() - timedelta(**time))


def groups(session):
    tables = session.rounds.last().tables.all()
    return [sorted(one.name for one in table.students.all()) for table in tables]


def by_hand(students, *places):
    pairs = zip(students, places, strict=True)
    return {"groups": "hand", **{f"table-{one.pk}": place for one, place in pairs}}


def test_start_seats_a_locked_phone_and_names_who_is_left_out(session, do, page):
    _, ben, cem, dee = enrol(session, "Ana", "Ben", "Cem", "Dee")
    offline(ben, minutes=4)
    offline(cem, hours=1)
    offline(dee, seconds=1)
    do("round/", later="")
    do("switch/", absent=dee.pk)
    told = "still getting a seat: Leave out Ben Not here, and left out: Cem, Dee"
    assert told in text_of(page())
    do("round/start/", after=0)
    assert groups(session) == [["Ana", "Ben"]]


def test_a_latecomer_with_a_locked_phone_gets_a_table(session, do, page):
    start(session, "war_game", enrol(session, "Ana", "Ben"))
    offline(*enrol(session, "Cem"), seconds=1)
    assert "Without a seat: Cem Offline" in text_of(page())
    do("round/latecomers/")
    assert groups(session) == [["Ana", "Ben"], ["Cem"]]


def test_groups_by_hand_seat_exactly_whom_the_teacher_placed(session, do):
    students = enrol(session, "Ana", "Ben", "Cem", "Dee")
    offline(students[1], hours=1)
    enrol(session, "Late")
    do("round/", **by_hand(students, 1, 1, "out", 2))
    assert groups(session) == [["Ana", "Ben"], ["Dee"], ["Late"]]


def test_saved_groups_are_shown_again_and_used_by_start(session, do, page):
    students = enrol(session, "Ana", "Ben", "Cem", "Dee", "Eli", "Fay")
    do("round/", later="", **by_hand(students, 1, 2, 3, 1, 1, 2))
    shown = page("round/?game=conspirators").text
    assert 'value="hand" checked' in shown
    assert f'name="table-{students[5].pk}" value="2"' in shown
    offline(students[5], hours=1)
    do("round/start/", after=0)
    assert groups(session) == [["Ana", "Dee", "Eli"], ["Ben"], ["Cem"]]


def test_one_who_is_left_out_of_saved_groups_stays_out_unless_only_offline(session, do, page):
    students = enrol(session, "Ana", "Ben", "Cem")
    offline(students[2], hours=1)
    do("round/", later="", **by_hand(students, 1, "out", "out"))
    assert "Left out: Ben" in text_of(page())
    offline(students[2], seconds=-15)
    do("round/start/", after=0)
    assert groups(session) == [["Ana"], ["Cem"]]


def test_saved_groups_respect_a_pair_that_was_parted_since(session, do):
    ana, ben = enrol(session, "Ana", "Ben")
    do("round/", later="", **by_hand([ana, ben], 1, 1))
    ana.apart.add(ben)
    assert "You asked to keep Ana and Ben apart" in do("round/start/", after=0).text
    assert not session.rounds.exists()


@pytest.mark.parametrize("wish", ["give", "team"])
def test_a_seat_is_not_given_to_one_who_is_kept_apart_from_its_table(session, teacher, wish):
    ana, ben, cem, dee = enrol(session, "Ana", "Ben", "Cem", "Dee")
    tables = start(session, "war_game", [ana, ben], [cem, dee])
    ben.apart.add(cem)
    before = [(now(table).seating, table.seq) for table in tables]
    refusal = teacher.post(f"/tables/{tables[0].pk}/seats/green/", {"do": wish, "student": cem.pk})
    assert "You asked to keep Cem and Ben apart" in refusal.text
    assert [(now(table).seating, table.seq) for table in tables] == before


@pytest.fixture
def scenario(owner):
    return owner.scenarios.create(game_id=WAR.id, name="Isles", data=WAR.scenarios.default(tr))


def edit(scenario, name):
    scenario.data["territories"][0]["name"] = scenario.name = name
    scenario.save()


def first_territory(session):
    return session.rounds.last().settings["scenario"]["territories"][0]["name"]


def test_a_planned_scenario_plays_as_edited_and_a_started_one_stays(session, do, page, scenario):
    enrol(session, "Ana", "Ben")
    do("round/", later="", **{"setting-scenario": scenario.pk})
    edit(scenario, "Far Isle")
    assert "Scenario: Far Isle" in text_of(page())
    assert f'value="{scenario.pk}" selected>Far Isle' in page("round/").text
    do("round/start/", after=0)
    edit(scenario, "Too late")
    assert first_territory(session) == "Far Isle"
    assert "War Game · Far Isle" in text_of(page())


@pytest.mark.parametrize(("deleted", "name"), [(False, "Far Isle"), (True, "As planned")])
def test_a_plans_scenario_plays_as_edited_or_as_copied(owner, teacher, scenario, deleted, name):
    edit(scenario, "As planned")
    chosen = {"setting-computer": "never", "setting-scenario": str(scenario.pk)}
    options = SettingsForm(WAR, owner.pk, {}, chosen)
    assert options.is_valid()
    plan = Plan(title="Mine", game_id=WAR.id, settings=options.settings)
    own = owner.plans.create(data=plan.stored)
    edit(scenario, "Far Isle")
    if deleted:
        scenario.delete()
    wall = teacher.post(f"/plans/{own.pk}/teach/").url
    session = owner.sessions.get()
    enrol(session, "Ana")
    teacher.post(f"{wall}round/start/", {"after": 0})
    assert (first_territory(session), session.rounds.get().scenario_name) == (name, name)
