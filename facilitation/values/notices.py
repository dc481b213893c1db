"""Word that something was stored, for the live screens of this process.

A notice is only a short cut. Screens also compare themselves with the database, so a notice
that is lost, or given in a process with no screens, delays them and nothing more.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from datetime import datetime

from django.db import transaction

from facilitation.values.log import Line


@dataclass(frozen=True)
class Advance:
    """A table's newest entry, and the table as it then stood."""

    table: int
    line: Line
    snapshot: str
    moved_at: datetime
    deadline: datetime | None
    due_at: datetime | None


@dataclass(frozen=True)
class Arrival:
    """All that changed between these two versions of a session is that a student joined."""

    student: int
    before: int
    after: int


@dataclass(frozen=True)
class Notice:
    """With neither `advance` nor `arrival`, anything about the session may have changed."""

    session: int
    advance: Advance | None = None
    arrival: Arrival | None = None


listeners: list[Callable[[Notice], object]] = []
_withheld = ContextVar("withheld", default=False)


@contextmanager
def withheld() -> Iterator[None]:
    """Drop the notices that are given inside, for a caller who then gives a more exact one."""
    token = _withheld.set(True)
    try:
        yield
    finally:
        _withheld.reset(token)


def give(notice: Notice) -> None:
    """Tell the listeners, once the transaction has been committed."""

    def tell() -> None:
        for listener in listeners:
            listener(notice)

    if not _withheld.get():
        transaction.on_commit(tell, robust=True)
