"""What the tests of faults have in common."""

import re
import sqlite3
import uuid
from contextlib import closing

from tests.devices import Student, Teacher

COMPARE_WITH_REPLAY = """
from facilitation.models import Table
from facilitation.tables.replay import replayed
from facilitation.tables.snapshot import encode
for table in Table.objects.all():
    whole = [entry.seq for entry in table.entries.all()] == list(range(1, table.seq + 1))
    print(whole and encode(replayed(table)) == table.snapshot)
"""


def assert_sound(server):
    """Every log is without gaps, and adds up to its table's snapshot."""
    result = server.run("shell", "--no-imports", "--command", COMPARE_WITH_REPLAY)
    tables = server.query("SELECT id FROM facilitation_table")
    assert result.stdout.split() == ["True"] * len(tables), result.stderr
    if "DATABASE_URL" not in server.environment:
        assert server.query("PRAGMA integrity_check") == [("ok",)]


def database_of(server):
    file = server.data / "peacetable.sqlite3"
    return closing(sqlite3.connect(file, timeout=60, isolation_level=None))


def war_tables(server, count=1):
    """A teacher, and pairs of students who have War Game on their screens."""
    teacher = Teacher(server)
    students = [Student(server, teacher.code, f"Student {n}") for n in range(2 * count)]
    teacher.start("war_game", *zip(students[::2], students[1::2], strict=True))
    for student in students:
        student.line.sees("war-table")
    return teacher, students


def chat_of(server):
    rows = server.query("SELECT text FROM facilitation_entry WHERE kind = 'chat' ORDER BY id")
    return [text for (text,) in rows]


def chat_message(table, text):
    return {"type": "chat", "id": uuid.uuid4().hex, "table": table, "text": text}


def tickets_on(page):
    return re.findall(r'name="ticket\S+" value="(\S+)"', page.text)
