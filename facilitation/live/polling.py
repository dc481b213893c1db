"""A live screen over plain HTTP, for networks that break WebSockets."""

import asyncio
import time
from contextlib import suppress

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from facilitation import codes
from facilitation.live import database, presence
from facilitation.live.admission import Caller, admit
from facilitation.live.hub import hub
from facilitation.live.messages import Ping, Reply, Sync, answer, parse, rates, refusal
from facilitation.live.screens import Screen
from facilitation.plumbing import language
from facilitation.plumbing.drawing import uncut
from facilitation.plumbing.refusals import Refused

#: Shorter than a device's presence, and than any proxy's patience.
WAIT_SECONDS = 8


@never_cache
@require_http_methods(["GET", "POST"])
async def live(request: HttpRequest, **route: str | int) -> HttpResponse:
    """GET waits until the screen differs from the one named by `have`. POST takes a message."""
    headers = request.headers
    caller = Caller(route, headers.get("cookie", ""), headers.get("accept-language", ""))
    screen = await database.read(admit, caller)
    if screen is None:
        return JsonResponse({"type": "shut_out"}, status=403)
    presence.heard(screen)
    language.hold(screen.language)
    try:
        if request.method == "POST":
            return JsonResponse(await _take(screen, request.body))
        rates.spend(screen)
    except Refused as refused:
        return JsonResponse(refusal(refused), status=429 if refused.code == "too_fast" else 400)
    return await _wait(screen, request.GET.get("have", ""))


async def _take(screen: Screen, body: bytes) -> Reply:
    message = parse(body)
    return {"type": "pong"} if isinstance(message, Ping | Sync) else await answer(screen, message)


async def _wait(screen: Screen, have: str) -> HttpResponse:
    with suppress(TimeoutError):
        async with hub.watch(screen) as watcher, asyncio.timeout(WAIT_SECONDS):
            if have:
                await asyncio.sleep(watcher.rest)
            while (html := watcher.draw()) is not None:
                if (digest := codes.digest(html)[:20]) != have:
                    frame = {"type": "screen", "have": digest, "now": time.time()}
                    return JsonResponse({**frame, "parts": [uncut(html)]})
                await watcher.changed.wait()
            return JsonResponse({"type": "shut_out"}, status=403)
    return JsonResponse({"type": "pong"})
