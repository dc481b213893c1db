"""What it costs the server when 200 students join, beside the first release. Prints JSON.

A join is the page that asks for a name, the form, the lobby's page and its socket's first screen.
The teacher's wall is open.
"""

import asyncio
import json
import re
from typing import Any

import httpx

from benchmarks.measure import keep_off_real_data
from benchmarks.otree_baseline.driver import cpu
from benchmarks.release import Released, released
from benchmarks.wire import Wire
from facilitation.site.server import allow_more_sockets
from tests.server import PASSWORD, PlainServer

STUDENTS, TOGETHER = 200, 40
#: One join is too short for the system's clock, so the first and the last so many are timed.
SAMPLE = 20


class School:
    def __init__(self, server: PlainServer) -> None:
        self.server = server
        self.teacher = self.device()
        self.wires: list[Wire] = []
        self.code, self.refused = "", 0

    def device(self) -> httpx.AsyncClient:
        return httpx.AsyncClient(
            base_url=self.server.url, trust_env=False, verify=False, timeout=60
        )

    async def fill_in(self, device: httpx.AsyncClient, path: str, **fields: str) -> httpx.Response:
        page = await device.get(path)
        hidden = dict(re.findall(r'type="hidden" name="(\w+)" value="(.*?)"', page.text))
        return await device.post(path, data=hidden | fields, follow_redirects=True)

    async def listen(self, device: httpx.AsyncClient, path: str) -> None:
        cookies = "; ".join(f"{name}={value}" for name, value in device.cookies.items())
        self.wires.append(await Wire.open(self.server.port, path, cookies, lambda *_: None))

    async def open_session(self) -> None:
        while self.wires:
            self.wires.pop().transport.close()
        fields = {"title": "Year 9", "game": "war_game"}
        headers = {"X-CSRFToken": self.teacher.cookies["csrftoken"]}
        wall = await self.teacher.post(
            "/sessions/new/", data=fields, headers=headers, follow_redirects=True
        )
        self.code = re.findall(r'id="join-code".*?>(.*?)<', wall.text)[0].replace(" ", "")
        await self.listen(self.teacher, f"/live/wall/{wall.url.path.split('/')[2]}/")

    async def join(self, numbers: range, together: int = 1) -> float:
        """The server's processor time, in seconds."""
        door, pids = asyncio.Semaphore(together), [self.server.process.pid]

        async def one(number: int) -> None:
            async with door, self.device() as device:
                page = await self.fill_in(device, f"/j/{self.code}/", name=f"Student {number}")
                if page.is_success and page.url.path == "/play/":
                    await self.listen(device, "/live/student/")
                else:
                    self.refused += 1

        before = cpu(pids)
        await asyncio.gather(*map(one, numbers))
        return float(cpu(pids) - before)

    async def rush(self) -> dict[str, float]:
        passwords = {"password1": PASSWORD, "password2": PASSWORD}
        await self.fill_in(self.teacher, self.server.welcome_path, username="T", **passwords)
        await self.open_session()
        await self.join(range(3))
        await self.open_session()
        seconds = await self.join(range(STUDENTS), TOGETHER)
        return {"cpu_s": round(seconds, 2), "refused": self.refused}

    async def one_by_one(self) -> dict[str, float]:
        await self.open_session()
        first = await self.join(range(SAMPLE))
        await self.join(range(SAMPLE, STUDENTS - SAMPLE), TOGETHER)
        last = await self.join(range(STUDENTS - SAMPLE, STUDENTS))
        return {
            "first_ms": round(first * 1000 / SAMPLE, 1),
            "last_ms": round(last * 1000 / SAMPLE, 1),
            "last_to_first": round(last / first, 2),
            "refused": self.refused,
        }


async def measure() -> dict[str, Any]:
    with PlainServer() as server:
        school = School(server)
        now = await school.rush() | await school.one_by_one()
    with released() as folder, Released(folder) as server:
        then = await School(server).rush()
    return now | {"released": then, "cpu_to_released": round(now["cpu_s"] / then["cpu_s"], 2)}


if __name__ == "__main__":
    allow_more_sockets()
    keep_off_real_data()
    print(json.dumps(asyncio.run(measure())))
