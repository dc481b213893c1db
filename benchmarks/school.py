"""A database full of lessons, and the timing of moves and pages in it."""

import time
from copy import copy
from datetime import timedelta
from itertools import cycle
from random import Random
from statistics import median

from django.db import connection, transaction
from django.db.models import Model
from django.test import Client
from django.utils import timezone

from debrief.models import Answer, IndexedSession
from debrief.review import index
from facilitation.live.room import load_room
from facilitation.live.screens import StudentScreen
from facilitation.models import Entry, Round, Session, Student, Table, Teacher
from facilitation.tables import play
from facilitation.values import notices
from tests.lesson import client_of, enrol, now, play_out, reflect, start, wish

#: Each copy of the lesson has its ids this much further on.
STRIDE = 100_000
MOVES, SAMPLE = 800, 100
OWN_IDS = {"id", "session_id", "round_id", "table_id", "student_id"}
LONG_GAME = {"length": "custom", "track": 400, "pair": 99, "triple": 99, "all": 99, "talk": 0}


@transaction.atomic
def finished_lesson(*, reflected: bool = True) -> Session:
    """30 students have played War Game, talked, negotiated and reflected."""
    session = Teacher.objects.create_user("Teacher").sessions.create(title="Lesson")
    students = enrol(session, *(f"Student {number}" for number in range(30)))
    for table in start(session, "war_game", students[:2]):
        play_out(table, style="always")
    for student in session.students.all():
        play.chat(student, student.table_id or 0, "Shall we stop here, before the lake fills?")
        if reflected:
            reflect(student, "We both thought that the other side would strike first, so we did.")
    return session


@transaction.atomic
def lengthen(lesson: Session, entries: int) -> None:
    """Its tables chat until their logs have this many lines in all."""
    logs = Entry.objects.filter(table__round__session=lesson)
    chats = list(logs.filter(kind="chat").select_related("table"))
    tables = {chat.table_id: chat.table for chat in chats}
    more = []
    for number, chat in zip(range(entries - logs.count()), cycle(chats)):
        table, again = tables[chat.table_id], copy(chat)
        table.seq += 1
        again.pk, again.seq, again.client_id = None, table.seq, f"again-{number}"
        more.append(again)
    Entry.objects.bulk_create(more)
    Table.objects.bulk_update(tables.values(), ["seq"])


@transaction.atomic
def multiply(lesson: Session, sessions: int) -> None:
    """Copy the lesson's rows until its teacher has this many sessions."""
    models: list[type[Model]] = [
        Session,
        Student,
        Round,
        Table,
        Table.students.through,
        Entry,
        Answer,
    ]
    with connection.cursor() as cursor:
        for model in models:
            name = model._meta.db_table
            columns = [str(field.column) for field in model._meta.concrete_fields]
            values = [
                f"{column} + %(shift)s" if column in OWN_IDS
                else f"{column} || %(shift)s" if column in ("code", "projector_key")
                else f'"{column}"'
                for column in columns
            ]  # fmt: skip
            [last] = cursor.execute(f"SELECT max(id) FROM {name} WHERE id < {STRIDE}").fetchone()
            insert = f"INSERT INTO {name} ({', '.join(map(connection.ops.quote_name, columns))}) "
            insert += f"SELECT {', '.join(values)} FROM {name} WHERE id <= {last}"
            stored = model._base_manager.count() // last
            for number in range(stored, sessions):
                cursor.execute(insert, {"shift": number * STRIDE})


def index_afresh(lesson: Session) -> dict[str, float]:
    """A search without the index, and what the server does once it has been quiet."""
    IndexedSession.objects.all().delete()
    unindexed = page_ms(client_of(lesson.owner), "/search/?q=zebra")
    Session.objects.update(active_at=timezone.now() - timedelta(days=1))
    before = time.process_time()
    while indexed := index.gather_next():
        index.store(indexed)
    each = (time.process_time() - before) * 1000 / IndexedSession.objects.count()
    return {"search_all_absent_unindexed_ms": unindexed, "indexing_a_session_ms": round(each, 1)}


def move_costs() -> dict[str, float]:
    """Median CPU to store a move and draw its four screens, early and late in a long game."""
    teacher = Teacher.objects.create_user("Player")
    session = teacher.sessions.create(title="Long game")
    students = enrol(session, *"ABCD")
    [table] = start(session, "peace_conference", students, **LONG_GAME)
    room, random, costs = load_room(session.pk), Random(1), []
    assert room
    notices.listeners[:] = [
        lambda notice: notice.advance and room.tables[table.pk].take(notice.advance)
    ]
    for number in range(MOVES):
        student = students[number % 4]
        seat, action = wish(now(table), student.pk, random)
        before = time.process_time()
        play.move(student, table.pk, seat, action, client_id=str(number))
        for one in students:
            StudentScreen(session.pk, "en", one.pk, "").draw(room)
        costs.append((time.process_time() - before) * 1000)
    teacher.delete()
    return {
        "early_move_ms": round(median(costs[:SAMPLE]), 2),
        "late_move_ms": round(median(costs[-SAMPLE:]), 2),
    }


def review_times(lesson: Session) -> dict[str, float]:
    """Median milliseconds for a whole page."""
    teacher = client_of(lesson.owner)
    pages = {
        "home": "/sessions/",
        "review": f"/sessions/{lesson.pk}/review/",
        "transcript": "/tables/1/transcript/",
        "student": "/students/1/transcript/",
        "search_session": f"/search/?q=lake&session={lesson.pk}",
        "search_all_common": "/search/?q=lake",
        "search_all_absent": "/search/?q=zebra",
        "search_all_absent_accent": "/search/?q=zébra",
        "export_html": f"/sessions/{lesson.pk}/export/?format=html",
    }
    return {f"{name}_ms": page_ms(teacher, url) for name, url in pages.items()}


def page_ms(teacher: Client, url: str) -> float:
    taken = []
    for _ in range(3):
        before = time.perf_counter()
        assert teacher.get(url).status_code == 200
        taken.append((time.perf_counter() - before) * 1000)
    return round(median(taken), 1)
