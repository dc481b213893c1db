"""What the room has: choosing it, and remembering it."""

import re
from datetime import timedelta

import pytest
from django.utils import timezone

from facilitation.classes import lessons
from facilitation.tables.planned import Planned
from games.registry import GAMES
from tests.lesson import enrol, text_of


@pytest.fixture
def session(owner):
    nine_b = owner.classes.create(name="9b")
    session = lessons.open_session(nine_b, "First", Planned(GAMES["war_game"]))
    enrol(session, "Ana", "Ben")
    return session


def start(teacher, session, **form):
    return teacher.post(f"/sessions/{session.pk}/round/start/", form)


def test_a_round_without_a_mode_is_played_on_own_devices(teacher, session):
    session.change(mode="shared")
    start(teacher, session)
    assert session.rounds.get().mode == "own"


def test_the_mode_is_remembered_for_the_class(teacher, session):
    start(teacher, session, mode="shared")
    assert session.rounds.get().mode == "shared"
    assert lessons.open_session(session.school_class, "Second", None).mode == "shared"


def test_an_unknown_mode_is_refused_with_the_known_ones(teacher, session):
    answer = start(teacher, session, mode="telepathy")
    assert "Choose one of: own, shared, projector, paper." in text_of(answer)
    assert not session.rounds.exists()


def test_a_room_without_devices_can_start_with_nobody_joined(teacher, session):
    session.students.all().delete()
    wall = f"/sessions/{session.pk}/"
    assert "Start War Game" not in teacher.get(wall).text
    teacher.post(f"{wall}mode/", {"mode": "paper"})
    page = teacher.get(wall).text
    assert "Start War Game" in page
    assert '<input type="hidden" name="mode" value="paper">' in page
    assert 'id="join-code"' not in page


@pytest.mark.parametrize("button", ["start", "later"])
def test_the_page_of_options_takes_the_mode(teacher, session, button):
    form = {button: "", "mode": "shared", "setting-computer": "forgives"}
    teacher.post(f"/sessions/{session.pk}/round/?game=war_game", form)
    session.refresh_from_db()
    assert (session.mode, session.rounds.count()) == ("shared", button == "start")


def test_help_is_due_two_minutes_after_a_prepared_lesson_is_opened(teacher, session):
    wall = f"/sessions/{session.pk}/"
    assert "nobody-came" not in teacher.get(wall).text
    session.students.all().delete()
    session.change(active_at=timezone.now() - timedelta(days=1))
    due = re.search(r'id="nobody-came".* data-show-from="(.*?)"', teacher.get(wall).text)[1]
    assert float(due) - timezone.now().timestamp() == pytest.approx(120, abs=30)


@pytest.mark.parametrize("game", GAMES)
def test_each_further_round_needs_only_its_mode_and_starts_once(teacher, session, game):
    modes = ["projector", "shared", "paper", "own"]
    for mode in modes:
        session.change(planned=Planned(GAMES[game]).stored)
        assert [start(teacher, session, mode=mode).status_code for _ in range(2)] == [200, 200]
    assert [one.mode for one in session.rounds.all()] == modes
