"""Past each limit of docs/settings.md comes a clear refusal, and the server goes on."""

import json
import sys
from contextlib import suppress
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed

from facilitation.site.pages import THREADS
from tests.devices import Student
from tests.faults.kit import chat_message, chat_of, war_tables
from tests.server import Server
from tests.services import wait_until


@pytest.fixture(scope="module")
def lesson():
    with Server(PEACETABLE_MESSAGE_RATE="") as server:
        teacher, students = war_tables(server, 4)
        yield teacher, students
        assert " ERROR " not in (log := server.log.read_text()), log


@pytest.fixture
def teacher(lesson):
    return lesson[0]


@pytest.fixture
def student(lesson):
    """Another one for each test, so that each has their whole allowance."""
    return lesson[1].pop()


def post(student, body):
    headers = {"X-CSRFToken": student.http.cookies["csrftoken"]}
    return student.http.post(f"{student.server.url}/live/student/", content=body, headers=headers)


def nested(depth):
    return {"in": nested(depth - 1)} if depth else 0


def test_a_message_may_have_16_kib(student):
    ping = '{"type": "ping"}'
    assert post(student, ping.ljust(16 * 1024)).json() == {"type": "pong"}
    assert post(student, ping.ljust(16 * 1024 + 1)).json()["code"] == "malformed"
    student.line.socket.send(ping.ljust(16 * 1024))
    assert student.say("Still open")["type"] == "ack"
    student.line.socket.send(ping.ljust(16 * 1024 + 1))
    wait_until(lambda: student.line.closed, "the socket to close")
    assert student.line.socket.close_code == 1009


def test_an_action_may_be_five_deep(student):
    act = {"type": "act", "id": "deep", "table": student.seated()[0], "moment": ""}
    assert post(student, json.dumps({**act, "action": nested(5)})).json()["code"] == "not_your_seat"
    assert post(student, json.dumps({**act, "action": nested(6)})).json()["code"] == "malformed"
    assert post(student, '{"type": "ping", "x": ' + "[" * 16_000).json()["code"] == "malformed"


def test_text_that_is_too_long_is_refused_and_not_cut(student, teacher):
    assert student.say("🕊" * 500)["type"] == "ack"
    assert student.say("🕊" * 501)["message"] == "That is too long. Keep it to 500 characters."
    assert [text for text in chat_of(student.server) if "🕊" in text] == ["🕊" * 500]
    move = {**student.next_move(), "text": "x" * 2001}
    assert student.line.ask(move)["message"] == "That is too long. Keep it to 2000 characters."
    refused = teacher.post(f"{teacher.session}announce/", text="x" * 301)
    assert (refused.status_code, refused.text) == (
        422,
        "That is too long. Keep it to 300 characters.",
    )


def test_a_fast_talker_is_slowed_on_every_socket_and_a_neighbour_is_not(student, lesson):
    table, lines = student.seated()[0], [student.line, student.open("/live/student/")]
    codes = [lines[n % 2].ask(chat_message(table, "Spam")).get("code") for n in range(200)]
    assert codes[:10] == [None] * 10
    assert set(codes) == {None, "too_fast"}
    assert chat_of(student.server).count("Spam") == codes.count(None)
    assert lesson[1][0].say("Unaffected")["type"] == "ack"
    wait_until(lambda: student.say("Calm again")["type"] == "ack", "the allowance to return")


def test_a_flood_closes_its_own_socket_only(student, lesson):
    with suppress(ConnectionClosed):
        for _ in range(200_000):
            student.line.socket.send('{"type": "ping"}')
    wait_until(lambda: student.line.closed, "the socket to close")
    assert student.line.socket.close_code == 4429
    assert lesson[1][0].say("After the flood")["type"] == "ack"


def test_one_student_cannot_hold_more_than_a_few_sockets(student):
    lines = [student.open("/live/student/") for _ in range(19)]
    with pytest.raises(ConnectionError):
        student.open("/live/student/")
    assert student.get("/live/student/").json()["type"] == "screen"
    for line in lines:
        line.close()


@pytest.mark.parametrize("chunked", [False, True])
def test_a_request_may_have_8_mib(teacher, chunked):
    body = b"x" * (8 * 2**20 + 1)
    page = teacher.http.post(teacher.server.url, content=iter([body]) if chunked else body)
    assert (page.status_code, "The server takes up to 8 MB" in page.text) == (413, True)


def test_a_class_list_may_have_2_mb(teacher):
    page = teacher.http.post(
        f"{teacher.server.url}{teacher.session}class-list/",
        files={"file": ("class.csv", b"Ada Lovelace\n" * 200_000)},
        headers={"X-CSRFToken": teacher.http.cookies["csrftoken"]},
    )
    assert (page.status_code, "2 MB" in page.text) == (200, True)


@pytest.mark.skipif(sys.platform != "linux", reason="Counts open files in /proc")
def test_pages_keep_no_more_database_connections_than_they_have_threads(teacher):
    def connections():
        files = Path(f"/proc/{teacher.server.process.pid}/fd").iterdir()
        return sum(file.resolve().name.endswith("-wal") for file in files)

    for _ in range(3 * THREADS):
        teacher.get("/healthz")
    # The live screens keep one to read and one to write.
    assert connections() <= THREADS + 2


def test_static_files_come_only_from_their_folders(teacher):
    for path in ("%2e%2e/manage.py", "facilitation/%00", "facilitation/", "x" * 300):
        assert teacher.get(f"/static/{path}").status_code == 404


def test_a_latecomer_still_gets_in_after_all_that(teacher):
    Student(teacher.server, teacher.code, "Latecomer").line.sees("Latecomer")
