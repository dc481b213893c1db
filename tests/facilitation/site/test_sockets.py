"""More connections than select() takes, and then more than the server does."""

import selectors
import socket
import sys
from contextlib import ExitStack, suppress

import pytest

from facilitation.site import sockets
from tests.devices import Student, Teacher
from tests.server import PlainServer
from tests.services import wait_until

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="It lowers a limit of Unix.")

#: Windows in small: select() takes 32 sockets, and 200 files may be open.
LOWERED = """
import resource, select, selectors
from select import select as real

def small(*lists):
    if max(map(len, lists[:3])) > 32:
        raise ValueError("too many file descriptors in select()")
    return real(*lists)

select.select = small
selectors.SelectSelector._select = staticmethod(small)
selectors.DefaultSelector = selectors.SelectSelector
resource.setrlimit(resource.RLIMIT_NOFILE, (200, 200))

from facilitation.site import cli, sockets
sockets.SELECT_AT_ONCE = 32
cli.main()
"""


class SmallServer(PlainServer):
    script = ("-c", LOWERED)


def is_served(connection):
    with suppress(ConnectionError):
        connection.sendall(b"GET /static/facilitation/icon.svg HTTP/1.1\r\nHost: a\r\n\r\n")
        return connection.recv(10_000).startswith(b"HTTP/1.1 200")
    return False


def test_every_batch_is_heard(monkeypatch):
    monkeypatch.setattr(sockets, "SELECT_AT_ONCE", 2)
    with ExitStack() as stack, selectors.SelectSelector() as selector:
        pairs = [list(map(stack.enter_context, socket.socketpair())) for _ in range(5)]
        for number, (ours, _) in enumerate(pairs):
            selector.register(ours, selectors.EVENT_READ, number)
        # With more than one batch it never waits for good on the first.
        assert sockets.select_in_batches(selector) == []
        selector.modify(pairs[4][0], selectors.EVENT_READ | selectors.EVENT_WRITE, 4)
        for number in (0, 3, 4):
            pairs[number][1].send(b"!")
        ready = {key.data: events for key, events in sockets.select_in_batches(selector)}
        assert ready == {0: 1, 3: 1, 4: 3}


def test_past_its_limit_the_server_refuses_and_the_class_plays_on():
    with SmallServer() as server:
        teacher = Teacher(server)
        students = [Student(server, teacher.code, name) for name in ("Ana", "Ben")]
        teacher.start("conspirators", students)
        with ExitStack() as crowd:
            served = [
                is_served(crowd.enter_context(socket.create_connection(("127.0.0.1", server.port))))
                for _ in range(220)
            ]
            assert (served[:135], served[150:]) == ([True] * 135, [False] * 70)
            assert "ack" in [reply["type"] for one in students if (reply := one.move())]
        wait_until(server.answers, "room")
        log = server.log.read_text()
        assert (log.count("new ones are refused"), "Traceback" in log) == (1, False)
