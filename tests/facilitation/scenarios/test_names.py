"""Scenarios, and the territories in one, can be told apart."""

import json

import pytest

from facilitation.models import Scenario
from games.war_game.scenario import DEFAULT
from tests.facilitation.scenarios.test_editor import NEW, SHELF, STANDARD, Form, press, upload
from tests.lesson import enrol, now, text_of


@pytest.fixture
def saved(owner):
    return owner.scenarios.create(game_id="war_game", name="King’s Lake", data=DEFAULT.as_json())


def names():
    return [one.name for one in Scenario.objects.order_by("pk")]


def test_a_name_that_is_taken_is_refused_and_nothing_typed_is_lost(teacher, saved):
    typed = {"name": "king's  lake", "territories-1-blue": "4"}
    refused = press(teacher, teacher.get(NEW), "save", typed)
    assert "You already have a scenario called “King’s Lake”." in text_of(refused)
    assert (Form(refused).focus, typed.items() <= Form(refused).fields.items()) == ("name", True)
    assert names() == ["King’s Lake"]


def test_a_colleague_s_name_is_free(teacher, outsider):
    outsider.scenarios.create(game_id="war_game", name="Lake", data={})
    press(teacher, teacher.get(NEW), "save", {"name": "Lake"})
    assert names() == ["Lake", "Lake"]


def test_the_same_scenario_sent_again_from_a_fresh_page_is_saved_once(teacher):
    answers = [press(teacher, teacher.get(NEW), "save", {"name": "Lake"}).url for _ in range(2)]
    upload(teacher, STANDARD, "lake.toml")
    assert (names(), answers[0]) == (["Lake"], answers[1])


def test_a_copy_or_an_upload_gets_a_number_and_overwrites_nothing(teacher, saved):
    for _ in range(2):
        press(teacher, teacher.get(f"{SHELF}{saved.pk}/"), "copy")
    page = upload(teacher, STANDARD.replace(b'"Capital"', b'"City"'), "King’s Lake.toml")
    assert "“King’s Lake (3)” is saved." in text_of(page)
    assert names() == ["King’s Lake", "King’s Lake (2)", "King’s Lake (3)"]
    assert Scenario.objects.get(pk=saved.pk).data == DEFAULT.as_json()


def test_two_territories_cannot_share_a_name(teacher):
    typed = {"name": "Lake", "territories-5-name": "HIGHLANDS "}
    refused = press(teacher, teacher.get(NEW), "save", typed)
    assert "Territory 5: “HIGHLANDS” is already used further up." in text_of(refused)
    assert Form(refused).focus == "territories-5-name"
    page = upload(teacher, STANDARD.replace(b'"Capital"', b'"Highlands"'))
    assert "Territory 3: “Highlands” is already used further up." in text_of(page)
    assert names() == []


def test_a_stored_scenario_with_namesakes_still_opens_and_plays(teacher, session, saved):
    saved.data["territories"][0]["name"] = "Highlands"
    saved.save()
    assert teacher.get(f"{SHELF}{saved.pk}/").status_code == 200
    enrol(session, "Ada", "Ben")
    choice = {"setting-scenario": saved.pk, "setting-computer": "never", "start": ""}
    teacher.post(f"/sessions/{session.pk}/round/?game=war_game", choice)
    assert now(session.rounds.get().tables.get()).state.scenario.as_json() == saved.data


def test_characters_that_xml_forbids_are_left_out(teacher):
    data = DEFAULT.as_json()
    data["cards"][0] |= {"id": "skir\ufffemish", "name": "Skirmish\uffff"}
    upload(teacher, json.dumps(data).encode())
    press(teacher, teacher.get(NEW), "save", {"name": "Two\uffff", "cards-2-name": "Ra\uffffid"})
    assert list(Scenario.objects.values_list("name", "data")) == [
        ("Lake", DEFAULT.as_json()),
        ("Two", DEFAULT.as_json()),
    ]
