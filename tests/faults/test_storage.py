"""A database that cannot be written, a snapshot that cannot be read, and rules that fail."""

import json
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from tests.devices import play_until
from tests.faults.kit import assert_sound, chat_message, chat_of, database_of, war_tables
from tests.server import PlainServer, Server


@pytest.fixture
def server():
    """Unlike the usual one, it may log errors."""
    with Server() as running:
        yield running


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux limits another process's files")
def test_a_full_disk_refuses_clearly_and_play_goes_on_once_there_is_room(server):
    resource = pytest.importorskip("resource")
    teacher, (ada, ben) = war_tables(server)
    move = ada.next_move() or ben.next_move()
    mover = ada if ada.next_move() else ben
    usual = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    # The room ends in the middle of a page, so that one write is torn.
    room = (server.data / "peacetable.sqlite3-wal").stat().st_size + 50_000
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (room, usual[1]))

    kept = []
    while (reply := ada.say(f"Line {len(kept)}"))["type"] == "ack":
        kept.append(f"Line {len(kept)}")
        assert len(kept) < 400
    assert (reply["code"], "disk is full" in reply["message"]) == ("not_saved", True)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (room - 50_000, usual[1]))
    assert mover.line.ask(move)["code"] == "not_saved"
    page = teacher.post(f"{teacher.session}announce/", text="Hello")
    assert (page.status_code, "disk is full" in page.text) == (503, True)
    assert "war-table" in ben.get("/play/").text

    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, usual)
    assert mover.line.ask(move)["type"] == "ack"
    assert ada.say("Room again")["type"] == "ack"
    ben.line.sees("Room again")
    assert chat_of(server) == [*kept, "Room again"]
    assert_sound(server)


def test_a_locked_database_refuses_a_whole_class_together_and_keeps_its_sockets_alive(server):
    teacher, students = war_tables(server, 8)
    messages = [chat_message(student.seated()[0], student.name) for student in students]
    ada = students[0].line
    with database_of(server) as database, ThreadPoolExecutor(20) as threads:
        database.execute("BEGIN IMMEDIATE")
        page = threads.submit(teacher.post, f"{teacher.session}announce/", text="Hello")
        # One after another, sixteen waits for the lock would outlast the devices' patience.
        replies = threads.map(lambda one, message: one.line.ask(message), students, messages)
        assert [reply["code"] for reply in replies] == ["not_saved"] * 16

        heard = len(ada.heard)
        for text in (json.dumps(messages[0]), json.dumps(messages[0]), '{"type": "ping"}'):
            ada.socket.send(text)
        ada.wait(lambda: any('"refused"' in frame for frame in ada.heard[heard:]))
        kinds = [json.loads(frame)["type"] for frame in ada.heard[heard:]]
        assert kinds.index("pong") < kinds.index("refused")
        assert (page.result().status_code, "database is busy" in page.result().text) == (503, True)
    assert chat_of(server) == []
    assert ada.ask(messages[0])["type"] == "ack"
    assert chat_of(server) == ["Student 0"]
    assert_sound(server)


def test_a_snapshot_that_cannot_be_read_is_made_again_from_the_log(server):
    teacher, (ada, ben) = war_tables(server)
    ada.move()
    before = ada.seated()
    with database_of(server) as database:
        database.execute("UPDATE facilitation_table SET snapshot = '{'")
    teacher.do("announce", text="Carry on")
    ben.line.wait(lambda: "Carry on" in ben.line.screen and "war-table" in ben.line.screen)
    assert ada.seated() == before
    assert ben.move()["type"] == "ack"


class FaultyServer(PlainServer):
    """Its rules fail at the table of the first student."""

    script = (Path(__file__).with_name("faulty_rules.py"),)


def test_a_table_that_fails_stops_neither_its_neighbours_nor_the_next_round():
    with FaultyServer() as server:
        teacher, students = war_tables(server, 3)
        unlucky, others = students[0], students[2:4]
        assert (
            unlucky.move()["message"]
            == "Something went wrong at this table. Please tell your teacher."
        )
        teacher.must("/tables/1/seats/blue/", do="computer")
        teacher.must("/tables/2/seats/blue/", do="computer")
        play_until(others, lambda: others[0].seated()[1].over)
        assert "The clock failed at table 1" in server.log.read_text()

        teacher.do("round/debrief")
        assert students[4].seated()[1].game_over
        teacher.start("amoc")
        for student in students:
            student.line.sees('data-game="amoc"')
        assert teacher.get(f"{teacher.session}export/?format=json").status_code == 200
        assert_sound(server)
