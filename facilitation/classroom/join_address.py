"""Keeping the address on the projector true when this computer changes its network."""

import asyncio

from django.conf import settings
from django.db import transaction

from facilitation.live import database
from facilitation.models import Session
from facilitation.plumbing import addresses, networks


class Follower:
    def __init__(self) -> None:
        self._known: list[str] = []

    async def look(self) -> None:
        if settings.PUBLIC_URL or settings.LISTEN_HOST not in addresses.EVERY_NETWORK:
            return
        now = await asyncio.to_thread(networks.lan_addresses)
        # With no network at all the address stays, since the same one usually comes back.
        if now and now != self._known:
            await database.write(_follow, self._known, now)
            self._known = now


@transaction.atomic
def _follow(before: list[str], now: list[str]) -> None:
    for session in Session.objects.filter(archived_at=None).order_by("pk"):
        if (origin := addresses.followed(session.origin, before, now)) != session.origin:
            # This is no use of the session, so it must not put off its deletion.
            session.change(origin=origin, active_at=session.active_at)
