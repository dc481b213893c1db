"""Emptying SQLite's write-ahead log, which would otherwise still hold what was deleted."""

from collections.abc import Callable

from django.db import connection

#: Writers wait while a checkpoint does, so it gives way to a reader soon.
_PATIENCE_MS = 100

#: Each does a short stretch of clearing up in SQLite's file, and says whether more is left.
sweeps: list[Callable[[], bool]] = []

# A server that has just started cannot know what the last one left, so it begins in debt.
_owed = True


def owed() -> bool:
    return _owed


def scrub() -> None:
    """A reader, such as a backup, can keep the log in use. The scrub is then still owed."""
    global _owed
    if connection.vendor != "sqlite":
        _owed = False
        return
    _owed = True
    unfinished = [sweep() for sweep in sweeps]
    with connection.cursor() as cursor:
        [usual] = cursor.execute("PRAGMA busy_timeout").fetchone()
        cursor.execute(f"PRAGMA busy_timeout={_PATIENCE_MS}")
        try:
            busy, *_ = cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
        finally:
            cursor.execute(f"PRAGMA busy_timeout={usual}")
    _owed = bool(busy) or any(unfinished)
