"""Daphne, with a limit on everything that a client can make it hold."""

import asyncio
import errno
import gc
import selectors
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

import daphne.server
from daphne import http_protocol
from daphne.endpoints import build_endpoint_description_strings
from daphne.http_protocol import WebRequest
from daphne.server import Server
from daphne.ws_protocol import WebSocketFactory, WebSocketProtocol
from django.conf import settings
from django.core.management import CommandError

from facilitation.site import sockets

if sys.platform != "win32":
    import resource

MAX_MESSAGE_BYTES = 16 * 1024
MAX_WAITING_MESSAGES = 256
CLOSE_TOO_FAST = 4429
# A browser shows no answer until it has sent everything, so a body of up to this is heard out.
MAX_DISCARDED_BYTES = 64 * 1024 * 1024
OPEN_FILES = 8192
COLLECT_AFTER = 10_000

Event = dict[str, Any]


class LimitedRequest(WebRequest):  # type: ignore[misc]
    """Keeps no more of a body than the limit. Django then refuses it by its Content-Length."""

    received = 0

    def gotLength(self, length: int | None) -> None:  # noqa: N802
        super().gotLength(length)
        # Twisted would parse every upload on the event loop, for nobody.
        self._parsePOSTFormSubmission = False
        if length and length > MAX_DISCARDED_BYTES:
            self.hang_up()

    def handleContentChunk(self, data: bytes) -> None:  # noqa: N802
        self.received += len(data)
        if self.received <= settings.MAX_REQUEST_BYTES:
            super().handleContentChunk(data)
        elif self.received <= MAX_DISCARDED_BYTES:
            self.requestHeaders.setRawHeaders("Content-Length", [str(self.received)])
        else:
            self.hang_up()

    def hang_up(self) -> None:
        self.channel.transport.write(b"HTTP/1.1 413 Content Too Large\r\nConnection: close\r\n\r\n")
        self.channel.loseConnection()


class LimitedSocket(WebSocketProtocol):  # type: ignore[misc]
    #: The network once took less than it was given. From then on Twisted's buffer keeps the order.
    behind = False

    def onConnect(self, request: Any) -> Any:  # noqa: N802
        # A message that is too large gets its close code, instead of a dropped line.
        self.failByDrop = False
        return super().onConnect(request)

    def sendMessage(self, *args: Any, **kwargs: Any) -> None:  # noqa: N802
        # The application hears of a closing socket only when it has closed.
        if self.state != self.STATE_OPEN:
            return
        # Autobahn would hold our own screens to the limit that is meant for what devices send.
        self.maxMessagePayloadSize = 0
        try:
            super().sendMessage(*args, **kwargs)
        finally:
            self.maxMessagePayloadSize = MAX_MESSAGE_BYTES

    def sendData(self, data: bytes, *args: Any, **kwargs: Any) -> None:  # noqa: N802
        """At once. Twisted would first wait for a turn of the loop, and ask the system twice."""
        if not self.behind and self.transport.connected:
            sent = self.transport.writeSomeData(data)
            if sent == len(data):
                return
            self.behind, data = True, data[sent:] if isinstance(sent, int) else data
        super().sendData(data, *args, **kwargs)


class LimitedInbox:
    """Closes a socket whose messages pile up faster than they are read."""

    def __init__(self, queue: asyncio.Queue[Event], socket: Any) -> None:
        self.queue = queue
        self.socket = socket
        self.overrun = False

    def put_nowait(self, event: Event) -> None:
        if not self.overrun and self.queue.qsize() >= MAX_WAITING_MESSAGES:
            self.overrun = True
            self.socket.serverClose(CLOSE_TOO_FAST)
        if not self.overrun or event["type"] == "websocket.disconnect":
            self.queue.put_nowait(event)


class LimitedServer(Server):  # type: ignore[misc]
    listen_failure: BaseException | None = None

    def create_application(self, protocol: Any, scope: Event) -> object:
        queue = super().create_application(protocol, scope)
        return LimitedInbox(queue, protocol) if scope["type"] == "websocket" else queue

    def listen_error(self, failure: Any) -> None:
        self.listen_failure = getattr(failure.value, "socketError", failure.value)
        self.stop()


def allow_more_sockets() -> None:
    """macOS starts a process with 256 open files, which one class can use up."""
    if sys.platform != "win32":
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(OPEN_FILES, hard)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


def _most_connections() -> int:
    """A quarter of the files that may be open is kept for the database and the pages."""
    if sys.platform == "win32":
        files = OPEN_FILES
    else:
        files, _hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    return files * 3 // 4


def cannot_listen(host: str, port: int, error: BaseException | None) -> str:
    if getattr(error, "errno", None) == errno.EADDRINUSE:
        return (
            f"Port {port} is already in use, so stop the program that has it "
            "or choose another with --port."
        )
    reason = getattr(error, "strerror", None) or error
    return (
        f"Peacetable cannot listen on {host}, port {port} ({reason}), so check --host and --port."
    )


def serve(application: object, host: str, port: int, on_listening: Callable[[int], None]) -> None:
    """Run until interrupted. `on_listening` gets the port, before any request is answered."""
    allow_more_sockets()
    # What was loaded at the start lasts for good, and moves would wait while it was searched.
    gc.freeze()
    gc.set_threshold(COLLECT_AFTER)
    # Daphne has no setting for any of these.
    selectors.SelectSelector.select = sockets.select_in_batches  # type: ignore[assignment]
    daphne.server.HTTPFactory = partial(sockets.LimitedFactory, most=_most_connections())
    http_protocol.WebRequest = LimitedRequest
    WebSocketFactory.protocol = LimitedSocket
    [endpoint] = build_endpoint_description_strings(host=host, port=port)
    server: LimitedServer = LimitedServer(
        application,
        # A whole class connects in the same second.
        endpoints=[f"{endpoint}:backlog=1024"],
        websocket_max_message_size=MAX_MESSAGE_BYTES,
        websocket_max_frame_size=MAX_MESSAGE_BYTES,
        proxy_forwarded_address_header="X-Forwarded-For" if settings.BEHIND_HTTPS_PROXY else None,
        ready_callable=lambda: on_listening(server.listening_addresses[0][1]),
        server_name="peacetable",
    )
    server.run()
    # Daphne returns as if all were well when it could not listen.
    if server.abort_start:
        raise CommandError(cannot_listen(host, port, server.listen_failure))
