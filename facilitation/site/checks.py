"""Settings that cannot work, each reported with the way out."""

import math
from collections.abc import Iterator
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.core.checks import CheckMessage, Error

from games.registry import GAMES

MIN_SECRET_KEY_LENGTH = 32


def is_bare_origin(address: str) -> bool:
    try:
        parts = urlsplit(address)
        usable = bool(parts.hostname) and parts.port != 0 and not parts.username
    except ValueError:
        return False
    return usable and address in (f"http://{parts.netloc}", f"https://{parts.netloc}")


def problems() -> Iterator[tuple[str, str]]:
    if not GAMES:
        yield "No game is installed.", "Start with python scripts/start.py, which installs them."
    if settings.PUBLIC_URL and not is_bare_origin(settings.PUBLIC_URL):
        yield (
            "PEACETABLE_PUBLIC_URL is not a web address without a path.",
            "Write it like https://peacetable.school.example",
        )
    if settings.REDIS_URL and not settings.REDIS_URL.startswith(
        ("redis://", "rediss://", "unix://")
    ):
        yield "REDIS_URL is not a Redis address.", "Write it like redis://127.0.0.1:6379/0"
    if len(settings.SECRET_KEY) < MIN_SECRET_KEY_LENGTH:
        yield (
            f"The secret key is shorter than {MIN_SECRET_KEY_LENGTH} characters.",
            "Unset PEACETABLE_SECRET_KEY or delete the file secret-key, and a good one is made.",
        )
    if not 0 <= settings.COMPUTER_PACE < math.inf:
        yield "PEACETABLE_COMPUTER_PACE is not a number from 0 up.", "1 is usual, 0 is instant."
    if not 2 <= settings.MESSAGE_RATE < math.inf:
        yield "PEACETABLE_MESSAGE_RATE is not a number from 2 up.", "10 is usual."


def check_settings(**_: Any) -> list[CheckMessage]:
    return [Error(problem, hint=hint) for problem, hint in problems()]
