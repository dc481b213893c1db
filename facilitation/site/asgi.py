"""The application that Daphne serves."""

import os
from typing import Any

from channels.routing import ProtocolTypeRouter, URLRouter
from django.core.asgi import get_asgi_application
from django.urls import re_path

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "facilitation.site.settings")
polls = get_asgi_application()

# These import models, which Django must have loaded first.
from facilitation.live.routes import routes  # noqa: E402
from facilitation.live.socket import ScreenSocket  # noqa: E402
from facilitation.site import aside, chores  # noqa: E402
from facilitation.site.pages import Pages  # noqa: E402

pages = Pages()


async def check_socket(scope: Any, receive: Any, send: Any) -> None:
    """Shows the connection check that a message gets through. It holds no data."""
    await receive()
    await send({"type": "websocket.accept"})
    await send({"type": "websocket.send", "text": "ok"})
    await send({"type": "websocket.close"})


async def page(scope: Any, receive: Any, send: Any) -> None:
    if scope["path"].startswith("/live/"):
        await polls(scope, receive, send)
    else:
        await (aside.application if aside.takes(scope["path"]) else pages)(scope, receive, send)


async def no_such_socket(scope: Any, receive: Any, send: Any) -> None:
    await send({"type": "websocket.close"})


socket_routes: list[Any] = [
    *routes(ScreenSocket.as_asgi()),
    re_path("^check/$", check_socket),  # type: ignore[arg-type]
    re_path("", no_such_socket),  # type: ignore[arg-type]
]
router = ProtocolTypeRouter({"http": page, "websocket": URLRouter(socket_routes)})


async def application(scope: Any, receive: Any, send: Any) -> None:
    # Daphne has no start-up event, so the first request of any kind stands in for one.
    chores.start()
    await router(scope, receive, send)
