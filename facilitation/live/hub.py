"""This process's open screens, and the rooms that they are drawn from."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from facilitation.live import database
from facilitation.live.room import Room, load_room, load_students
from facilitation.live.screens import Overlay, Screen
from facilitation.plumbing import language
from facilitation.plumbing.drawing import draw
from facilitation.values.notices import Advance, Arrival, Notice

log = logging.getLogger(__name__)

#: A room outlasts its last screen, so that polls and reloads find it ready.
LINGER_SECONDS = 30


class Watcher:
    """One open screen."""

    def __init__(self, screen: Screen, copy: "RoomCopy") -> None:
        self.screen = screen
        self.copy = copy
        self.changed = asyncio.Event()

    @property
    def allowed(self) -> bool:
        return self.copy.room is not None and self.screen.allowed(self.copy.room)

    @property
    def rest(self) -> float:
        return self.screen.rests(self.copy.room) if self.copy.room else 0

    def speak(self) -> None:
        room = self.copy.room
        language.hold(self.screen.speaks(room) if room and self.allowed else self.screen.language)

    def draw(self) -> str | None:
        """The screen as it is now, or None if it may no longer be seen."""
        self.changed.clear()
        if self.copy.room is None or not self.allowed:
            return None
        self.speak()
        try:
            return self.screen.draw(self.copy.room)
        except Exception:
            log.exception("A screen of session %s cannot be drawn", self.screen.session)
            return draw("facilitation/live/broken.html")


class RoomCopy:
    """A room that is kept up to date."""

    def __init__(self, session: int) -> None:
        self.session = session
        self.room: Room | None = None
        self.watchers: set[Watcher] = set()
        self.used_at = time.monotonic()
        self.loading: asyncio.Task[None] | None = None
        #: The tables whose unreadable snapshots an audit has tried to rebuild.
        self.mended: set[int] = set()
        self._stale = False
        self._meanwhile: list[Advance] = []
        self._arrivals: list[Arrival] = []

    def reload(self) -> asyncio.Task[None]:
        self._stale = True
        return self._catch_up()

    def welcome(self, arrival: Arrival) -> None:
        self._arrivals.append(arrival)
        self._catch_up()

    def _catch_up(self) -> asyncio.Task[None]:
        if self.loading is None:
            self.loading = asyncio.create_task(self._load())
        return self.loading

    async def _load(self) -> None:
        try:
            while self._stale or self._arrivals:
                arrivals, self._arrivals, self._meanwhile = self._arrivals, [], []
                if self._stale or self.room is None:
                    await self._load_all()
                else:
                    await self._let_in(self.room, arrivals)
        except Exception:
            log.exception("Session %s could not be loaded", self.session)
        finally:
            self.loading = None

    async def _load_all(self) -> None:
        self._stale = False
        self.room = await database.read(load_room, self.session)
        for advance in self._meanwhile:
            self._apply(advance)
        for watcher in self.watchers:
            watcher.changed.set()

    async def _let_in(self, room: Room, arrivals: list[Arrival]) -> None:
        """Only the newcomers are read, and no other student's screen is drawn again."""
        version, newcomers = room.session.version, []
        for arrival in arrivals:
            if arrival.before == version:
                version = arrival.after
                newcomers.append(arrival.student)
            elif arrival.student not in room.students:
                self._stale = True
                return
        room.add(await database.read(load_students, newcomers), version)
        self._wake_all_but_students()

    def take(self, advance: Advance) -> None:
        if self.loading:
            self._meanwhile.append(advance)
        self._apply(advance)

    def _apply(self, advance: Advance) -> None:
        table = self.room.tables.get(advance.table) if self.room else None
        if self.room is None or table is None or advance.line.seq <= table.seq:
            return
        if advance.line.seq > table.seq + 1:
            self.reload()
            return
        table.take(advance)
        for watcher in self.watchers:
            if watcher.screen.shows(self.room, table.id):
                watcher.changed.set()

    def set_present(self, present: frozenset[int], lately: frozenset[int] = frozenset()) -> None:
        expected = present | lately
        if self.room and (self.room.present, self.room.expected) != (present, expected):
            self.room.present, self.room.expected = present, expected
            self._wake_all_but_students()

    def set_edition(self, edition: int) -> None:
        if self.room and self.room.session.edition != edition:
            self.room.session.edition = edition
            self._wake_all_but_students()

    def _wake_all_but_students(self) -> None:
        for watcher in self.watchers:
            if not isinstance(watcher.screen, Overlay):
                watcher.changed.set()


class Hub:
    def __init__(self) -> None:
        self.copies: dict[int, RoomCopy] = {}

    def take(self, notice: Notice) -> None:
        if copy := self.copies.get(notice.session):
            if notice.advance:
                copy.take(notice.advance)
            elif notice.arrival:
                copy.welcome(notice.arrival)
            else:
                copy.reload()

    @asynccontextmanager
    async def watch(self, screen: Screen) -> AsyncIterator[Watcher]:
        copy = self.copies.setdefault(screen.session, RoomCopy(screen.session))
        watcher = Watcher(screen, copy)
        copy.watchers.add(watcher)
        try:
            # The screen was admitted by the database, so a copy that refuses it is old.
            if not watcher.allowed and copy.loading:
                await asyncio.shield(copy.loading)
            if not watcher.allowed:
                await asyncio.shield(copy.reload())
            yield watcher
        finally:
            copy.watchers.discard(watcher)
            copy.used_at = time.monotonic()

    def open_screens(self, like: Screen) -> int:
        """How many screens of this session its holder has open here."""
        copy = self.copies.get(like.session)
        return sum(one.screen.holder == like.holder for one in copy.watchers) if copy else 0

    def forget_idle(self) -> None:
        since = time.monotonic() - LINGER_SECONDS
        self.copies = {
            session: copy
            for session, copy in self.copies.items()
            if copy.watchers or copy.used_at > since
        }


hub = Hub()
