"""Answering `heavy` pages in child processes, which share no interpreter lock with moves."""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import lru_cache
from typing import Any

from django.conf import settings
from django.core.asgi import get_asgi_application
from django.urls import Resolver404, resolve

from facilitation.plumbing.heavy import is_heavy

#: So one long export keeps no other teacher waiting. A third request waits its turn.
_MOST_CHILDREN = 2
_IDLE_SECONDS = 600
_NICENESS = 5

_Event = Mapping[str, Any]


class _Child:
    def __init__(self) -> None:
        # Windows has no other way, and a fork would copy the server's sockets and locks.
        context = multiprocessing.get_context("spawn")
        self.pipe, theirs = context.Pipe()
        chosen = {name: getattr(settings, name) for name in ("LISTEN_HOST", "SECRET_KEY")}
        self.process = context.Process(target=_serve, args=(theirs, chosen), daemon=True)
        self.process.start()
        theirs.close()
        self.used_at = time.monotonic()

    def end(self) -> None:
        self.process.kill()
        self.process.join()
        self.pipe.close()


_askers = ThreadPoolExecutor(_MOST_CHILDREN, "heavy")
#: The one that was used last is last.
_idle: list[_Child] = []
_idle_lock = threading.Lock()


@lru_cache(256)
def takes(path: str) -> bool:
    try:
        return is_heavy(resolve(path).func)
    except Resolver404:
        return False


async def application(scope: _Event, receive: Any, send: Any) -> None:
    request = [await receive()]
    while request[-1].get("more_body"):
        request.append(await receive())
    for event in await asyncio.wrap_future(_askers.submit(_ask, scope, request)):
        await send(event)


def _ask(scope: _Event, request: list[_Event]) -> list[_Event]:
    end_idle()
    with _idle_lock:
        child = _idle.pop() if _idle else _Child()
    try:
        child.pipe.send((scope, request))
        answer: list[_Event] = child.pipe.recv()
    except BaseException:
        child.end()
        raise
    child.used_at = time.monotonic()
    with _idle_lock:
        _idle.append(child)
    return answer


def end_idle() -> None:
    """Give back the memory of those that have had nothing to do for a while."""
    with _idle_lock:
        for child in list(_idle):
            if time.monotonic() - child.used_at > _IDLE_SECONDS or not child.process.is_alive():
                _idle.remove(child)
                child.end()


def stop() -> None:
    """A server that is ending waits for no export."""
    _askers.shutdown(wait=False, cancel_futures=True)
    for process in multiprocessing.active_children():
        process.kill()


def _serve(pipe: Any, chosen: dict[str, object]) -> None:
    """The life of a child. `chosen` has the settings that the server settled after its start."""
    # Ctrl+C reaches every process of the window, and is for the server to answer.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_the_server, daemon=True).start()
    pages = get_asgi_application()
    for name, value in chosen.items():
        setattr(settings, name, value)
    if sys.platform != "win32":
        os.nice(_NICENESS)
    with suppress(EOFError, ConnectionError):
        while True:
            pipe.send(asyncio.run(_answer(pages, *pipe.recv())))


def _end_with_the_server() -> None:
    """Also when it was killed, and could tell nobody."""
    server = multiprocessing.parent_process()
    assert server
    server.join()
    os._exit(0)


async def _answer(pages: Any, scope: _Event, request: list[_Event]) -> list[_Event]:
    inbox: asyncio.Queue[_Event] = asyncio.Queue()
    for event in request:
        inbox.put_nowait(event)
    answer: list[_Event] = []

    async def send(event: _Event) -> None:
        answer.append(event)

    await pages(scope, inbox.get, send)
    return answer
