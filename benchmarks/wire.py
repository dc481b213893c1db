"""A WebSocket client that costs the driver as little as oTree's baseline's does."""

import asyncio
import base64
import os
from collections.abc import Callable

TEXT, PING, PONG = 1, 9, 10


class Wire(asyncio.Protocol):
    transport: asyncio.Transport

    def __init__(self, request: bytes, take: Callable[["Wire", bytes], None]) -> None:
        self.request, self.take, self.buffer = request, take, b""
        self.opened: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self.upgraded = self.lost = False

    @classmethod
    async def open(
        cls, port: int, path: str, cookie: str, take: Callable[["Wire", bytes], None]
    ) -> "Wire":
        """Returns once the first screen has arrived."""
        request = (
            f"GET {path} HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\nOrigin: http://127.0.0.1:{port}\r\n"
            f"Upgrade: websocket\r\nConnection: Upgrade\r\nCookie: {cookie}\r\n"
            f"Sec-WebSocket-Key: {base64.b64encode(os.urandom(16)).decode()}\r\n"
            "Sec-WebSocket-Version: 13\r\n\r\n"
        )
        wire = cls(request.encode(), take)
        await asyncio.get_running_loop().create_connection(lambda: wire, "127.0.0.1", port)
        await asyncio.wait_for(wire.opened, 30)
        return wire

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        assert isinstance(transport, asyncio.Transport)
        self.transport = transport
        transport.write(self.request)

    def connection_lost(self, error: Exception | None) -> None:
        self.lost = True

    def send(self, data: bytes, kind: int = TEXT) -> None:
        size = [128 | len(data)] if len(data) < 126 else [128 | 126, *len(data).to_bytes(2)]
        # A mask of zeros leaves the data as it is.
        self.transport.write(bytes([128 | kind, *size, 0, 0, 0, 0]) + data)

    def data_received(self, data: bytes) -> None:
        rest = self.buffer + data
        if not self.upgraded and b"\r\n\r\n" in rest:
            self.upgraded, rest = True, rest.split(b"\r\n\r\n", 1)[1]
        while self.upgraded and len(rest) >= 2:
            kind, size = rest[0] & 15, rest[1] & 127
            start = {126: 4, 127: 10}.get(size, 2)
            end = start + (int.from_bytes(rest[2:start]) if start > 2 else size)
            if len(rest) < end:
                break
            body, rest = rest[start:end], rest[end:]
            if kind == PING:
                self.send(body, PONG)
            elif kind == TEXT and not self.opened.done():
                self.opened.set_result(None)
            elif kind == TEXT:
                self.take(self, body)
        self.buffer = rest
