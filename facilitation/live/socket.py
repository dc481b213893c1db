"""A live screen over a WebSocket."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Mapping
from typing import Any

import msgspec
from channels.consumer import AsyncConsumer

from facilitation.live import database, presence
from facilitation.live.admission import Caller, admit
from facilitation.live.hub import Watcher, hub
from facilitation.live.messages import Act, Chat, Ping, Reply, Sync, answer, parse, rates, refusal
from facilitation.live.parts import Parts
from facilitation.live.screens import Screen, TeacherScreen
from facilitation.plumbing.addresses import is_own_origin
from facilitation.plumbing.refusals import Refused

Event = Mapping[str, Any]
Receive = Callable[[], Awaitable[Event]]

#: The close code that tells a page to load itself again, and so to learn why it was shut out.
SHUT_OUT = 4403
TOO_MANY = 4429
#: For each student, teacher and projector. A page that is turned away uses plain requests.
MOST_SOCKETS = 20


class ScreenSocket(AsyncConsumer):
    """Reads its socket directly: stock dispatch visits the shared database thread per message."""

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        self.base_send = send
        await receive()
        headers = {name.decode(): value.decode("latin-1") for name, value in scope["headers"]}
        self.caller = Caller(
            scope["url_route"]["kwargs"],
            headers.get("cookie", ""),
            headers.get("accept-language", ""),
        )
        own = is_own_origin(headers.get("origin", ""), headers.get("host", ""))
        screen = await database.read(admit, self.caller) if own else None
        if screen is None:
            await self.send({"type": "websocket.close"})
            return
        await self.send({"type": "websocket.accept"})
        if hub.open_screens(screen) >= MOST_SOCKETS:
            await self.send({"type": "websocket.close", "code": TOO_MANY})
            return
        self.parts, self.drawn = Parts(), 0
        self.under_way: set[str] = set()
        presence.heard(screen)
        async with hub.watch(screen) as watcher, asyncio.TaskGroup() as tasks:
            showing = tasks.create_task(self.show(watcher))
            await self.listen(receive, watcher, tasks)
            showing.cancel()
        if not hub.open_screens(screen):
            presence.left(screen)

    async def show(self, watcher: Watcher) -> None:
        while await self.send_screen(watcher):
            if watcher.rest:
                await asyncio.sleep(watcher.rest)
            await watcher.changed.wait()
        await self.send({"type": "websocket.close", "code": SHUT_OUT})

    async def send_screen(self, watcher: Watcher) -> bool:
        """False if it may no longer be seen. Apart from `show`, so no idle socket holds HTML."""
        if (html := watcher.draw()) is None:
            return False
        if (pieces := self.parts.update(html)) is not None:
            self.drawn += 1
            frame = {"type": "screen", "n": self.drawn, "now": time.time(), "parts": pieces}
            await self.reply(frame)
        return True

    async def listen(self, receive: Receive, watcher: Watcher, tasks: asyncio.TaskGroup) -> None:
        screen = watcher.screen
        while (event := await receive())["type"] == "websocket.receive":
            # A teacher may have signed out since.
            if isinstance(screen, TeacherScreen) and not await database.read(admit, self.caller):
                await self.send({"type": "websocket.close", "code": SHUT_OUT})
                return
            watcher.speak()
            try:
                message = parse(event.get("text") or event.get("bytes") or "")
                if isinstance(message, Ping):
                    presence.heard(screen)
                    await self.reply({"type": "pong", "n": self.drawn})
                elif isinstance(message, Sync):
                    rates.spend(screen)
                    self.parts = Parts()
                    watcher.changed.set()
                elif message.id not in self.under_way:
                    # While a slow database is awaited, pings must still be answered. A resend
                    # is dropped, or it might be stored after its original was refused.
                    self.under_way.add(message.id)
                    tasks.create_task(self.carry_out(screen, message))
            except Refused as refused:
                await self.reply(refusal(refused))

    async def carry_out(self, screen: Screen, message: Act | Chat) -> None:
        reply = await answer(screen, message)
        self.under_way.remove(message.id)
        await self.reply(reply)

    async def reply(self, reply: Reply) -> None:
        await self.send({"type": "websocket.send", "text": msgspec.json.encode(reply).decode()})
