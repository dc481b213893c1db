"""Database calls from the event loop, on threads that no page or export can hold up."""

import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import ParamSpec, TypeVar

from channels.db import DatabaseSyncToAsync
from django.conf import settings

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

    return await DatabaseSyncToAsync(attempt, thread_sensitive=False, executor=_writers)()


async def read(function: Callable[P, R], *args: P.args, **kwargs: P.kwargs) -> R:
    call = DatabaseSyncToAsync(function, thread_sensitive=False, executor=_readers)
    return await call(*args, **kwargs)
