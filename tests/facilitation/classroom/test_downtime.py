"""No clock runs while no server does."""

from datetime import timedelta

import pytest
from django.utils import timezone

from facilitation.classroom import downtime, lesson_clock
from facilitation.tables import clock, rounds
from tests.lesson import enrol, play_out, start

HOUR = timedelta(hours=1)


@pytest.fixture
def wait(monkeypatch):
    """Time stands still, except for what is waited."""
    times = [timezone.now()]
    monkeypatch.setattr(timezone, "now", lambda: times[-1])
    return lambda span: times.append(times[-1] + span)


@pytest.fixture
def table(wait, session):
    [table] = start(session, "peace_conference", enrol(session, "Ana", "Ben", "Cem", "Dee"))
    play_out(table, until=lambda snapshot: snapshot.time_limit)
    lesson_clock.wind(session, 45, 15)
    downtime.beat()
    return table


def time_left(table):
    table.refresh_from_db()
    session = table.round.session
    session.refresh_from_db()
    times = (session.ends_at, session.debrief_at, table.deadline, table.due_at)
    return [time - timezone.now() for time in times]


def test_an_hour_asleep_is_given_back_once_however_many_workers_wake(session, table, wait):
    before, used = time_left(table), session.active_at
    wait(HOUR)
    downtime.beat()
    downtime.beat()
    assert time_left(table) == before
    assert (lesson_clock.due(), clock.due_tables(timezone.now())) == ([], [])
    assert table.round.session.active_at == used


def test_clocks_run_while_any_worker_does(table, wait):
    before = time_left(table)
    for _ in range(5):
        wait(downtime.BEAT)
        assert downtime.beat_is_due(timezone.now())
        downtime.beat()
    assert time_left(table) == [left - 5 * downtime.BEAT for left in before]


def test_downtime_in_a_pause_is_not_given_back_twice(session, table, wait):
    before = time_left(table)
    rounds.pause(session)
    wait(HOUR)
    downtime.beat()
    rounds.resume(session)
    assert time_left(table) == before


def test_a_table_opened_just_after_waking_does_not_wait_out_the_hour(session, table, wait):
    wait(HOUR)
    [fresh] = start(session, "war_game", enrol(session, "Eli"))
    due_at = fresh.due_at
    downtime.beat()
    fresh.refresh_from_db()
    assert due_at is not None
    assert fresh.due_at == due_at
