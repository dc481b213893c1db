"""What every worker does in the background. None of it keeps anything that a restart would lose."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from contextvars import Context
from datetime import datetime

from django.conf import settings
from django.db import OperationalError
from django.utils import timezone

from facilitation.classes import ending
from facilitation.classroom import downtime, erasure, join_address, lesson_clock
from facilitation.live import database, presence
from facilitation.live.audit import audit
from facilitation.live.hub import hub
from facilitation.live.messages import rates
from facilitation.live.relay import REJOIN_SECONDS, Relay
from facilitation.plumbing import extensions
from facilitation.site import aside, clearing
from facilitation.tables import clock
from facilitation.values import notices

log = logging.getLogger(__name__)

_tasks: list[asyncio.Task[None]] = []


def start() -> None:
    """Begin the chores on the running loop, unless they have begun."""
    if _tasks:
        return
    loop, due = asyncio.get_running_loop(), asyncio.Event()
    relay = Relay() if settings.REDIS_URL else None

    def take(notice: notices.Notice) -> None:
        hub.take(notice)
        if relay:
            relay.offer(notice)
        if notice.advance and notice.advance.due_at:
            loop.call_later((notice.advance.due_at - timezone.now()).total_seconds(), due.set)

    async def tick() -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(due.wait(), 1)
        due.clear()
        await _move_clocks()

    notices.listeners.append(
        lambda notice: loop.call_soon_threadsafe(take, notice, context=Context())
    )
    _repeat(tick)
    _repeat(presence.store, 1)
    _repeat(audit, 1)
    _repeat(_ring_lesson_clocks, 2)
    _repeat(clearing.clear_up, 5)
    _repeat(join_address.Follower().look, 5)
    _repeat(_tidy, 60)
    for chore in extensions.chores:
        _repeat(chore, 30)
    if relay:
        _repeat(relay.join, REJOIN_SECONDS)
        _repeat(relay.send)
        _repeat(relay.receive)


def _repeat(chore: Callable[[], Awaitable[object]], rest: float = 0) -> None:
    async def forever() -> None:
        while True:
            try:
                await chore()
                await asyncio.sleep(rest)
            except Exception as error:
                log.warning("%s failed and will be tried again: %r", chore.__name__, error)
                await asyncio.sleep(1)

    # An empty context keeps the request that happened to come first out of the chore.
    _tasks.append(asyncio.create_task(forever(), context=Context()))


async def _lesson_time() -> datetime:
    """A time by which the clocks may be read: any downtime before it has been given back."""
    now = timezone.now()
    if await database.read(downtime.beat_is_due, now):
        await database.write(downtime.beat)
    return now


async def _move_clocks() -> None:
    now = await _lesson_time()
    for table in await database.read(clock.due_tables, now):
        try:
            deed = await asyncio.to_thread(clock.think, table, now)
            await database.write(clock.carry_out, table, deed)
        except OperationalError:
            # No fault of this table's: it stays due, and the whole chore is tried again.
            raise
        except Exception:
            log.exception("The clock failed at table %s", table.pk)
            await database.write(clock.put_off, table)


async def _ring_lesson_clocks() -> None:
    for session in await database.read(lesson_clock.due, await _lesson_time()):
        await database.write(lesson_clock.ring, session)


async def _tidy() -> None:
    rates.forget_idle()
    await asyncio.to_thread(aside.end_idle)
    for session in await database.read(erasure.expired):
        try:
            await database.write(erasure.delete_session, session)
        except Exception:
            log.exception("Session %s is past its retention and could not be deleted", session.pk)
    for unused in await database.read(ending.expired):
        await database.write(ending.discard, unused)
