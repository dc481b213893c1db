"""Nothing on the teacher's pages ends a game, or erases one, by accident."""

import html
import re

import pytest

from debrief.models import Answer, Questionnaire
from facilitation.classroom import rehearsal, starting
from facilitation.models import Entry, Table
from facilitation.tables import rounds
from facilitation.tables.planned import Planned
from games.registry import GAMES
from tests.lesson import enrol, now, reflect, start, text_of

WAR = GAMES["war_game"]


def hidden_fields(page, action=""):
    """What a browser would send unasked with the page's form, or with the one for `action`."""
    forms = re.findall(r"<form.*?</form>", page.text.partition("<main")[2], re.DOTALL)
    form = next(one for one in forms if action in one)
    found = re.findall(r'<input type="hidden" name="([^"]+)" value="([^"]*)"', form)
    return {name: html.unescape(value) for name, value in found}


@pytest.fixture
def wall(session):
    return f"/sessions/{session.pk}/"


@pytest.fixture
def table(session):
    return start(session, "war_game", enrol(session, "Ana", "Ben"))[0]


def ask(teacher, wall):
    url = f"{wall}round/?game=war_game"
    sent = hidden_fields(teacher.get(url)) | {"setting-computer": "never", "start": ""}
    return url, teacher.post(url, sent)


def test_a_new_round_asks_before_it_ends_a_game(session, teacher, wall, table):
    url, question = ask(teacher, wall)
    assert "1 table is still playing. Its game will end where it stands" in text_of(question)
    assert (session.rounds.count(), now(table).over) == (1, False)
    for _ in range(2):
        teacher.post(url, hidden_fields(question))
    assert (session.rounds.count(), now(table).over) == (2, True)
    assert session.rounds.last().settings == {"computer": "never"}


def test_it_asks_during_who_won_too_and_the_options_can_wait(session, teacher, wall, table):
    rounds.call_to_debrief(session)
    url, question = ask(teacher, wall)
    assert "1 table is still talking its game over" in text_of(question)
    teacher.post(url, hidden_fields(question) | {"later": ""})
    session.refresh_from_db()
    assert (now(table).over, session.planned["settings"]) == (False, {"computer": "never"})


def test_sources_only_asks_too(session, teacher, wall, table):
    url = f"{wall}sources/start/"
    question = teacher.post(url, hidden_fields(teacher.get(f"{wall}sources/?game=amoc"), url))
    assert "1 table is still playing" in text_of(question)
    assert not now(table).over
    teacher.post(url, hidden_fields(question))
    assert (session.rounds.last().reading, now(table).over) == (True, True)


def test_nothing_is_asked_when_nothing_would_be_lost(session, teacher, wall, table):
    rounds.close_tables(session)
    assert ask(teacher, wall)[1].url == wall
    assert session.rounds.count() == 2


def test_a_saved_round_does_not_take_the_place_of_the_debrief(session, teacher, wall, table):
    rounds.close_tables(session)
    session.change(planned=Planned(WAR).stored)
    assert "Go on to the debrief" in text_of(teacher.get(wall))


def test_a_stale_wall_does_not_stop_a_game_that_it_never_showed(session, teacher, wall, table):
    rounds.close_tables(session)
    sent = hidden_fields(teacher.get(wall), "round/debrief/")
    enrol(session, "Cem")
    starting.seat_latecomers(session)
    assert "A new game has just begun" in teacher.post(f"{wall}round/debrief/", sent).text
    assert not now(Table.objects.last()).game_over


def test_a_stale_wall_does_not_close_a_later_round(session, teacher, wall, table):
    rounds.call_to_debrief(session)
    sent = hidden_fields(teacher.get(wall), "round/close/")
    [later] = start(session, "war_game", list(session.students.all()))
    assert teacher.post(f"{wall}round/close/", sent).status_code == 422
    assert not now(later).over


def test_the_clock_says_when_it_will_stop_the_games(teacher, wall):
    said = teacher.post(f"{wall}clock/", {"minutes": 16, "debrief": 15}).text
    assert said == "The games will stop in 1 minute."
    assert "whole numbers" in teacher.post(f"{wall}clock/", {"minutes": "4.5"}).text


def end_rehearsal(teacher, session):
    response = teacher.post(f"/sessions/{session.pk}/rehearse/", {"on": 0})
    session.refresh_from_db()
    return response


def test_a_rehearsal_is_erased_after_a_real_student_has_joined(session, teacher, wall):
    rehearsal.fill(session, 2)
    starting.start(session, Planned(WAR))
    rounds.close_tables(session)
    Questionnaire.objects.create(session=session, short_round=1)
    real = enrol(session, "Ana")
    assert Answer.objects.exists()
    assert "Erase the computer students, their games" in teacher.get(wall).text
    end_rehearsal(teacher, session)
    assert list(session.students.all()) == real
    assert (session.rounds.count(), Entry.objects.count(), Answer.objects.count()) == (0, 0, 0)
    assert (session.planned["game"], session.questionnaire.short_round) == ("war_game", None)


def test_real_students_keep_their_tables_and_the_next_round_starts(session, teacher):
    rehearsal.fill(session, 3)
    computers = list(session.students.all())
    start(session, "war_game", computers)
    ana, ben = enrol(session, "Ana", "Ben")
    own, mixed, _ = start(session, "war_game", [ana], [ben, computers[0]], computers[1:])
    assert "1 table is kept" in end_rehearsal(teacher, session).text
    assert list(Table.objects.all()) == [own, mixed]
    start(session, "war_game", [ana, ben])
    assert [one.number for one in session.rounds.all()] == [1, 2]


@pytest.mark.parametrize(("answers", "rounds_left"), [(False, 0), (True, 1)])
def test_a_rehearsed_reading_stays_only_for_a_real_answer(session, teacher, answers, rounds_left):
    rehearsal.fill(session, 1)
    starting.start(session, Planned(GAMES["amoc"], reading=True))
    [ana] = enrol(session, "Ana")
    if answers:
        reflect(ana, "My own words")
    end_rehearsal(teacher, session)
    assert (session.rounds.count(), ana.answers.exists()) == (rounds_left, answers)
