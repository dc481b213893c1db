"""Who is offered a practice, what it stores, and the teacher's slides."""

import pytest

from facilitation.models import Entry, Table
from facilitation.tables import practice, rounds
from facilitation.tables.planned import Planned
from games.registry import GAMES
from tests.lesson import client_of, enrol, start, text_of

WAR = GAMES["war_game"]
PRACTICE = "/practice/war_game/"


@pytest.fixture
def session(session):
    session.change(planned=Planned(WAR).stored)
    return session


def turn_to(owner, session, page):
    response = client_of(owner).post(f"/sessions/{session.pk}/how-to-play/", {"page": page})
    session.refresh_from_db()
    return response


def projected(client, session):
    return text_of(client.get(f"/projector/{session.projector_key}/"))


def test_a_practice_stores_only_that_it_was_done_and_the_wall_shows_it(session, owner):
    ana, _ = enrol(session, "Ana", "Ben")
    device = client_of(ana)
    for number in range(len(practice.seen(WAR))):
        assert "war-table" in device.get(f"{PRACTICE}{number}/").text
    assert device.get(f"{PRACTICE}{number + 1}/").url == "/play/"
    device.post(PRACTICE)
    device.post(PRACTICE)
    ana.refresh_from_db()
    assert (ana.practised, Table.objects.count(), Entry.objects.count()) == (["war_game"], 0, 0)
    wall = text_of(client_of(owner).get(f"/sessions/{session.pk}/"))
    assert "Practice done: 1 of 2" in wall
    assert "Ana Practised" in wall
    assert "Ben Practised" not in wall


def test_a_latecomer_may_practise_but_a_player_is_sent_to_their_table(session):
    ana, ben = enrol(session, "Ana", "Ben")
    start(session, "war_game", [ana, ben])
    (late,) = enrol(session, "Cem")
    assert PRACTICE in client_of(late).get("/play/").text
    assert client_of(late).get(PRACTICE).status_code == 200
    assert client_of(ana).get(PRACTICE).url == "/play/"
    rounds.close_tables(session)
    assert client_of(ana).get(PRACTICE).status_code == 200


def test_a_lesson_from_sources_alone_offers_none(session):
    session.change(planned=Planned(GAMES["amoc"], reading=True).stored)
    assert "/practice/" not in client_of(*enrol(session, "Ana")).get("/play/").text


def test_a_game_that_declares_neither_has_neither(session, owner, monkeypatch):
    monkeypatch.setattr(WAR, "practice", None)
    monkeypatch.setattr(WAR, "slides", ())
    device = client_of(*enrol(session, "Ana"))
    assert PRACTICE not in device.get("/play/").text
    assert device.get(PRACTICE).url == "/play/"
    assert 'id="learning"' not in client_of(owner).get(f"/sessions/{session.pk}/").text
    assert turn_to(owner, session, 1).status_code == 422


def test_a_pause_covers_the_slides_and_start_ends_them(session, owner, client):
    words = WAR.slides[1].words
    turn_to(owner, session, 2)
    assert words in projected(client, session)
    rounds.pause(session)
    assert words not in projected(client, session)
    rounds.resume(session)
    assert words in projected(client, session)
    start(session, "war_game", enrol(session, "Ana", "Ben"))
    assert turn_to(owner, session, 3).status_code == 422
    assert session.projecting == {}


def test_ending_the_slides_leaves_a_debriefs_slide_alone(session, owner):
    turn_to(owner, session, 99)
    assert session.projecting == {"rules": "war_game", "page": 5}
    assert turn_to(owner, session, "x").status_code == 422
    turn_to(owner, session, 0)
    assert session.projecting == {}
    session.change(projecting={"round": 1, "slide": "tables-1", "names": False})
    turn_to(owner, session, 0)
    assert session.projecting["slide"] == "tables-1"
