"""What the room has: choosing it, and remembering it."""

import pytest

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
