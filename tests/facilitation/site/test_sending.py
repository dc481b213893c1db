from types import SimpleNamespace

import pytest
from daphne.ws_protocol import WebSocketProtocol
from twisted.internet.main import CONNECTION_LOST

from facilitation.site.server import LimitedSocket


@pytest.mark.parametrize(("taken", "rest"), [(2, b"cd"), (0, b"abcd"), (CONNECTION_LOST, b"abcd")])
def test_nothing_overtakes_what_a_slow_network_has_not_taken(monkeypatch, taken, rest):
    buffered, answers = [], [3, taken]
    monkeypatch.setattr(WebSocketProtocol, "sendData", lambda _, data: buffered.append(data))
    socket = LimitedSocket()
    socket.transport = SimpleNamespace(connected=True, writeSomeData=lambda _: answers.pop(0))
    for data in (b"one", b"abcd", b"two"):
        socket.sendData(data)
    assert buffered == [rest, b"two"]
