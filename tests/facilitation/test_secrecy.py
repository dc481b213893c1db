"""What a seat may not see is changed, and every byte of its screens must stay the same."""

from dataclasses import replace
from random import Random

import pytest

from facilitation.live.room import load_room
from facilitation.live.screens import Projector, StudentScreen
from facilitation.tables import play, rounds
from tests.games.contracts import CONTRACTS
from tests.lesson import client_of, enrol, now, start, step


def screen_of(student, room=None):
    screen = StudentScreen(student.session_id, "en", student.pk, student.token)
    return screen.draw(room or load_room(student.session_id))


@pytest.mark.parametrize("game_id", ["war_game", "amoc", "peace_conference"])
def test_hidden_cards_never_change_a_students_screen_or_the_projector(session, game_id):
    random = Random(1)
    students = enrol(session, *"ABCD"[: 2 if game_id == "war_game" else 4])
    [table] = start(session, game_id, students)
    projector, differed = Projector(session.pk, "en", session.projector_key), 0
    for _ in range(24):
        if now(table).game_over or not step(table):
            break
        room = load_room(session.pk)
        live = room.tables[table.pk]
        real, shown = live.snapshot, projector.draw(room)
        for student in students:
            live.snapshot = real
            before, [seat] = screen_of(student, room), real.seating.seats_of(student.pk)
            states = (
                CONTRACTS[game_id].redraw_live(real.states[0], seat, random),
                *real.states[1:],
            )
            live.snapshot = replace(real, states=states)
            differed += live.snapshot != real
            assert screen_of(student, room) == before
            assert projector.draw(room) == shown
    assert differed > 10


def test_a_sealed_answer_and_another_tables_talk_reach_nobody_else(session, client):
    ana, ben, cem, dee = enrol(session, "Ana", "Ben", "Cem", "Dee")
    table, _ = start(session, "war_game", [ana, ben], [cem, dee])
    play.chat(ana, table.pk, "Table talk")
    rounds.call_to_debrief(session)
    answer = {"type": "answer", "green": "won", "blue": "lost", "criteria": ["lake"]}
    play.move(ana, table.pk, "green", answer, text="Sealed words")
    session.change(projecting={"round": 1, "slide": "tables-1", "names": True})
    projector = f"/projector/{session.projector_key}/"
    pages = [client_of(one).get("/play/").text for one in (ana, ben, cem)]
    pages += [client.get(projector).text, client.get(f"{projector}slide/").text]
    assert ["Sealed words" in page for page in pages] == [True, False, False, False, False]
    assert ["Table talk" in page for page in pages] == [True, True, False, False, False]
    assert ["Green won" in page for page in pages[1:]] == [False] * 4
