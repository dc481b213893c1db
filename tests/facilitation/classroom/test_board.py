"""The large board: teams, the teacher's moves, and taking one back."""

import re

import pytest
from django.utils import timezone

from debrief.exports.report import report
from debrief.units.missed import gaps
from facilitation.classroom import erasure, rehearsal, starting
from facilitation.live.room import load_room
from facilitation.tables import clock, play, rounds
from facilitation.tables.replay import replayed
from facilitation.values.notices import Advance
from games.records import replay
from tests.lesson import client_of, enrol, now, start, step, text_of
from tests.teams import board_of, enter, enter_game, start_teams

TEAMS = {"war_game": 2, "amoc": 5, "peace_conference": 4, "conspirators": 2}
TINY = {"length": "custom", "track": 9, "pair": 2, "triple": 2, "all": 2}


def undo(teacher, table):
    """Tap the board's button."""
    [address] = re.findall(r'id="undo" method="post" action="(.*?)"', board_of(table))
    return teacher.post(address)


def sentences(session):
    return [line.sentence for line in report(session).tables[-1].lines]


@pytest.mark.parametrize(("game_id", "count"), TEAMS.items())
def test_teams_start_with_nobody_joined_and_are_no_students(teacher, session, game_id, count):
    table = start_teams(teacher, session, game_id)
    assert now(table).seating.students == tuple(range(-1, -count - 1, -1))
    wall = text_of(teacher.get(f"/sessions/{session.pk}/"))
    assert f"Divide the class into {count} teams" in wall
    assert table.round.game.secrets.note in wall
    assert "as students join" not in wall
    assert "Offline" not in wall
    assert (session.students.count(), report(session).students) == (0, [])


@pytest.mark.parametrize("game_id", TEAMS)
def test_every_move_can_be_taken_back_and_the_log_and_record_still_replay(
    teacher, session, game_id
):
    table = start_teams(teacher, session, game_id)
    history = []
    for _ in range(7):
        history.append(now(table))
        enter(table)
    for before in history[:-4:-1]:
        assert text_of(undo(teacher, table)) == "The move was taken back."
        assert now(table) == before
    enter(table)
    assert replayed(table) == now(table)
    record = report(session).tables[0].record
    assert replay(record).state == table.round.game.rules_state(now(table).states[0])
    told = sentences(session)
    assert sum("later taken back" in one for one in told) == 3
    assert told.count("The teacher took back a move that was entered by mistake.") == 3
    assert not any("The teacher acted" in one for one in told)


def test_the_replay_and_the_transcript_show_the_slip_and_its_undoing(teacher, session):
    table = start_teams(teacher, session, "conspirators")
    enter(table)
    undo(teacher, table)
    pages = [teacher.get(f"/tables/{table.pk}/replay/?at={at}").text for at in (1, 2, 3)]
    boards = [re.search(r'<div class="board">.*<div class="talk">', one, re.S)[0] for one in pages]
    assert boards[0] == boards[2] != boards[1]
    transcript = text_of(teacher.get(f"/tables/{table.pk}/transcript/"))
    assert "A move for Black, later taken back." in transcript


def test_a_double_tap_takes_back_one_move_and_an_old_button_none(teacher, session):
    table = start_teams(teacher, session, "conspirators")
    enter(table)
    after_one = now(table)
    enter(table)
    assert "The table has moved on" in text_of(teacher.post(f"/tables/{table.pk}/undo/2/"))
    for _ in range(2):
        teacher.post(f"/tables/{table.pk}/undo/3/")
    assert (now(table), table.seq) == (after_one, 4)


def test_the_computers_reply_is_taken_back_with_the_move(teacher, session):
    table = start_teams(teacher, session, "conspirators")
    teacher.post(f"/tables/{table.pk}/seats/white/", {"do": "computer"})
    before = now(table)
    enter(table)
    now(table)
    clock.carry_out(table, clock.think(table, timezone.now()))
    undo(teacher, table)
    assert (now(table), table.due_at) == (before, None)
    teacher.post(f"/tables/{table.pk}/seats/white/", {"do": "back"})
    assert now(table).played_seats == ["black", "white"]


def test_the_move_that_began_the_next_step_is_taken_back_on_a_live_screen(teacher, session):
    table = start_teams(teacher, session, "war_game")
    enter_game(table)
    room = load_room(session.pk)
    live = room.tables[table.pk]
    assert "Who won?" in live.feed.draw(room.scene(live))
    undo(teacher, table)
    assert not now(table).game_over
    line = table.entries.last().line
    live.take(Advance(table.pk, line, table.snapshot, table.moved_at, None, None))
    assert "Who won?" not in live.feed.draw(room.scene(live))


def test_a_last_move_is_taken_back_until_the_debrief_begins(teacher, session):
    table = start_teams(teacher, session, "peace_conference", **TINY)
    enter_game(table)
    undo(teacher, table)
    assert not now(table).over
    assert not table.over
    enter_game(table)
    rounds.call_to_debrief(session)
    assert text_of(undo(teacher, table)) == "The lesson has moved on, so that move stands."
    assert now(table).over


def test_a_table_goes_on_at_the_teachers_computer_and_back_on_its_devices(teacher, session):
    ana, ben = enrol(session, "Ana", "Ben")
    [table] = start(session, "conspirators", [ana, ben])
    step(table)
    assert "Play on at this computer" in text_of(teacher.get(f"/tables/{table.pk}/"))
    wall, offer = f"/sessions/{session.pk}/", f'href="/tables/{table.pk}/board/"'
    assert offer not in teacher.get(wall).text
    session.students.update(present_until=timezone.now())
    assert offer in teacher.get(wall).text
    assert 'id="undo"' not in teacher.get(f"/tables/{table.pk}/board/").text
    enter(table)
    assert 'id="undo"' in board_of(table)
    assert "Your turn" in client_of(ana).get("/play/").text
    step(table)
    # A student's own move is not the teacher's to take back, and nor is any before it.
    assert teacher.post(f"/tables/{table.pk}/undo/3/").status_code == 422
    assert "The teacher acted for White." in sentences(session)
    assert now(table).state.moves == 3


def test_a_seat_that_was_uncovered_is_covered_by_the_next_move(teacher, session):
    table = start_teams(teacher, session, "peace_conference")
    assert 'id="pc-hand-B"' in board_of(table, "B", seq=1)
    enter(table)
    assert board_of(table, "B", seq=1) == board_of(table)
    assert 'id="pc-hand-' not in board_of(table)


@pytest.mark.parametrize(("seat", "objector"), [("panel2", (-3,)), (None, ())])
def test_the_objector_is_a_team_that_volunteered_or_the_computer(teacher, session, seat, objector):
    table = start_teams(teacher, session, "amoc")
    assert "Who volunteers as the objector?" in board_of(table)
    play.move_for(table.pk, None, {"type": "begin", "unchosen": "observer", "objector": seat})
    seating = now(table).seating
    assert (seating.seats["co"].students, seating.observers) == (objector, ())


def test_a_lesson_in_teams_makes_nobody_absent_and_keeps_the_last_groups(teacher, session):
    school_class = session.owner.classes.create(name="9b")
    member = school_class.members.create(name="Cem", joined_at=session.created_at)
    session.change(school_class=school_class)
    start_teams(teacher, session, "war_game")
    assert gaps(school_class, [member]) == []
    ana, ben = enrol(session, "Ana", "Ben")
    session.change(mode="own")
    start(session, "amoc", [ana, ben])
    start_teams(teacher, session, "war_game")
    assert [one.absent for one in gaps(school_class, [member])] == [[member]]
    assert [sorted(group) for group in starting.last_groups(session)] == [[ana.pk, ben.pk]]


def test_ending_a_rehearsal_keeps_the_lesson_that_teams_played_since(teacher, session):
    rehearsal.fill(session)
    table = start_teams(teacher, session, "war_game")
    rehearsal.clear(session)
    assert list(session.rounds.get(rehearsal=False).tables.all()) == [table]


def test_teams_are_renamed_and_no_childs_name_stays_in_one(teacher, session):
    [ana] = enrol(session, "Anastasia")
    table = start_teams(teacher, session, "war_game")
    rename = f"/tables/{table.pk}/teams/"
    refused = teacher.post(rename, {"text-1": "Owls", "text-2": "owls"})
    assert text_of(refused) == "Give each team a name of its own."
    teacher.post(rename, {"text-1": "<b>Anastasia</b> & co", "text-2": " ", "text-9": "Nobody"})
    session.refresh_from_db()
    assert "&lt;b&gt;Anastasia&lt;/b&gt; &amp; co" in board_of(table)
    assert "<b>Anastasia</b> & co (Green)" in text_of(
        teacher.get(f"/tables/{table.pk}/transcript/")
    )
    assert report(session).tables[0].students == ["<b>Anastasia</b> & co", "Team 2"]
    assert report(session, pseudonymised=True).tables[0].students == ["Team 1", "Team 2"]
    erasure.erase_student(ana)
    session.refresh_from_db()
    assert session.team_names == {"-1": "<b>[…]</b> & co"}
