"""Database calls from the event loop, on threads that no page or export can hold up."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import Context
from functools import partial
from typing import ParamSpec, TypeVar

from django.conf import settings
from django.db import close_old_connections

from facilitation.plumbing import language
from facilitation.plumbing.turns import turn

P = ParamSpec("P")
R = TypeVar("R")

# SQLite takes one writer at a time. Reading apart keeps screens going while it is locked.
_writers = ThreadPoolExecutor(3 if settings.DATABASE_URL else 1, "write")
_readers = ThreadPoolExecutor(1, "read")


async def write(function: Callable[P, R], *args: P.args, **kwargs: P.kwargs) -> R:
    asked_at = time.monotonic()

    def attempt() -> R:
        with turn(asked_at):
            return function(*args, **kwargs)

    return await _on(_writers, attempt)


async def read(function: Callable[P, R], *args: P.args, **kwargs: P.kwargs) -> R:
    return await _on(_readers, partial(function, *args, **kwargs))


def in_own_language(job: Callable[[], R]) -> Callable[[], R]:
    """The job, to be run on any thread with the caller's language, and nothing else of theirs."""
    spoken = language.current()

    def speaking() -> R:
        language.hold(spoken)
        return job()

    return partial(Context().run, speaking)


def _on(threads: ThreadPoolExecutor, job: Callable[[], R]) -> asyncio.Future[R]:
    return asyncio.get_running_loop().run_in_executor(threads, _tidily, in_own_language(job))


def _tidily(job: Callable[[], R]) -> R:
    try:
        return job()
    finally:
        close_old_connections()
