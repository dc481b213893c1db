"""Long walks through whole lessons. They run last, and while there is time.

`.ci/run` must end within 30 minutes even on a slow machine, and so sets WALKS_UNTIL, in seconds
since 1970. A walk that has not begun by then is skipped, and the summary names it.
"""

import os
import time

import pytest

#: In the order in which they run.
WALKS = (
    "facilitation/backup/test_backup.py",
    "faults/test_network.py",
    "faults/test_crashes.py",
    "lessons/test_class_of_29.py",
    "lessons/test_war_game.py",
    "lessons/test_amoc.py",
    "lessons/test_discussion.py",
    "lessons/test_firefox.py",
    "lessons/test_amoc_debrief.py",
    "lessons/test_keyboard.py",
    "lessons/test_practice.py",
    "lessons/test_teachers_controls.py",
)


def place(item):
    file = item.nodeid.partition("::")[0].removeprefix("tests/")
    return WALKS.index(file) + 1 if file in WALKS else 0


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    items.sort(key=place)


def pytest_runtest_setup(item):
    if place(item) and time.time() > float(os.environ.get("WALKS_UNTIL", "inf")):
        pytest.skip(f"No time was left for {item.nodeid}")
