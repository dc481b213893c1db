"""The size of the pages that used to grow, at the usual and at ten times that. Prints JSON."""

import json
from contextlib import ExitStack
from importlib import import_module
from typing import Any

from benchmarks.measure import keep_off_real_data, set_up_django

USUAL_ROUNDS, USUAL_SOURCES = 4, 20
WORDS = "We were told that it would be over by the harvest. " * 30


def review_bytes(lesson: Any, teacher: Any, rounds: int) -> int:
    session = teacher.sessions.create(title="Rounds")
    lesson.enrol(session, *(f"Student {number}" for number in range(30)))
    for _ in range(rounds):
        lesson.start(session, "war_game")
    return len(lesson.client_of(teacher).get(f"/sessions/{session.pk}/review/").content)


def step_bytes(lesson: Any, teacher: Any, sources: int) -> int:
    """The largest step of a student's debrief that lists the sources."""
    session = teacher.sessions.create(title="Sources")
    own = {"teacher": teacher, "game_id": "war_game", "text": WORDS, "citation": "A diary"}
    for number in range(sources):
        session.own_sources.create(title=f"Source {number:03}", **own)
    students = lesson.enrol(session, "Ana", "Ben")
    [table] = lesson.start(session, "war_game", students)
    lesson.play_out(table, style="always")
    device, first = lesson.client_of(students[0]), f"/debrief/{table.round_id}/world/sources"
    pages = [device.get(f"{first}{ending}/") for ending in ("", "-2", "-3")]
    assert all("Source 0" in page.text for page in pages)
    return max(len(page.content) for page in pages)


def main() -> None:
    keep_off_real_data()
    with ExitStack() as stack:
        set_up_django(stack)
        # They import models, which Django must have loaded first.
        lesson = import_module("tests.lesson")
        teacher = import_module("facilitation.models").Teacher.objects.create_user("Teacher")
        figures = {}
        for name, size, usual in (
            ("review", review_bytes, USUAL_ROUNDS),
            ("step", step_bytes, USUAL_SOURCES),
        ):
            few, many = size(lesson, teacher, usual), size(lesson, teacher, 10 * usual)
            figures[f"{name}_bytes"] = {
                "usual_bytes": few,
                "tenfold_bytes": many,
                "ratio": round(many / few, 2),
            }
        print(json.dumps(figures))


if __name__ == "__main__":
    main()
