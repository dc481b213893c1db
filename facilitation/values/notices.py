"""Word that something was stored, for the live screens of this process.

A notice is only a short cut. Screens also compare themselves with the database, so a notice
that is lost, or given in a process with no screens, delays them and nothing more.
"""

from collections.abc import Callable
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
class Notice:
    """With no `advance`, anything about the session may have changed."""

    session: int
    advance: Advance | None = None


listeners: list[Callable[[Notice], object]] = []


def give(notice: Notice) -> None:
    """Tell the listeners, once the transaction has been committed."""

    def tell() -> None:
        for listener in listeners:
            listener(notice)

    transaction.on_commit(tell, robust=True)
