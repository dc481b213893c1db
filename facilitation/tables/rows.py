"""The queries of a move, in plain SQL: the ORM takes longer to build them than the move takes.

Fields that are not read here are deferred, so the ORM fetches them if anyone asks.
"""

import json
from datetime import UTC, datetime
from functools import cache
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS as DB
from django.db import connections
from django.db.models import Model
from django.db.models.base import ModelState

from facilitation.models import Entry, Round, Session, Student, Table
from facilitation.values.log import Line

M = TypeVar("M", bound=Model)

PLAYER = (
    "SELECT table_id, muted FROM facilitation_student WHERE id = %s AND token = %s AND NOT removed"
)
TABLE = """
    SELECT t.seq, t.snapshot, t."over", t.moved_at, t.deadline, t.due_at,
           r.id, r.game_id, r.settings, s.id, s.chat_off, s.paused_at
    FROM facilitation_table t
    JOIN facilitation_round r ON r.id = t.round_id
    JOIN facilitation_session s ON s.id = r.session_id
    WHERE t.id = %s FOR UPDATE OF t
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


@cache
def _in_dialect(sql: str, vendor: str) -> str:
    """SQLite locks no row: its transaction already holds the only write lock."""
    return sql.replace("%s", "?").replace("FOR UPDATE OF t", "") if vendor == "sqlite" else sql


def _run(sql: str, *values: object) -> Any:
    """The first row, if there is one. Django's cursor would take longer than the database does."""
    connection = connections[DB]
    if connection.connection is None:
        connection.ensure_connection()
    with connection.wrap_database_errors:
        cursor = connection.connection.execute(_in_dialect(sql, connection.vendor), values)
        return next(iter(cursor.fetchall()), None) if cursor.description else None


def _aware(time: datetime | None) -> datetime | None:
    return time and (time if time.tzinfo else time.replace(tzinfo=UTC))


def _read(model: type[M], related: dict[str, Model], **fields: Any) -> M:
    """As `from_db`, which takes longer to pass over the deferred fields than the query takes."""
    row = model.__new__(model)
    state = ModelState()
    vars(state).update(db=DB, adding=False, fields_cache=related)
    vars(row).update(fields, _state=state)
    return row


def player(student: int, token: str) -> Student | None:
    """The student, if this token's digest still holds their seat."""
    row = _run(PLAYER, student, token)
    return _read(Student, {}, id=student, table_id=row[0], muted=row[1]) if row else None


def locked_table(table_id: int) -> Table | None:
    """With its round and session."""
    if (row := _run(TABLE, table_id)) is None:
        return None
    seq, snapshot, over, *times, round_id, game_id, settings, session_id, chat_off, paused_at = row
    moved_at, deadline, due_at = map(_aware, times)
    session = _read(Session, {}, id=session_id, chat_off=chat_off, paused_at=_aware(paused_at))
    played = {"game_id": game_id, "settings": json.loads(settings)}
    round_ = _read(Round, {"session": session}, id=round_id, session_id=session_id, **played)
    return _read(
        Table,
        {"round": round_},
        id=table_id,
        round_id=round_id,
        seq=seq,
        snapshot=snapshot,
        over=over,
        moved_at=moved_at,
        deadline=deadline,
        due_at=due_at,
    )


def is_known(table_id: int, client_id: str) -> bool:
    return _run(KNOWN, table_id, client_id) is not None


def entry(line: Line, client_id: str) -> Entry:
    """As much of one as `store` needs."""
    return _read(Entry, {}, client_id=client_id, **Entry.columns(line))


def store(entry: Entry, table: Table) -> None:
    """The new entry, and the table as it stands after it."""
    time, data = connections[DB].ops.adapt_datetimefield_value, json.dumps(entry.data)
    said = [entry.kind, entry.student_id, data, entry.text, entry.told]
    times = map(time, (table.moved_at, table.deadline, table.due_at))
    _run(APPEND, table.id, entry.seq, entry.client_id, time(entry.at), *said)
    _run(UPDATE, table.seq, table.snapshot, table.over, *times, table.id)
