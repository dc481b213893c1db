"""A debrief while the table plays on, and the teacher's editor."""

import re
from functools import partial

import pytest

from debrief.models import Questionnaire
from debrief.reflection.journey import Journey
from facilitation.tables import play, rounds
from games.amoc.state import CO
from tests.debrief.negotiation.kit import GREEN_WON
from tests.lesson import answers_for, client_of, enrol, now, play_out, reflect, start, text_of

pytestmark = pytest.mark.slow


@pytest.fixture
def pair(session):
    return enrol(session, "Ana", "Ben")


@pytest.fixture
def hearing(session, pair):
    [table] = start(session, "amoc", pair)
    play_out(table)
    return table


@pytest.mark.parametrize("second_is_over", [False, True])
def test_another_case_leaves_a_classmate_in_their_debrief(pair, hearing, second_is_over):
    ana = client_of(pair[0])
    page = ana.get(f"/debrief/{hearing.round_id}/feel/").text
    action = re.search(r'id="reflection".*? action="(.*?)"', page)[1]
    rounds.rematch(pair[1], hearing.pk)
    if second_is_over:
        play_out(hearing.rematch)
    on = ana.post(action, answers_for(page, "Half written"))
    assert on.url == f"/debrief/{hearing.round_id}/happened/?table={hearing.pk}"


def test_a_reload_during_the_next_hearing_shows_what_was_written(pair, hearing):
    reflect(pair[0], "Half written")
    rounds.rematch(pair[1], hearing.pk)
    assert "Half written" in client_of(pair[0]).get(f"/debrief/{hearing.round_id}/feel/").text


def test_my_debrief_tells_two_hearings_apart(pair, hearing):
    reflect(pair[0], "About the first man")
    rounds.rematch(pair[0], hearing.pk)
    play_out(hearing.rematch)
    reflect(pair[0], "About the second man")
    _, *games = re.split(r"Game \d of 2", text_of(client_of(pair[0]).get("/debrief/")))
    assert [set(re.findall(r"About the (\w+) man", one)) for one in games] == [
        {"second"},
        {"first"},
    ]


def test_an_objector_who_stepped_out_is_known_to_have_held_that_seat(session, pair):
    [cem] = enrol(session, "Cem")
    [table] = start(session, "amoc", [*pair, cem])

    def choose(student, part):
        [seat] = now(table).seating.seats_of(student.pk)
        play.move(student, table.pk, seat, {"type": "choose", "part": part})

    for student, part in zip([*pair, cem], ("objector", "tribunal", "observer"), strict=True):
        choose(student, part)
    choose(pair[0], "observer")
    rounds.close_tables(session)
    table.refresh_from_db()
    played = [Journey.of(one, table.round, table).occasion.played for one in (pair[0], cem)]
    assert [(one.seats, one.held) for one in played] == [((), (CO,)), ((), ())]


def test_the_key_moments_of_a_long_game_reach_its_end(session, pair):
    [table] = start(session, "war_game", pair)
    play_out(table, until=lambda snapshot: snapshot.game_over, style="always")
    say = partial(play.move_for, table.pk)
    for seat in ("green", "blue"):
        say(seat, {"type": "answer", **GREEN_WON})
    for _ in range(5):
        say("green", {"type": "propose", **GREEN_WON})
        say("blue", {"type": "last_word"})
    say("green", {"type": "last_word"})
    page = client_of(pair[0]).get(f"/debrief/{table.round_id}/happened/")
    moments = text_of(page).split("Key moments")[1].split("Everything that happened")[0]
    assert "The two sides did not agree" in moments


def test_a_prompt_that_is_sent_twice_is_added_once(session, teacher):
    for _ in range(2):
        teacher.post(f"/sessions/{session.pk}/prompts/", {"new-feel": "Added?", "done": ""})
    stored = Questionnaire.objects.get().prompts["war_game"]
    assert [one["text"] for one in stored if one["text"]] == ["Added?"]


@pytest.mark.parametrize("button", [{"move": "down-feeling"}, {"reset": ""}])
def test_the_editor_never_leaves_a_sent_form_for_reload_or_back(session, teacher, button):
    url = f"/sessions/{session.pk}/prompts/?set=amoc"
    page = teacher.post(url, button, follow=True)
    assert [(to.startswith(url), code) for to, code in page.redirect_chain] == [(True, 302)]
    assert ('value="down-feeling" autofocus' in page.text) == ("move" in button)
