"""What a seat may not see is changed, and every byte of its screens must stay the same."""

import re
from dataclasses import replace
from random import Random

import pytest

from facilitation.live.feed import Feed
from facilitation.live.room import load_room
from facilitation.live.screens import Projector, StudentScreen
from facilitation.tables import play, rounds
from facilitation.tables.scene import Scene
from facilitation.tables.snapshot import Snapshot
from games.peace_conference.play import Play
from tests.games.contracts import CONTRACTS
from tests.group import Device
from tests.lesson import client_of, enrol, now, start, step
from tests.teams import board_of, enter, start_teams


def screen_of(student, room=None):
    screen = StudentScreen(student.session_id, "en", student.pk, student.token)
    return screen.draw(room or load_room(student.session_id))


def leaks(session, game_id):
    """How often a screen changed when only what it may not show was dealt again."""
    random = Random(1)
    students = enrol(session, *"ABCD"[: 2 if game_id == "war_game" else 4])
    [table] = start(session, game_id, students)
    projector, differed, found = Projector(session.pk, "en", session.projector_key), 0, 0
    for _ in range(24):
        if now(table).game_over or not step(table):
            break
        room = load_room(session.pk)
        live = room.tables[table.pk]
        real = live.snapshot

        def seen(snapshot, student, room=room, live=live):
            # A feed keeps the lines that it has drawn, which would hide a leak in them.
            live.snapshot, live.feed = snapshot, Feed(live.id, live.feed.lines)
            return screen_of(student, room), projector.draw(room)

        for student in students:
            [seat] = real.seating.seats_of(student.pk)
            redrawn = CONTRACTS[game_id].redraw_live(real.states[0], seat, random)
            other = replace(real, states=(redrawn, *real.states[1:]))
            differed += other != real
            found += seen(other, student) != seen(real, student)
    assert differed > 10
    return found


@pytest.mark.parametrize("game_id", ["war_game", "amoc", "peace_conference"])
def test_hidden_cards_never_change_a_students_screen_or_the_projector(session, game_id):
    assert leaks(session, game_id) == 0


def leaks_to_the_room(teacher, session, game_id, waived):
    """The same for a class that plays as teams. A `waived` hand is shown while it is to move."""
    table, random = start_teams(teacher, session, game_id), Random(1)
    projector, differed, found = Projector(session.pk, "en", session.projector_key), 0, 0
    for _ in range(16):
        enter(table)
        room = load_room(session.pk)
        live = room.tables[table.pk]
        if (real := live.snapshot).game_over:
            break
        to_move = next(seat for seat in real.seating.seats if seat in real.waiting_for)

        def seen(snapshot, uncovered, room=room, live=live):
            live.snapshot = snapshot
            board = board_of(table, uncovered, live.seq, room)
            return board if uncovered else (board, projector.draw(room))

        for uncovered in (None, *real.seating.seats):
            seat = uncovered or (to_move if waived else None)
            redrawn = CONTRACTS[game_id].redraw_live(real.states[0], seat, random)
            other = replace(real, states=(redrawn,))
            differed += other != real
            found += seen(other, uncovered) != seen(real, uncovered)
    assert differed > 10
    return found


@pytest.mark.parametrize("game_id", ["war_game", "amoc", "peace_conference"])
def test_the_large_board_shows_no_more_than_its_game_waives(teacher, session, game_id):
    assert leaks_to_the_room(teacher, session, game_id, waived=game_id == "war_game") == 0


def test_a_hand_that_lies_open_on_the_large_board_is_found(teacher, session):
    assert leaks_to_the_room(teacher, session, "war_game", waived=False) > 0


@pytest.fixture
def tell_tale(monkeypatch):
    """A log line that says all that it is shown."""
    monkeypatch.setattr(Play, "describe", lambda self, event, state, tr: repr(state))


def test_a_log_line_is_shown_no_secret(session, tell_tale):
    assert leaks(session, "peace_conference") == 0


def test_a_leak_planted_in_a_log_line_is_found(session, tell_tale, monkeypatch):
    monkeypatch.setattr(Snapshot, "views", property(lambda snapshot: snapshot.states))
    assert leaks(session, "peace_conference") > 0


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


def leaks_on_one_device(session, game_id):
    """How often a group's device showed more than its holder may see, or under the cover anyone."""
    random = Random(1)
    session.change(mode="shared")
    device = Device(session, *"ABCD")
    [table] = start(session, game_id)
    differed, found = 0, 0
    for _ in range(16):
        room, screen = load_room(session.pk), device.live()
        live, before = room.tables[table.pk], screen.draw(room)
        real, holder = live.snapshot, re.search(r'data-student="(\d+)"', before)
        # Under the cover, the device must stay the same whichever one hand is kept.
        for seat in real.seating.seats_of(int(holder[1])) if holder else real.seating.seats:
            redrawn = CONTRACTS[game_id].redraw_live(real.states[0], seat, random)
            live.snapshot = replace(real, states=(redrawn,))
            differed += live.snapshot != real
            found += screen.draw(room) != before
        if name := device.cover():
            device.take(session.students.get(name=name))
        else:
            device.play_once(table, random)
    assert differed > 10
    return found


@pytest.mark.slow
@pytest.mark.parametrize("game_id", ["war_game", "peace_conference"])
def test_a_shared_device_holds_no_hand_but_its_holders(session, game_id):
    assert leaks_on_one_device(session, game_id) == 0


@pytest.mark.slow
def test_a_hand_left_under_the_cover_is_found(session, monkeypatch):
    board = Scene.board
    monkeypatch.setattr(
        Scene, "board", lambda self, seats, *rest, **how: board(self, seats or ("A",), *rest, **how)
    )
    assert leaks_on_one_device(session, "peace_conference") > 0
