"""Many connections at once, on systems that expect few."""

import logging
import select
import selectors
import time
from typing import Any

from daphne.http_protocol import HTTPFactory

log = logging.getLogger(__name__)

#: On Windows select() raises an error at more than 512 sockets, and a browser opens seven.
SELECT_AT_ONCE = 500
#: How long a later batch may go unseen while the first is waited on.
_GLANCE_SECONDS = 0.005
_WARNING_EVERY_SECONDS = 60

_Ready = list[tuple[selectors.SelectorKey, int]]


def select_in_batches(selector: selectors.BaseSelector, timeout: float | None = None) -> _Ready:
    """Stands in for `SelectSelector.select`, on which asyncio runs where there is no better."""
    # The oldest come first: the socket by which threads wake the loop, and the one that listens.
    keys = list(selector.get_map().values())
    ready: _Ready = []
    for start in range(SELECT_AT_ONCE, len(keys), SELECT_AT_ONCE):
        ready += _select(keys[start : start + SELECT_AT_ONCE], 0)
    if ready:
        timeout = 0
    elif len(keys) > SELECT_AT_ONCE and (timeout is None or timeout > _GLANCE_SECONDS):
        timeout = _GLANCE_SECONDS
    return _select(keys[:SELECT_AT_ONCE], timeout) + ready


def _select(keys: list[selectors.SelectorKey], timeout: float | None) -> _Ready:
    readers = [key.fd for key in keys if key.events & selectors.EVENT_READ]
    writers = [key.fd for key in keys if key.events & selectors.EVENT_WRITE]
    # Windows reports a connection that could not be made in the third list.
    readable, writable, failed = select.select(readers, writers, writers, timeout)
    events = dict.fromkeys(readable, selectors.EVENT_READ)
    for descriptor in writable + failed:
        events[descriptor] = events.get(descriptor, 0) | selectors.EVENT_WRITE
    return [(key, events[key.fd]) for key in keys if key.fd in events] if events else []


class LimitedFactory(HTTPFactory):  # type: ignore[misc]
    """Hangs up on a new connection while it has `most`, so that those who are in can play on."""

    def __init__(self, server: Any, most: int) -> None:
        super().__init__(server)
        self._most = most
        self._quiet_until = 0.0

    def buildProtocol(self, addr: Any) -> Any:  # noqa: N802
        if len(self.reactor.getReaders()) < self._most:
            return super().buildProtocol(addr)
        if (now := time.monotonic()) > self._quiet_until:
            self._quiet_until = now + _WARNING_EVERY_SECONDS
            log.warning("About %s connections are open, so new ones are refused.", self._most)
        return None
