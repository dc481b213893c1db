"""Answering a page in one go, on a thread that keeps its connection to SQLite.

Django's own handler starts a thread and a connection for each request, and crosses to that thread
some twenty times. That takes longer than most of our pages do.
"""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextvars import Context
from typing import Any, cast

from django.core import signals
from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIHandler
from django.db import close_old_connections
from django.http import HttpResponseBase

#: A whole class's requests may be waiting for the database.
THREADS = 32
_threads = ThreadPoolExecutor(THREADS, "page")


class Pages(ASGIHandler):
    """For views that are not coroutines."""

    def __init__(self) -> None:
        self.load_middleware(is_async=False)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            body = await self.read_body(receive)
        except RequestAborted:
            return
        loop = asyncio.get_running_loop()
        response = await loop.run_in_executor(_threads, Context().run, self._answer, scope, body)
        try:
            await self.send_response(response, send)
        finally:
            response.close()
            body.close()

    def _answer(self, scope: Any, body: Any) -> HttpResponseBase:
        signals.request_started.send(type(self), scope=scope)
        try:
            request, refusal = self.create_request(scope, body)
            return self.get_response(request) if request else cast(HttpResponseBase, refusal)
        finally:
            close_old_connections()
