"""How soon a table's chat is stored again after PostgreSQL was down, beside the first release."""

import argparse
import json
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from importlib import import_module
from typing import Any

from benchmarks.measure import keep_off_real_data, set_up_django
from benchmarks.release import Released, released
from tests.server import PlainServer
from tests.services import PostgreSQL


def stored_at(line: Any, message: dict[str, object]) -> float:
    while line.ask(message)["type"] != "ack":
        time.sleep(0.2)
    return time.monotonic()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--down", type=int, default=18, help="seconds without the database")
    down = parser.parse_args().down
    keep_off_real_data()
    with ExitStack() as stack:
        set_up_django(stack)
        # It imports models, which Django must have loaded first.
        kit = import_module("tests.faults.kit")
        postgres, folder = stack.enter_context(PostgreSQL()), stack.enter_context(released())
        servers = {
            "back_after_s": PlainServer(DATABASE_URL=postgres.new_database()),
            "released_back_after_s": Released(folder, DATABASE_URL=postgres.new_database()),
        }
        threads = stack.enter_context(ThreadPoolExecutor())
        talkers = {}
        for name, server in servers.items():
            _teacher, (student, _other) = kit.war_tables(stack.enter_context(server))
            talkers[name] = student.line, kit.chat_message(1, "Are we back?")
        postgres.stop()
        heard = {name: threads.submit(stored_at, *talker) for name, talker in talkers.items()}
        time.sleep(down)
        postgres.start()
        back = time.monotonic()
        figures = {name: round(max(0, at.result() - back), 1) for name, at in heard.items()}
    print(json.dumps({"down_s": down, **figures}))


if __name__ == "__main__":
    main()
