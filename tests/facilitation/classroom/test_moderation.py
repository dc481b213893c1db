"""An insult can be flagged, seen and hidden after its game has made way for another."""

import pytest

from facilitation.classroom import seats
from facilitation.tables import interventions, play, rounds
from tests.lesson import client_of, enrol, start, text_of


@pytest.mark.parametrize("since", ["another hearing", "another round"])
def test_an_insult_from_an_earlier_game_is_flagged_seen_and_hidden(session, teacher, since):
    students = ana, ben, _ = enrol(session, "Ana", "Ben", "Cem")
    [table] = start(session, "amoc", students)
    play.chat(ana, table.pk, "Something unkind")
    if since == "another hearing":
        interventions.close(table)
        rounds.rematch(ana, table.pk)
    else:
        start(session, "war_game", students)
    device = client_of(ben)
    flag, hide = f"/play/tables/{table.pk}/flag/2/", f"/tables/{table.pk}/hide/2/"
    assert flag in device.get("/play/messages/").text
    device.post(flag)
    assert "table 1: Ana Something unkind" in text_of(teacher.get(f"/sessions/{session.pk}/"))
    assert hide in teacher.get(f"/tables/{table.pk}/").text
    teacher.post(hide, {"reload": 1})
    assert "Something unkind" not in device.get("/play/messages/").text
    assert "unkind Hidden Show it again" in text_of(teacher.get(f"/tables/{table.pk}/"))


def test_a_student_reads_no_sealed_words_and_none_from_after_they_left(session):
    ana, ben = enrol(session, "Ana", "Ben")
    [table] = start(session, "war_game", [ana, ben])
    play.chat(ana, table.pk, "Said to his face")
    rounds.call_to_debrief(session)
    answer = {"type": "answer", "green": "won", "blue": "lost", "criteria": ["flags"]}
    play.move(ana, table.pk, "green", answer, text="Still sealed")
    seats.leave(ben)
    play.chat(ana, table.pk, "Behind his back")
    page = client_of(ben).get("/play/messages/").text
    said = ("Said to his face", "Still sealed", "Behind his back")
    assert [words in page for words in said] == [True, False, False]
