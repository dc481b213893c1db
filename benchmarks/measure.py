"""One measurement of the real server. Prints one line of JSON."""

import argparse
import asyncio
import json
import os
import secrets
import tempfile
from contextlib import ExitStack
from importlib import import_module
from pathlib import Path

import django
import pytest

from facilitation.site.server import allow_more_sockets
from tests.server import PlainServer
from tests.services import PostgreSQL, RedisServer


def set_up_django(stack: ExitStack) -> Path:
    """On a throw-away data folder, which is returned."""
    data = Path(stack.enter_context(tempfile.TemporaryDirectory()))
    os.environ |= {
        "DJANGO_SETTINGS_MODULE": "facilitation.site.settings",
        "DJANGO_ALLOW_ASYNC_UNSAFE": "1",
        "PEACETABLE_DATA_DIR": str(data),
        "PEACETABLE_SECRET_KEY": secrets.token_hex(32),
    }
    django.setup()
    import_module("django.core.management").call_command("migrate", verbosity=0)
    return data


def keep_off_real_data() -> None:
    for name in ("DATABASE_URL", "REDIS_URL", "PEACETABLE_PUBLIC_URL"):
        os.environ.pop(name, None)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", default="peace_conference")
    parser.add_argument("--players", type=int, default=320)
    parser.add_argument(
        "--workers", type=int, default=1, help="more than one: PostgreSQL and Redis"
    )
    parser.add_argument("--paced", type=int, default=6, help="seconds at one move a table a second")
    parser.add_argument("--flat-out", type=int, default=3, help="seconds as fast as it will go")
    options = parser.parse_args()
    allow_more_sockets()
    keep_off_real_data()
    with ExitStack() as stack:
        if options.workers > 1:
            try:
                os.environ["DATABASE_URL"] = stack.enter_context(PostgreSQL()).new_database()
                os.environ["REDIS_URL"] = stack.enter_context(RedisServer()).url
            except pytest.skip.Exception as missing:
                print(json.dumps({"skipped": str(missing)}))
                return
        data = set_up_django(stack)
        servers = [stack.enter_context(PlainServer(data=data)) for _ in range(options.workers)]
        # It imports models, which Django must have loaded first.
        load = import_module("benchmarks.load")
        lesson = load.Lesson(options.game, options.players, servers)
        print(json.dumps(asyncio.run(lesson.measure(options.paced, options.flat_out))))


if __name__ == "__main__":
    main()
