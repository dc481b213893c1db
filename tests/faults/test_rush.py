"""Joins, answers and deletions that arrive together, on both databases."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial

import pytest

from tests.devices import Device, Student, Teacher
from tests.lesson import answers_for
from tests.server import Server
from tests.services import wait_until


@pytest.fixture(scope="module", params=["SQLite", "PostgreSQL"])
def teacher(request):
    own = request.param == "SQLite"
    where = {} if own else {"DATABASE_URL": request.getfixturevalue("postgres").new_database()}
    with Server(**where) as server:
        yield Teacher(server)
        log = server.log.read_text()
        assert " ERROR " not in log, log


def together(jobs):
    with ThreadPoolExecutor(40) as pool:
        return list(pool.map(lambda job: job(), jobs))


def join(teacher, name):
    device = Device(teacher.server)
    device.http.follow_redirects = False
    device.http.cookies["csrftoken"] = "x" * 32
    return device.post(f"/j/{teacher.code}/", name=name)


def test_in_a_rush_nobody_is_refused_and_one_too_many_is_not_stored(teacher):
    teacher.open_session()
    pages = together(partial(join, teacher, f"Rusher {n}") for n in range(201))
    assert sorted(page.status_code for page in pages) == [302] * 200 + [422]
    stored = "SELECT count(*) FROM facilitation_student WHERE name LIKE 'Rusher%'"
    assert teacher.server.query(stored) == [(200,)]


@pytest.mark.parametrize("what", ["erase", "delete"])
def test_a_student_who_is_deleted_while_writing_is_told_so(teacher, what):
    for _ in range(3):
        teacher.open_session()
        ana, ben = (Student(teacher.server, teacher.code, name) for name in ("Ana", "Ben"))
        teacher.start("conspirators", [ana, ben])
        teacher.do("round/debrief")
        [(round_id,)] = teacher.server.query("SELECT max(id) FROM facilitation_round")
        path = f"/debrief/{round_id}/feel/"
        answers = answers_for(ana.get(path).text, "Words")
        assert answers
        work = [
            partial(ana.post, "/debrief/save/", **answers),
            partial(ana.get, path),
            partial(ana.post, "/play/help/", on=1),
            partial(join, teacher, "Cem"),
        ]
        where = f"/students/{ana.id}/erase/" if what == "erase" else f"{teacher.session}delete/"
        pages = together([*work, partial(teacher.must, where), *work, *work])
        assert {page.status_code for page in pages} <= {200, 302, 404}
        told = "has erased your name" if what == "erase" else "has deleted this session"
        assert told in work[0]().text
        for student in (ana, ben):
            student.line.close()


@pytest.mark.parametrize("restart", [False, True])
def test_erased_words_leave_the_write_ahead_log_once_a_reader_lets_go(server, restart):
    teacher = Teacher(server)
    zelda = Student(server, teacher.code, "Zelda")
    zelda.line.close()

    def lingers():
        return any(b"Zelda" in file.read_bytes() for file in server.data.glob("*.sqlite3*"))

    # The reader stays connected, since the last connection to close empties the log itself.
    with closing(sqlite3.connect(server.data / "peacetable.sqlite3")) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM facilitation_student").fetchall()
        teacher.must(f"/students/{zelda.id}/erase/")
        assert b"Zelda" in (server.data / "peacetable.sqlite3-wal").read_bytes()
        if restart:
            server.kill()
            server.start()
        reader.rollback()
        wait_until(lambda: not lingers(), "the scrubbing", 20)
