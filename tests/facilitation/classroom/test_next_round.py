"""What a session offers next, and whom it seats."""

from datetime import timedelta

import pytest
from django.urls import reverse

from facilitation.classroom import lesson_clock, seats, starting
from facilitation.tables import rounds
from facilitation.tables.planned import Planned
from games.registry import GAMES
from tests.lesson import enrol, now, play_out, start


def set_up(teacher, session, game, **fields):
    options = {f"setting-{name}": value for name, value in GAMES[game].default_settings().items()}
    url = f"{reverse('set_up_round', args=[session.pk])}?game={game}"
    assert teacher.post(url, options | fields).status_code == 302
    session.refresh_from_db()


def test_a_student_who_changed_tables_is_kept_in_one_group(session, teacher):
    students = enrol(session, "Ana", "Ben", "Cem", "Dee")
    first, second = start(session, "war_game", students[:2], students[2:])
    play_out(first)
    seats.give(second, "blue", students[0], team=True)
    set_up(teacher, session, "war_game", groups="keep", after=1, start="")
    seated = [sorted(now(table).seating.students) for table in session.rounds.last().tables.all()]
    assert seated == [[one.pk for one in pair] for pair in (students[:2], students[2:])]


def test_a_sources_only_lesson_stays_one_and_can_follow_a_game(session, teacher):
    start(session, "war_game", enrol(session, "Ana", "Ben"))
    set_up(teacher, session, "amoc", reading="on", later="")
    assert 'name="reading" checked' in teacher.get(reverse("set_up_round", args=[session.pk])).text
    set_up(teacher, session, "amoc", reading="on", after=1, start="")
    round_ = session.rounds.last()
    assert (round_.number, round_.reading, round_.tables.count()) == (2, True, 0)


def rehearse_and_erase(teacher, session):
    planned = Planned(GAMES["peace_conference"], {"length": "short"})
    teacher.post(reverse("rehearse", args=[session.pk]), {"on": 1})
    starting.start(session, planned)
    rounds.call_to_debrief(session)
    rounds.pause(session)
    teacher.post(reverse("rehearse", args=[session.pk]), {"on": 0})
    session.refresh_from_db()


@pytest.mark.slow
def test_a_rehearsal_leaves_the_session_ready_for_the_class(session, teacher):
    rehearse_and_erase(teacher, session)
    assert (session.students.count(), session.rounds.count(), session.paused_at) == (0, 0, None)
    planned = Planned.of(session)
    assert (planned.game.id, planned.settings["length"]) == ("peace_conference", "short")


@pytest.mark.slow
def test_a_rehearsal_that_a_real_student_joined_keeps_its_round(session, teacher):
    ana = enrol(session, "Ana")
    rehearse_and_erase(teacher, session)
    assert (list(session.students.all()), session.rounds.count()) == (ana, 1)
    page = teacher.get(reverse("set_up_round", args=[session.pk]))
    assert "Start Peace Conference" in page.text


def test_the_lesson_clock_protects_the_debrief_of_a_second_round_too(session):
    students = enrol(session, "Ana", "Ben")
    lesson_clock.wind(session, 45, 15)
    wound = session.debrief_at
    start(session, "conspirators", students)
    rounds.call_to_debrief(session)
    start(session, "war_game", students)
    session.refresh_from_db()
    assert session.debrief_at == wound
    session.change(ends_at=wound - timedelta(minutes=20))
    start(session, "war_game", students)
    session.refresh_from_db()
    assert session.debrief_at is None
