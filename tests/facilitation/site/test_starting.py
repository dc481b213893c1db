"""The start command, as a teacher meets it."""

import os
import socket
import stat

import pytest

from tests.devices import Device, Teacher
from tests.server import PASSWORD, PlainServer
from tests.services import free_port

LISTEN = ["--host", "127.0.0.1", "--no-browser", "--port"]


@pytest.fixture
def idle():
    """A server that has not been started."""
    server = PlainServer()
    yield server
    server.__exit__()


def refusal_of(result):
    assert result.returncode == 1
    [sentence] = result.stderr.splitlines()
    return sentence


def test_a_busy_port_gets_one_sentence(idle):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        assert refusal_of(idle.run(*LISTEN, str(port))) == (
            f"Port {port} is already in use, so stop the program that has it "
            "or choose another with --port."
        )


def test_a_folder_that_cannot_be_written_gets_one_sentence(idle):
    (idle.folder / "file").touch()
    idle.data = idle.folder / "file" / "data"
    sentence = refusal_of(idle.run(*LISTEN, "0"))
    assert sentence.startswith(f"Peacetable cannot write to the folder {idle.data} (")
    assert sentence.endswith("), so choose another with --data-dir.")


def test_a_damaged_database_gets_one_sentence_and_is_left_alone(idle):
    idle.data.mkdir()
    (file := idle.data / "peacetable.sqlite3").write_text("Not a database. " * 100)
    assert (
        refusal_of(idle.run(*LISTEN, "0"))
        == "The database cannot be used (file is not a database)."
    )
    assert file.read_text() == "Not a database. " * 100


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("PEACETABLE_MESSAGE_RATE", "fast"),
        ("PEACETABLE_TIME_ZONE", "Atlantis"),
        ("DATABASE_URL", "mysql://127.0.0.1/school"),
    ],
)
def test_a_setting_that_cannot_work_is_named(idle, name, value):
    idle.environment[name] = value
    result = idle.run(*LISTEN, "0")
    assert (result.returncode, name in result.stderr, "Traceback" in result.stderr) == (
        1,
        True,
        False,
    )


def test_a_first_start_makes_all_that_a_second_keeps(idle):
    server = idle
    server.start()
    console, link = server.log.read_text(), server.welcome_path
    assert "Setting up the database" in console
    assert f"Students open:   {server.url}" in console
    stranger = Device(server)
    assert stranger.get("/healthz").text == "ok\n"
    assert link not in stranger.get("/sign-in/").text + stranger.get("/").text
    assert stranger.get("/welcome/1/a-guess/").status_code == 404
    key = server.data / "secret-key"
    if os.name != "nt":
        assert (stat.S_IMODE(key.stat().st_mode), stat.S_IMODE(server.data.stat().st_mode)) == (
            0o600,
            0o700,
        )

    teacher, secret = Teacher(server), key.read_text()
    again = stranger.post(link, username="Thief", password1=PASSWORD, password2=PASSWORD)
    assert again.status_code == 404
    assert refusal_of(server.run(*LISTEN, str(free_port()))) == (
        f"Peacetable is already running with the data in {server.data}, so stop that one first."
    )

    server.stop()
    assert server.process.returncode == 0
    server.log.write_text("")
    server.start()
    assert key.read_text() == secret
    assert teacher.get(teacher.session).url.path == teacher.session
    assert "/welcome/" not in server.log.read_text()
    assert "Setting up the database" not in server.log.read_text()


def test_demo_says_what_it_is_doing_and_adds_one_finished_lesson():
    with PlainServer("--demo") as server:
        assert "Playing the example lesson" in server.log.read_text()
        teacher = Teacher(server)
        assert "Example lesson" in teacher.get("/sessions/").text
        assert teacher.get("/sessions/1/review/").status_code == 200
        assert server.query("SELECT DISTINCT over FROM facilitation_table") == [(True,)]
        server.restart()
        games = server.query("SELECT game_id FROM facilitation_round ORDER BY game_id")
        assert games == [("amoc",), ("conspirators",), ("peace_conference",), ("war_game",)]
        assert " ERROR " not in server.log.read_text()
