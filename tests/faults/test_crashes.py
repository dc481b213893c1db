"""The server is killed without warning, again and again, in the middle of four lessons."""

import threading
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from random import Random

import httpx
from websockets.exceptions import WebSocketException

from tests.devices import Student, Teacher
from tests.faults.kit import assert_sound, chat_message, database_of, tickets_on
from tests.server import Server
from tests.services import wait_until

KILLS = 20
ACKS_BETWEEN_KILLS = 25
CLASSES = {"war_game": 8, "amoc": 9, "peace_conference": 7, "conspirators": 6}
CUT_OFF = (OSError, WebSocketException, httpx.TransportError)


class Persistent(Student):
    """Does as a browser does: comes back, and sends the same message until it is answered."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.acked, self.refusals, self.answers = {}, set(), []
        self.tickets, self.resent = [], 0

    def deliver(self, send):
        deadline = time.monotonic() + 180
        while True:
            if not self.finished.is_set():
                deadline = time.monotonic() + 180
            try:
                if self.line.closed:
                    self.connect()
                return send()
            except CUT_OFF:
                assert time.monotonic() < deadline, "The server never came back"
                self.resent += 1
                time.sleep(0.5)

    def tell(self, message):
        message.setdefault("id", uuid.uuid4().hex)
        reply = self.deliver(lambda: self.line.ask(message))
        if reply["type"] == "ack":
            self.acked[f"s{self.id}:{message['id']}"] = message.get("text", "")
        else:
            self.refusals.add(reply["code"])

    def write(self):
        ticket, text = self.tickets.pop(), f"Answer {len(self.answers)}"
        self.deliver(lambda: self.must("/debrief/save/", ticket=ticket, text=text))
        self.answers.append(text)

    def take_part(self, finished):
        self.finished = finished
        while not finished.wait(self.random.uniform(0, 0.5)):
            luck = self.random.random()
            if luck < 0.05 and self.tickets:
                self.write()
            elif luck < 0.25:
                self.tell(chat_message(self.seated()[0], f"Line {len(self.acked)}"))
            elif move := self.next_move():
                self.tell(move)


def seat_class(teacher, game, size):
    """They have one round behind them to write about, and the computer has a seat in the next."""
    teacher.open_session(game)
    students = [Persistent(teacher.server, teacher.code, f"{game} {n}") for n in range(size)]
    teacher.start(game)
    teacher.do("round/close")
    [(first,)] = teacher.server.query("SELECT max(id) FROM facilitation_round")
    for student in students:
        student.tickets = tickets_on(student.get(f"/debrief/{first}/learned/"))
    teacher.start(game)
    table, snapshot = students[0].seated()
    if snapshot.seating.seats and not any(one.computer for one in snapshot.seating.seats.values()):
        teacher.must(f"/tables/{table}/seats/{[*snapshot.seating.seats][-1]}/", do="computer")
    return students


def test_twenty_kills_lose_nothing_and_repeat_nothing():
    finished, random = threading.Event(), Random(6)
    with Server(PEACETABLE_COMPUTER_PACE="0.05") as server, ThreadPoolExecutor(30) as threads:
        teacher = Teacher(server)
        students = [
            one for game, size in CLASSES.items() for one in seat_class(teacher, game, size)
        ]
        playing = [threads.submit(one.take_part, finished) for one in students]

        def acks():
            assert not [one.result() for one in playing if one.done()]
            return sum(len(one.acked) for one in students)

        try:
            for kill in range(KILLS):
                enough = acks() + ACKS_BETWEEN_KILLS
                wait_until(lambda enough=enough: acks() >= enough, "play to go on", 180)
                wait_until(
                    lambda n=kill: sum(len(one.answers) for one in students) > n, "an answer", 180
                )
                time.sleep(random.uniform(0, 0.05))
                server.kill()
                [(last,)] = server.query("SELECT max(id) FROM facilitation_entry")
                server.start()
            by_computer = f"id > {last} AND json_extract(data, '$.deed.by') = 'computer'"
            wait_until(
                lambda: server.query(f"SELECT 1 FROM facilitation_entry WHERE {by_computer}"),
                "the computer",
            )
        finally:
            finished.set()
        for one in playing:
            one.result()

        played = server.query(
            "SELECT DISTINCT r.game_id FROM facilitation_entry e "
            "JOIN facilitation_table t ON t.id = e.table_id "
            "JOIN facilitation_round r ON r.id = t.round_id "
            "WHERE e.kind = 'move' AND e.student_id > 0"
        )
        assert {game for (game,) in played} == set(CLASSES)
        assert min(one.resent for one in students) > 0
        rows = server.query(
            "SELECT client_id, text FROM facilitation_entry WHERE client_id LIKE 's%:%'"
        )
        assert sorted(rows) == sorted(pair for one in students for pair in one.acked.items())
        assert "broken" not in {code for one in students for code in one.refusals}
        written = sorted((one.id, text) for one in students for text in one.answers)
        assert sorted(server.query("SELECT student_id, text FROM debrief_answer")) == written
        assert_sound(server)
        assert " ERROR " not in server.log.read_text()


def test_a_time_limit_that_ran_out_during_a_crash_is_carried_out_once(server):
    teacher = Teacher(server)
    students = [Student(server, teacher.code, name) for name in ("Ada", "Ben", "Cem", "Dee")]
    teacher.start("peace_conference", students)
    while not students[0].seated()[1].time_limit:
        assert any(student.move() for student in students)
    server.kill()
    with database_of(server) as database:
        # Stands in for a minute without power.
        earlier = "datetime(deadline, '-1 hour')"
        database.execute(f"UPDATE facilitation_table SET deadline = {earlier}, due_at = {earlier}")
    server.start()

    wait_until(lambda: not students[0].seated()[1].time_limit, "the next deal")
    by_clock = "json_extract(data, '$.deed.by') = 'clock'"
    assert server.query(f"SELECT count(*) FROM facilitation_entry WHERE {by_clock}") == [(1,)]
    assert_sound(server)
