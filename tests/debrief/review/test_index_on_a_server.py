"""The search index in each real database: built, used, erased, backed up and restored."""

import gzip
import sqlite3
from contextlib import closing

import pytest

from debrief.review.index import keys_of
from tests.devices import Device
from tests.server import PASSWORD, Server
from tests.services import wait_until

LESSONS = f"""
from tests.debrief.review.test_index import lesson
owner = Teacher.objects.create_user("Teacher", "{PASSWORD}", is_admin=True)
for said in ("Xylophon", "Grüße"):
    lesson(owner, said)
Session.objects.update(active_at="2020-01-01T00:00Z")
Entry.objects.update(at="2020-01-01T00:00Z")
"""
ROWS = "SELECT session_id FROM debrief_indexedsession ORDER BY 1"


def on_disk(server):
    return b"".join(file.read_bytes() for file in server.data.glob("peacetable.sqlite3*"))


def start_and_index(server):
    server.start()
    wait_until(lambda: server.query(ROWS) == [(1,), (2,)], "the index")
    teacher = Device(server)
    teacher.must("/sign-in/", username="Teacher", password=PASSWORD)
    assert "Grüße" in teacher.get("/search/?q=gruesse").text
    assert "Xylophon" in teacher.get("/search/?q=lopho").text
    return teacher


@pytest.fixture(params=["sqlite", "postgresql"])
def site(request):
    server = Server()
    if request.param == "postgresql":
        server.environment["DATABASE_URL"] = request.getfixturevalue("database_url")
    for command in (["migrate"], ["shell", "-c", LESSONS]):
        done = server.run(*command)
        assert done.returncode == 0, done.stderr
    yield server
    server.__exit__()


def test_an_index_is_made_by_itself_forgets_what_is_erased_and_stays_out_of_backups(site, tmp_path):
    teacher = start_and_index(site)
    backup, plain = tmp_path / "backup", tmp_path / "plain"
    backup.write_bytes(teacher.must("/account/backup/").content)
    # FTS5 stores only how a key differs from the one before it.
    ends = [key[2:].encode() for key in keys_of(["Xylophon"]) if len(key) == 5]
    shadows = "SELECT block FROM debrief_keys_data UNION ALL SELECT term FROM debrief_keys_idx"

    def left_in(rows):
        return sum(end in b" ".join(block for (block,) in rows) for end in ends)

    on_sqlite = "DATABASE_URL" not in site.environment
    if on_sqlite:
        [(keys,)] = site.query("SELECT keys FROM debrief_indexedsession WHERE session_id = 1")
        assert keys.encode() in on_disk(site)
        assert left_in(site.query(shadows)) > len(ends) / 2
    teacher.must("/students/1/erase/")
    assert site.query(ROWS) == [(2,)]
    if on_sqlite:
        wait_until(lambda: keys.encode() not in on_disk(site), "the scrubbing")
        assert left_in(site.query(shadows)) == 0

    plain.write_bytes(gzip.decompress(backup.read_bytes()))
    with closing(sqlite3.connect(plain)) as copy:
        assert copy.execute(ROWS).fetchall() == []
        assert left_in(copy.execute(shadows).fetchall()) == 0
    site.stop()
    assert site.run("restore", backup).returncode == 0
    start_and_index(site)
    assert " ERROR " not in site.log.read_text()
