"""The debrief on the teacher's wall."""

import re
from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from debrief.discussion.deck import deck
from facilitation.classroom import starting
from games.registry import GAMES
from tests.debrief.discussion.kit import answer
from tests.lesson import enrol, text_of


@pytest.fixture
def round_(session):
    enrol(session, "Zoe")
    return starting.start(session, starting.Planned(GAMES["amoc"], reading=True))


@pytest.fixture
def wall(session, teacher):
    return lambda answers="": teacher.get(f"/sessions/{session.pk}/progress/?answers={answers}")


def reflecting(round_, name, minutes_ago=0, **fields):
    now = timezone.now()
    [student] = enrol(round_.session, name)
    student.change(present_until=now + timedelta(hours=1))
    active_at = now - timedelta(minutes=minutes_ago)
    student.reflections.create(round=round_, active_at=active_at, **fields)
    return student


def test_it_says_who_is_on_which_step_and_who_has_stalled(session, round_, wall):
    reflecting(round_, "Ana", 2, phase="feel", step=2, steps=9)
    reflecting(round_, "Ben", 5, phase="world", step=6, steps=9)
    reflecting(round_, "Cem", 9, phase="world", deeper=True, finished_at=timezone.now())
    reflecting(round_, "Dee", 7, phase="world").change(present_until=None)
    reflecting(round_, "Eli", 7).change(removed=True)
    session.students.filter(name="Zoe").update(present_until=timezone.now() + timedelta(hours=1))
    page = text_of(wall())
    assert re.findall(r"(\d) ((?:Ana|Ben|Cem|Dee|Eli|Zoe)(?: \(.*?\))?(?:, Dee)?)", page) == [
        ("1", "Zoe"),
        ("1", "Ana (2 of 9)"),
        ("2", "Ben (6 of 9), Dee"),
        ("1", "Cem (going deeper)"),
    ]
    assert "They may need you: Dee (offline), Ben (5 min) Answers" in page
    session.change(paused_at=timezone.now())
    assert "They may need you" not in text_of(wall())


def test_answers_come_only_on_a_tap_and_those_for_teachers_on_a_second(round_, wall):
    ana = reflecting(round_, "Ana")
    answer(ana, round_, "Shared words")
    answer(ana, round_, "Unshared words", "other", shareable=False)
    answer(ana, round_, "Private words", "feeling", readers="teacher")
    found = {
        asked: re.findall(r"(\w+) words Ana (Only teachers|Add to)", text_of(wall(asked)))
        for asked in ("", "nonsense", "shared", "all")
    }
    assert found == {
        "": [],
        "nonsense": [],
        "shared": [("Shared", "Add to")],
        "all": [("Shared", "Add to"), ("Unshared", "Only teachers"), ("Private", "Only teachers")],
    }


def test_an_answer_is_queued_without_being_shown(session, teacher, round_):
    chosen = answer(reflecting(round_, "Ana"), round_, "Shared words")
    address = f"/sessions/{session.pk}/discussion/1/answers/{chosen.pk}/0/"
    page = teacher.post(address, {"queue": 1, "wall": 1, "answers": "shared"})
    session.refresh_from_db()
    assert "Shared words Ana In the slides" in text_of(page)
    assert (deck(round_)[-1].key, session.projecting) == (f"answer-{chosen.pk}", {})
    teacher.post(address, {"remove": ""})
    assert f"answer-{chosen.pk}" not in [slide.key for slide in deck(round_)]


def test_a_class_of_29_takes_no_more_queries_than_one_student(session, teacher, round_, wall):
    counts = []
    for newcomers in (range(1), range(1, 29)):
        for number in newcomers:
            student = reflecting(round_, f"Student {number}", 5)
            answer(student, round_, "Words", spotlighted=True)
        with CaptureQueriesContext(connection) as queries:
            wall("all")
            teacher.get(f"/sessions/{session.pk}/discussion/")
        counts.append(len(queries))
    assert counts[0] == counts[1]


@pytest.mark.parametrize(("minutes_ago", "seconds"), [(1, 120), (2.99, 10), (4.5, 30)])
def test_the_wall_asks_again_when_a_quiet_student_is_due(round_, wall, minutes_ago, seconds):
    assert "live-stamp" not in wall().text
    reflecting(round_, "Ana", minutes_ago)
    assert seconds - 5 <= int(re.search(r'after="(\d+)"', wall().text)[1]) <= seconds + 1
