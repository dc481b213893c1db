"""The queries of a move, in plain SQL: the ORM takes longer to build them than the move takes.

Fields that are not read here are deferred, so the ORM fetches them if anyone asks.
"""

import json
from datetime import UTC, datetime

from django.db import DEFAULT_DB_ALIAS as DB
from django.db import connections

from facilitation.models import Entry, Round, Session, Student, Table

PLAYER = (
    "SELECT table_id, muted FROM facilitation_student WHERE id = %s AND token = %s AND NOT removed"
)
TABLE = """
    SELECT t.seq, t.snapshot, t."over", t.moved_at, t.deadline, t.due_at,
           r.id, r.game_id, r.settings, s.id, s.chat_off, s.paused_at
    FROM facilitation_table t
    JOIN facilitation_round r ON r.id = t.round_id
    JOIN facilitation_session s ON s.id = r.session_id
    WHERE t.id = %s
"""
KNOWN = "SELECT 1 FROM facilitation_entry WHERE table_id = %s AND client_id = %s"
APPEND = """
    INSERT INTO facilitation_entry
    (table_id, seq, client_id, at, kind, student_id, data, text, told, hidden, flagged)
    VALUES (%s, %s, %s, %s, %s, %s, %s, %s, %s, FALSE, FALSE)
"""
UPDATE = """
    UPDATE facilitation_table
    SET seq = %s, snapshot = %s, "over" = %s, moved_at = %s, deadline = %s, due_at = %s
    WHERE id = %s
"""


def _aware(time: datetime | None) -> datetime | None:
    return time and (time if time.tzinfo else time.replace(tzinfo=UTC))


def player(student: int, token: str) -> Student | None:
    """The student, if this token's digest still holds their seat."""
    with connections[DB].cursor() as cursor:
        cursor.execute(PLAYER, [student, token])
        row = cursor.fetchone()
    return Student.from_db(DB, ["id", "table_id", "muted"], [student, *row]) if row else None


def locked_table(table_id: int) -> Table | None:
    """With its round and session. SQLite's transaction already holds the only write lock."""
    connection = connections[DB]
    lock = " FOR UPDATE OF t" if connection.features.has_select_for_update else ""
    with connection.cursor() as cursor:
        cursor.execute(TABLE + lock, [table_id])
        row = cursor.fetchone()
    if row is None:
        return None
    seq, snapshot, over, *times, round_id, game_id, settings, session_id, chat_off, paused_at = row
    table = Table.from_db(
        DB,
        ["id", "round_id", "seq", "snapshot", "over", "moved_at", "deadline", "due_at"],
        [table_id, round_id, seq, snapshot, over, *map(_aware, times)],
    )
    table.round = Round.from_db(
        DB,
        ["id", "session_id", "game_id", "settings"],
        [round_id, session_id, game_id, json.loads(settings)],
    )
    table.round.session = Session.from_db(
        DB, ["id", "chat_off", "paused_at"], [session_id, chat_off, _aware(paused_at)]
    )
    return table


def is_known(table_id: int, client_id: str) -> bool:
    with connections[DB].cursor() as cursor:
        cursor.execute(KNOWN, [table_id, client_id])
        return cursor.fetchone() is not None


def store(entry: Entry, table: Table) -> None:
    """The new entry, and the table as it stands after it."""
    connection = connections[DB]
    time, data = connection.ops.adapt_datetimefield_value, json.dumps(entry.data)
    said = [entry.kind, entry.student_id, data, entry.text, entry.told]
    times = map(time, (table.moved_at, table.deadline, table.due_at))
    with connection.cursor() as cursor:
        cursor.execute(APPEND, [table.pk, entry.seq, entry.client_id, time(entry.at), *said])
        cursor.execute(UPDATE, [table.seq, table.snapshot, table.over, *times, table.pk])
