"""Classes of 32 at play. Pacing, percentiles and CPU are measured as in oTree's baseline."""

import asyncio
import itertools
import json
import re
import time
from random import Random
from typing import Any
from urllib.parse import urljoin

import httpx
from django.db import connection, transaction

from benchmarks.otree_baseline.driver import cpu, pcts, rss_mb
from benchmarks.wire import Wire
from facilitation import codes
from facilitation.classroom import starting
from facilitation.models import Entry, Student, Table, Teacher
from facilitation.tables import play
from facilitation.tables.snapshot import decode
from games.registry import GAMES
from tests.lesson import client_of, enrol, wish
from tests.server import PlainServer

CLASS_SIZE = 32
PATIENCE = 8
PING_SECONDS = 4
SETTINGS = {"peace_conference": {"length": "full"}, "amoc": {"table_size": 4}}
#: Choosing a part changes no other seat's screen, so it cannot be timed and is done beforehand.
SECRET_MOVES = {"amoc": 4}
now = time.perf_counter


class Group:
    """A table. One move is under way at a time, so a seat's next screen shows that move."""

    def __init__(self, table: Table) -> None:
        self.id, self.game = table.pk, table.round.game
        self.students = decode(self.game, table.snapshot).seating.students
        self.wires: dict[int, Wire] = {}
        self.awaited: set[object] = set()
        self.done = asyncio.Event()
        self.random = Random(table.pk)
        self.acked = self.errors = self.bytes = 0
        self.idle = False

    def take(self, wire: Wire, frame: bytes) -> None:
        if frame.startswith(b'{"type":"screen"'):
            self.awaited.discard(wire)
            self.bytes += len(frame)
        elif frame.startswith(b'{"type":"ack"'):
            self.awaited.discard("ack")
            self.acked += 1
        if not self.awaited:
            self.done.set()

    def choose(self) -> tuple[int, dict[str, Any]] | None:
        """The driver reads the stored table, to find a legal move without reading screens."""
        with connection.cursor() as cursor:
            cursor.execute("SELECT snapshot FROM facilitation_table WHERE id = %s", [self.id])
            snapshot = decode(self.game, cursor.fetchone()[0])
        for student in self.students:
            if found := wish(snapshot, student, self.random):
                seat, action = found
                return student, {"seat": seat, "action": action, "moment": snapshot.moment(seat)}
        return None

    def move_unmeasured(self) -> None:
        if choice := self.choose():
            play.move(Student.objects.get(pk=choice[0]), self.id, **choice[1])

    async def move(self) -> float | None:
        """Seconds until it was acknowledged and every seat had it. None ends this table's play."""
        if self.idle or not (choice := self.choose()):
            self.idle = True
            return None
        message = {"type": "act", "id": str(self.acked), "table": self.id, **choice[1]}
        self.awaited = {"ack", *self.wires.values()}
        self.done.clear()
        sent = now()
        self.wires[choice[0]].send(json.dumps(message).encode())
        try:
            async with asyncio.timeout(PATIENCE):
                await self.done.wait()
        except TimeoutError:
            self.errors, self.idle = self.errors + 1, True
            return None
        return now() - sent


class Lesson:
    @transaction.atomic
    def __init__(self, game: str, players: int, servers: list[PlainServer]) -> None:
        self.servers = servers
        self.wires: list[Wire] = []
        self.walls = {}
        for first in range(0, players, CLASS_SIZE):
            teacher = Teacher.objects.create_user(f"Teacher {first}")
            session = teacher.sessions.create(title="Benchmark")
            numbers = range(first, min(first + CLASS_SIZE, players))
            for student in enrol(session, *(f"Student {number}" for number in numbers)):
                student.change(token=codes.digest(f"token{student.pk}"))
            starting.start(session, starting.Planned(GAMES[game], SETTINGS.get(game, {})))
            self.walls[session.pk] = client_of(teacher).cookies["sessionid"].value
        self.groups = [Group(table) for table in Table.objects.select_related("round")]
        for group in self.groups * SECRET_MOVES.get(game, 0):
            group.move_unmeasured()

    async def connect(self) -> None:
        """With two workers, the seats of each table are spread over both."""
        ports = itertools.cycle(server.port for server in self.servers)
        for group in self.groups:
            for student in group.students:
                cookie = f"student=token{student}"
                group.wires[student] = await Wire.open(
                    next(ports), "/live/student/", cookie, group.take
                )
                self.wires.append(group.wires[student])
        for session, key in self.walls.items():
            path, cookie = f"/live/wall/{session}/", f"sessionid={key}"
            self.wires.append(await Wire.open(next(ports), path, cookie, lambda *_: None))

    async def ping(self) -> None:
        """As browsers do."""
        for beat in itertools.count():
            for wire in self.wires[beat % 100 :: 100]:
                wire.send(b'{"type":"ping"}')
            await asyncio.sleep(PING_SECONDS / 100)

    async def paced(self, seconds: int) -> dict[str, Any]:
        start, times, random = now(), [], Random(1)

        async def play(group: Group) -> None:
            for second in range(seconds):
                await asyncio.sleep(max(0, start + second + random.random() - now()))
                if now() > start + seconds + 0.05 or (taken := await group.move()) is None:
                    return
                times.append(taken * 1000)

        await asyncio.gather(*map(play, self.groups))
        return {**pcts(times), "paced_per_s": round(len(times) / max(seconds, now() - start), 1)}

    async def flat_out(self, seconds: int) -> dict[str, Any]:
        pids = [server.process.pid for server in self.servers]
        start, theirs, ours = now(), cpu(pids), time.process_time()

        async def play(group: Group) -> int:
            moves = 0
            while now() < start + seconds and await group.move() is not None:
                moves += 1
            return moves

        moves = sum(await asyncio.gather(*map(play, self.groups)))
        taken = now() - start
        return {
            "sat_per_s": round(moves / taken),
            "cpu_ms_per_move": round((cpu(pids) - theirs) * 1000 / max(moves, 1), 2),
            "driver_cpu": round((time.process_time() - ours) / taken, 2),
            "rss_mb": rss_mb(pids),
        }

    def page_bytes(self) -> int:
        """The page of a student at a table, and all that it loads, as transferred."""
        url, cookies = self.servers[0].url, {"student": f"token{Student.objects.all()[0].pk}"}
        sizes: dict[str, int] = {}
        wanted = [f"{url}/play/"]
        with httpx.Client(cookies=cookies, trust_env=False) as client:
            while wanted:
                if (address := wanted.pop()) not in sizes:
                    response = client.get(address).raise_for_status()
                    sizes[address] = response.num_bytes_downloaded
                    found = re.findall(r'"(/static/[^"#]+|\.[./\w-]+\.js)["#]', response.text)
                    wanted += [urljoin(address, one) for one in found]
        return sum(sizes.values())

    async def measure(self, paced: int, flat_out: int) -> dict[str, Any]:
        moves = Entry.objects.filter(kind="move", student__isnull=False)
        earlier = moves.count()
        pinging = asyncio.create_task(self.ping())
        await self.connect()
        await asyncio.sleep(0.3)
        for group in self.groups[:8]:
            await group.move()
        figures = await self.paced(paced) | await self.flat_out(flat_out)
        pinging.cancel()
        errors = sum(group.errors for group in self.groups) + sum(wire.lost for wire in self.wires)
        figures |= {"page_bytes": self.page_bytes(), "errors": errors}
        for server in self.servers:
            server.kill()
        acked = sum(group.acked for group in self.groups)
        stored = moves.count() - earlier
        size = sum(group.bytes for group in self.groups) // max(acked, 1)
        return figures | {"acked": acked, "lost": max(0, acked - stored), "bytes_per_move": size}
