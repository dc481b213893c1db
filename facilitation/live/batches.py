"""Moves that wait for SQLite's one writer share a commit, and so one trip to the disk."""

import asyncio
from collections.abc import Callable

from django.conf import settings
from django.db import OperationalError, transaction

from facilitation.live import database

#: Keeps the first of a batch from waiting long for the last.
MOST_TOGETHER = 32

Job = Callable[[], None]


class Batch:
    """Takes jobs while the batch before it is being stored. Nobody waits for one to fill."""

    def __init__(self, earlier: "Batch | None") -> None:
        self.jobs: list[Job] = []
        self.errors: dict[Job, Exception] = {}
        self.begun = False
        self.stored: asyncio.Task[None] = asyncio.create_task(self._store(earlier))

    async def _store(self, earlier: "Batch | None") -> None:
        try:
            # If the database fails that one, this one is refused at once, not after as long.
            if earlier and not earlier.stored.done():
                await earlier.stored
        finally:
            self.begun = True
        await database.write(self._run)

    @transaction.atomic
    def _run(self) -> None:
        for job in self.jobs:
            try:
                job()
            except Exception as error:
                # The job's own atomic block has undone it, unless the database itself failed.
                if isinstance(error, OperationalError) or transaction.get_rollback():
                    raise
                self.errors[job] = error


_newest: Batch | None = None


async def write(job: Job) -> None:
    """Return once the job, which must be atomic, is on disk. Raise what it raised."""
    global _newest
    # On PostgreSQL, two workers' batches could each hold a table that the other needs.
    if settings.DATABASE_URL:
        await database.write(job)
        return
    job = database.in_own_language(job)
    if _newest is None or _newest.begun or len(_newest.jobs) >= MOST_TOGETHER:
        _newest = Batch(_newest)
    batch = _newest
    batch.jobs.append(job)
    await asyncio.shield(batch.stored)
    if job in batch.errors:
        raise batch.errors[job]
