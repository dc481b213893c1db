"""Exports are made in a child of the server, which needs no care and does not outlive it."""

import os
import re
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import pytest

from facilitation.site import aside
from tests.devices import Device
from tests.faults.kit import war_tables
from tests.services import wait_until

EXPORT = "/sessions/1/export/?format=csv"


def living(pid):
    with suppress(OSError):
        return b"spawn_main" in Path(f"/proc/{pid}/cmdline").read_bytes()


def children_of(server):
    listed = Path(f"/proc/{server.process.pid}/task").glob("*/children")
    return [int(pid) for file in listed for pid in file.read_text().split() if living(pid)]


def test_only_marked_pages_are_handed_over():
    heavy = ["/sessions/1/export/", "/sessions/1/export/names/", "/classes/1/reports/"]
    light = ["/sessions/1/review/", "/play/", "/no/such/page/"]
    assert list(filter(aside.takes, heavy + light)) == heavy


@pytest.mark.skipif(not Path("/proc/self/task").exists(), reason="It finds processes as Linux does")
@pytest.mark.parametrize("ending", ["stop", "kill"])
def test_an_export_is_made_by_a_child_that_ends_with_the_server(server, ending):
    teacher, _students = war_tables(server)
    assert children_of(server) == []
    file = teacher.get(EXPORT)
    assert "Student 1" in file.text
    assert file.headers["Content-Disposition"].startswith("attachment")
    assert Device(server).get(EXPORT).url.path == "/sign-in/"

    [first] = children_of(server)
    os.kill(first, signal.SIGKILL)
    status = Path(f"/proc/{first}/status")
    wait_until(lambda: re.search(r"zombie.*Threads:\s1\n", status.read_text(), re.S), "its end")
    assert teacher.post("/sessions/1/export/", format="csv").content == file.content

    [second] = children_of(server)
    if ending == "stop":
        # An export that never ends holds up neither another one nor the server's end.
        os.kill(second, signal.SIGSTOP)
        waiting = [ThreadPoolExecutor().submit(teacher.get, EXPORT) for _ in range(2)]
        wait_until(lambda: any(one.done() for one in waiting), "the other export")
        assert [one.result().content for one in waiting if one.done()] == [file.content]
    children = children_of(server)
    getattr(server, ending)()
    wait_until(lambda: not any(map(living, children)), "the children's end")
