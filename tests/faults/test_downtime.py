"""The server comes back after an hour, and the lesson goes on from where it stood."""

from tests.faults.kit import database_of, war_tables
from tests.services import wait_until


def test_the_lesson_clock_has_not_run_while_the_server_was_down(server):
    teacher, _ = war_tables(server)
    teacher.do("clock", minutes=45, debrief=15)
    wait_until(lambda: server.query("SELECT 1 FROM facilitation_heartbeat"), "a heartbeat")
    server.kill()
    with database_of(server) as database:
        database.execute("UPDATE facilitation_heartbeat SET at = datetime(at, '-1 hour')")
        database.execute(
            "UPDATE facilitation_session SET ends_at = datetime(ends_at, '-1 hour'),"
            " debrief_at = datetime(debrief_at, '-1 hour')"
        )
    server.start()

    overdue = "SELECT 1 FROM facilitation_session WHERE debrief_at < datetime('now')"
    wait_until(lambda: not server.query(overdue), "the clock to be looked at")
    kept = "SELECT strftime('%s', ends_at) - strftime('%s', debrief_at) FROM facilitation_session"
    assert server.query(kept) == [(15 * 60,)]
    assert server.query("SELECT debriefing FROM facilitation_round") == [(0,)]
