"""Backups of a running server, and every way back."""

import gzip
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from types import SimpleNamespace

import pytest

from tests.devices import Device, Student, Teacher, play_until
from tests.faults.kit import assert_sound, chat_of, database_of, war_tables
from tests.server import PASSWORD, Server


@pytest.fixture(scope="module")
def taken(tmp_path_factory):
    """Two backups, from the page and the command, taken while a student went on talking."""
    folder, done = tmp_path_factory.mktemp("backups"), threading.Event()
    with Server() as server, ThreadPoolExecutor() as threads:
        teacher, students = war_tables(server, 2)
        play_until(students[:2], lambda: students[0].seated()[1].over)
        students[0].debrief("Grüße, before the backup")
        students[2].say("Before the backup")

        def talk():
            while not done.wait(0.05):
                assert students[2].say("Meanwhile")["type"] == "ack"

        talking = threads.submit(talk)
        try:
            (folder / "page").write_bytes(teacher.must("/account/backup/").content)
            result = server.run("backup", folder / "command")
        finally:
            done.set()
        talking.result()
        assert result.stdout == f"The backup is in {folder / 'command'}\n", result.stderr
        students[2].say("After the backup")
        report = teacher.get(f"{teacher.session}export/?format=json").json()
        yield SimpleNamespace(
            folder=folder, server=server, teacher=teacher, students=students, report=report
        )


@pytest.fixture
def new():
    server = Server()
    yield server
    server.__exit__()


def assert_lesson_goes_on(server, taken):
    teacher = Device(server)
    teacher.http.cookies.update(taken.teacher.http.cookies)
    assert teacher.get("/sessions/").url.path == "/sign-in/"
    teacher.must("/sign-in/", username="Teacher", password=PASSWORD)
    report = teacher.get(f"{taken.teacher.session}export/?format=json").json()
    assert report["tables"][0] == taken.report["tables"][0]
    assert report["students"][0] == taken.report["students"][0]
    assert set(chat_of(server)) - {"Meanwhile"} == {"Before the backup"}

    tablet = Device(server)
    tablet.http.cookies.update(taken.students[3].http.cookies)
    line = tablet.open("/live/student/")
    assert line.ask({"type": "chat", "table": 2, "text": "Restored"})["type"] == "ack"
    assert Student(server, taken.teacher.code, "Newcomer").id == 5
    assert_sound(server)


@pytest.mark.parametrize("source", ["page", "command"])
def test_a_backup_restores_on_another_computer(taken, new, source):
    assert new.run("restore", taken.folder / source).returncode == 0
    new.start()
    assert_lesson_goes_on(new, taken)


def test_a_classroom_s_backup_goes_into_postgresql_and_comes_out_again(
    taken, new, database_url, tmp_path
):
    school = Server(DATABASE_URL=database_url)
    result = school.run("restore", taken.folder / "page")
    assert result.returncode == 0, result.stderr
    with school:
        result = school.run("backup", tmp_path / "school")
        assert result.returncode == 0, result.stderr
        assert_lesson_goes_on(school, taken)
        school.stop()
        assert "The previous data is in" in school.run("restore", tmp_path / "school").stdout
        assert "Restored" not in chat_of(school)
    assert new.run("restore", tmp_path / "school").returncode == 0
    new.start()
    assert_lesson_goes_on(new, taken)


def test_a_backup_holds_no_sign_in_and_overwrites_no_file(taken):
    file = taken.folder / "page"
    before = file.read_bytes()
    assert taken.teacher.http.cookies["sessionid"].encode() not in gzip.decompress(before)
    assert taken.server.run("backup", file).stderr == f"{file} cannot be written (File exists).\n"
    assert file.read_bytes() == before


def test_a_running_server_is_not_restored_over(taken):
    assert "so stop that one first" in taken.server.run("restore", taken.folder / "page").stderr
    assert chat_of(taken.server)[-1] == "After the backup"


def test_a_bad_file_is_refused_and_a_good_one_sets_even_damaged_data_aside(taken, new, tmp_path):
    good = (taken.folder / "page").read_bytes()
    (tmp_path / "newer").write_bytes(gzip.decompress(good))
    with closing(sqlite3.connect(tmp_path / "newer")) as newer, newer:
        newer.execute(
            "INSERT INTO django_migrations VALUES (999, 'facilitation', '0999_new', '2099-01-01')"
        )
    (tmp_path / "half").write_bytes(good[: len(good) // 2])
    (tmp_path / "letter").write_text("Dear parents")
    new.data.mkdir()
    (live := new.data / "peacetable.sqlite3").write_text("Damaged")
    reasons = {
        "newer": "it was made by a newer Peacetable, so upgrade this one first",
        "half": "it is damaged or incomplete",
        "letter": "it is not a Peacetable backup",
    }
    for name, reason in reasons.items():
        assert (
            new.run("restore", tmp_path / name).stderr
            == f"{tmp_path / name} was not restored: {reason}.\n"
        )
    assert live.read_text() == "Damaged"

    new.run("restore", taken.folder / "page")
    assert [copy.read_text() for copy in new.data.glob("copies/*")] == ["Damaged"]
    assert chat_of(new)[0] == "Before the backup"


def test_the_database_is_copied_before_an_upgrade_migrates_it(taken, new):
    new.run("restore", taken.folder / "page")
    with database_of(new) as database:
        # As if this version had brought the table of sign-ins.
        database.execute("DROP TABLE django_session")
        database.execute("DELETE FROM django_migrations WHERE app = 'sessions'")
    new.start()
    [copy] = new.data.glob("copies/before-migration-*.sqlite3")
    assert f"The data as it was before this upgrade is in {copy}" in new.log.read_text()
    sign_ins = "SELECT count(*) FROM sqlite_master WHERE name = 'django_session'"
    with closing(sqlite3.connect(copy)) as old:
        assert (old.execute(sign_ins).fetchall(), new.query(sign_ins)) == ([(0,)], [(1,)])
    new.stop()
    assert new.run("restore", copy).returncode == 0
    assert chat_of(new)[0] == "Before the backup"


def test_a_class_and_its_marks_are_restored(new, database_url, tmp_path):
    def gradebook(server):
        teacher = Device(server)
        teacher.must("/sign-in/", username="Teacher", password=PASSWORD)
        return teacher.get("/classes/1/gradebook/?format=csv").text

    new.arguments = ("--demo",)
    new.start()
    Teacher(new)
    marks = gradebook(new)
    assert marks.count("(computer)") == 8
    assert new.run("backup", tmp_path / "class").returncode == 0
    school = Server(DATABASE_URL=database_url)
    assert school.run("restore", tmp_path / "class").returncode == 0
    with school:
        assert gradebook(school) == marks
