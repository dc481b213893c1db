"""A start by double click."""

import socket
import subprocess

import pytest

from facilitation.site import ports
from tests.devices import Teacher
from tests.server import PlainServer
from tests.services import wait_until


def test_a_busy_port_is_stepped_over_and_the_one_from_before_comes_first(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as other:
        busy = other.getsockname()[1]
        monkeypatch.setattr(ports, "DEFAULT_PORT", busy)
        later = ports.first_free("127.0.0.1", None)
        assert later > busy
        assert ports.first_free("127.0.0.1", busy) == later
    assert ports.first_free("127.0.0.1", None) == busy
    assert ports.first_free("127.0.0.1", later) == later


@pytest.fixture
def launched():
    server = PlainServer(PEACETABLE_LAUNCHER="./Peacetable.sh", PEACETABLE_HOST="127.0.0.1")
    server.data.mkdir()
    # As after a crash. It keeps this test off the usual port, which others need.
    (server.data / "address").write_text(server.url)
    yield server
    server.__exit__()


def test_two_clicks_at_once_start_one_server_which_its_page_stops(launched):
    server = launched
    with server.log.open("ab") as log:
        clicks = [
            subprocess.Popen(
                server.manage("--no-browser"), env=server.environment, stdout=log, stderr=log
            )
            for _ in range(2)
        ]
    try:
        wait_until(lambda: [one for one in clicks if one.poll() is not None], "one to end", 240)
        assert {one.poll() for one in clicks} == {None, 0}, server.log.read_text()
        assert f"already running: {server.url}/welcome/" in server.log.read_text()
        teacher = Teacher(server)
        port = str(server.port)
        assert f"Port {port} is already in use" in server.run("--port", port).stderr
        assert f"{server.url}/welcome/" in server.run("resetpassword", "Teacher").stdout

        teacher.must("/stop/")
        assert [one.wait(60) for one in clicks] == [0, 0]
        assert not (server.data / "address").exists()
    finally:
        for one in clicks:
            one.kill()
