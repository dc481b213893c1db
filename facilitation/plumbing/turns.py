"""Writers in this process wait in one line.

SQLite takes one writer at a time and keeps no queue: whoever finds it busy sleeps and tries again,
and in a rush can be passed over until their time is up.
"""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from django.conf import settings
from django.db import OperationalError, connection

#: A write that fails after this long has waited in vain for the database.
STALL_SECONDS = 3

_line = nullcontext() if settings.DATABASE_URL else threading.RLock()
_stalled_at = 0.0

#: On PostgreSQL a crowd waits here. Waiting for one row's lock, it would hold every connection.
crowd = threading.BoundedSemaphore(3) if settings.DATABASE_URL else nullcontext()


@contextmanager
def turn(asked_at: float | None = None) -> Iterator[None]:
    """Taken before a transaction begins. One that has begun holds the database, and goes on.

    Writes that queued behind a stalled one fail with it, instead of each waiting as long.
    """
    global _stalled_at
    if connection.in_atomic_block:
        # Whoever is first in line is waiting for this very transaction.
        yield
        return
    asked_at = time.monotonic() if asked_at is None else asked_at
    with _line:
        if asked_at < _stalled_at:
            raise OperationalError("the write before it waited in vain")
        began_at = time.monotonic()
        try:
            yield
        except OperationalError:
            if time.monotonic() - began_at > STALL_SECONDS:
                _stalled_at = time.monotonic()
            raise
