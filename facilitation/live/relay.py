"""Passing notices between workers through the channel layer."""

import asyncio
import secrets
from contextlib import suppress

import msgspec
from channels.layers import get_channel_layer

from facilitation.live.hub import hub
from facilitation.values.notices import Notice

GROUP = "notices"
#: Joining again now and then survives a restarted Redis and a group that expires.
REJOIN_SECONDS = 20


class Relay:
    def __init__(self) -> None:
        layer = get_channel_layer()
        assert layer is not None
        self.layer = layer
        self.name = secrets.token_hex(8)
        self.channel = ""
        self.outbox: asyncio.Queue[Notice] = asyncio.Queue(1000)

    def offer(self, notice: Notice) -> None:
        """A notice that does not fit is dropped: the other workers' audits make up for it."""
        with suppress(asyncio.QueueFull):
            self.outbox.put_nowait(notice)

    async def send(self) -> None:
        batch = [await self.outbox.get()]
        batch += (self.outbox.get_nowait() for _ in range(self.outbox.qsize()))
        message = {"type": "notices", "from": self.name, "notices": msgspec.json.encode(batch)}
        await self.layer.group_send(GROUP, message)

    async def join(self) -> None:
        self.channel = self.channel or await self.layer.new_channel()
        await self.layer.group_add(GROUP, self.channel)

    async def receive(self) -> None:
        if not self.channel:
            await asyncio.sleep(0.1)
            return
        message = await self.layer.receive(self.channel)
        if message["from"] != self.name:
            for notice in msgspec.json.decode(message["notices"], type=list[Notice]):
                hub.take(notice)
