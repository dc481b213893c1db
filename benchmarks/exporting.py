"""What exporting a large session costs, and what other classes feel of it. Prints JSON."""

import asyncio
import itertools
import json
import time
from contextlib import ExitStack
from importlib import import_module
from typing import Any

import httpx

from benchmarks.measure import keep_off_real_data, set_up_django
from tests.server import PlainServer

ENTRIES, PLAYERS, SECONDS, TURNS = 15_000, 64, 4, 3
FORMATS = ("html", "docx", "xlsx")


def format_costs(teacher: Any, address: str) -> dict[str, float]:
    """Seconds of CPU for each whole request."""
    costs = {}
    for ending in FORMATS:
        before = time.process_time()
        assert teacher.get(address + ending).status_code == 200
        costs[f"{ending}_cpu_s"] = round(time.process_time() - before, 2)
    return costs | {"docx_to_html": round(costs["docx_cpu_s"] / costs["html_cpu_s"], 2)}


async def felt(lesson: Any, teacher: httpx.AsyncClient, address: str) -> dict[str, float]:
    """The tables' p95 in calm and during one export after another, by turns."""
    pinging = asyncio.create_task(lesson.ping())
    await lesson.connect()
    await lesson.paced(1)
    calm, busy, endings = [], [], itertools.cycle(FORMATS)

    async def export_until(playing: asyncio.Task[Any]) -> None:
        while not playing.done():
            (await teacher.get(address + next(endings))).raise_for_status()

    for _ in range(TURNS):
        calm.append(await lesson.paced(SECONDS))
        playing = asyncio.create_task(lesson.paced(SECONDS))
        await export_until(playing)
        busy.append(playing.result())
    pinging.cancel()
    calm_ms, busy_ms = (sorted(one["p95"] for one in turns)[TURNS // 2] for turns in (calm, busy))
    return {
        "calm_p95_ms": calm_ms,
        "exporting_p95_ms": busy_ms,
        "p95_to_calm": round(busy_ms / calm_ms, 2),
        "errors": sum(group.errors for group in lesson.groups),
    }


def main() -> None:
    keep_off_real_data()
    with ExitStack() as stack:
        data = set_up_django(stack)
        server = stack.enter_context(PlainServer(data=data))
        # They import models, which Django must have loaded first.
        lesson = import_module("benchmarks.load").Lesson("peace_conference", PLAYERS, [server])
        school = import_module("benchmarks.school")
        session = school.finished_lesson(reflected=False)
        school.lengthen(session, ENTRIES)
        teacher = school.client_of(session.owner)
        address = f"/sessions/{session.pk}/export/?format="
        cookies = {"sessionid": teacher.cookies["sessionid"].value}
        browser = httpx.AsyncClient(
            base_url=server.url, cookies=cookies, trust_env=False, timeout=120
        )
        figures = format_costs(teacher, address) | asyncio.run(felt(lesson, browser, address))
        print(json.dumps(figures))


if __name__ == "__main__":
    main()
