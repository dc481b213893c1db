"""Database calls from the event loop, on threads that no page or export can hold up."""

import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import ParamSpec, TypeVar

from channels.db import DatabaseSyncToAsync
from django.conf import settings
from django.db import OperationalError

P = ParamSpec("P")
R = TypeVar("R")

# SQLite takes one writer at a time. Reading apart keeps screens going while it is locked.
_writers = ThreadPoolExecutor(3 if settings.DATABASE_URL else 1, "write")
_readers = ThreadPoolExecutor(1, "read")


#: A write that fails after this long has waited in vain for the database.
STALL_SECONDS = 3
_stalled_at = 0.0


async def write(function: Callable[P, R], *args: P.args, **kwargs: P.kwargs) -> R:
    """Writes that queued behind a stalled one fail with it, instead of each waiting as long."""
    asked_at = time.monotonic()

    def attempt() -> R:
        global _stalled_at
        if asked_at < _stalled_at:
            raise OperationalError("the write before it waited in vain")
        began_at = time.monotonic()
        try:
            return function(*args, **kwargs)
        except OperationalError:
            if time.monotonic() - began_at > STALL_SECONDS:
                _stalled_at = time.monotonic()
            raise

    return await DatabaseSyncToAsync(attempt, thread_sensitive=False, executor=_writers)()


async def read(function: Callable[P, R], *args: P.args, **kwargs: P.kwargs) -> R:
    call = DatabaseSyncToAsync(function, thread_sensitive=False, executor=_readers)
    return await call(*args, **kwargs)
