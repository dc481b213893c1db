"""How soon a slide follows the remote, with the deck kept and with it made again. Prints JSON."""

import asyncio
import json
import time
from contextlib import ExitStack
from importlib import import_module
from statistics import median
from typing import Any

import httpx

from benchmarks.measure import keep_off_real_data, set_up_django
from benchmarks.wire import Wire
from tests.server import PlainServer

TURNS = 8
PATIENCE = 10


async def turns(
    server: PlainServer, session: Any, signed_in: str, keys: list[str]
) -> dict[str, float]:
    """Median milliseconds from the tap until the projector has been told and has the slide."""
    told, projector = asyncio.Event(), f"/projector/{session.projector_key}/"
    await Wire.open(server.port, f"/live{projector}", "", lambda *_: told.set())
    token = "x" * 32
    browser = httpx.AsyncClient(
        base_url=server.url,
        cookies={"sessionid": signed_in, "csrftoken": token},
        headers={"X-CSRFToken": token, "HX-Request": "true"},
        trust_env=False,
        timeout=PATIENCE,
    )
    show = f"/sessions/{session.pk}/discussion/1/show/"
    taken: dict[str, list[float]] = {"kept_deck_ms": [], "new_deck_ms": []}
    for turn in range(2 * TURNS):
        if fresh := turn >= TURNS:
            session.change()
        await asyncio.sleep(1.2 if fresh else 0.3)
        told.clear()
        key, before = keys[turn % 2], time.perf_counter()
        tap = asyncio.create_task(browser.post(show, data={"slide": key}))
        await asyncio.wait_for(told.wait(), PATIENCE)
        assert f"1/{key}" in (await browser.get(f"{projector}slide/")).text
        taken["new_deck_ms" if fresh else "kept_deck_ms"].append(time.perf_counter() - before)
        (await tap).raise_for_status()
    return {name: round(median(times) * 1000) for name, times in taken.items()}


def main() -> None:
    keep_off_real_data()
    with ExitStack() as stack:
        server = stack.enter_context(PlainServer(data=set_up_django(stack)))
        # They import models, which Django must have loaded first.
        school = import_module("benchmarks.school")
        session = school.finished_lesson(reflected=False)
        deck = import_module("debrief.discussion.deck").deck(session.rounds.get())
        signed_in = school.client_of(session.owner).cookies["sessionid"].value
        print(json.dumps(asyncio.run(turns(server, session, signed_in, [one.key for one in deck]))))


if __name__ == "__main__":
    main()
