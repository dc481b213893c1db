"""What a release stored opens whole: upgraded in place or restored, on both databases."""

import gzip
import json
import sqlite3
import tomllib
from contextlib import closing

import psycopg
import pytest

from tests.devices import Device
from tests.lesson import text_of
from tests.released.kit import each_release
from tests.server import Server

#: The product's own wording, which may change.
OURS = {"sentence", "result", "speaker", "phase", "notice"}


def unpack(release, folder):
    folder.mkdir(exist_ok=True)
    file = folder / "peacetable.sqlite3"
    file.write_bytes(gzip.decompress((release / "peacetable.sqlite3.gz").read_bytes()))
    return file


def must_run(server, *arguments):
    ran = server.run(*arguments)
    assert ran.returncode == 0, ran.stderr


def fill_postgresql(server, file):
    """The release's own schema, with its rows."""
    with closing(sqlite3.connect(file)) as source:
        newest = "SELECT app, max(name) FROM django_migrations GROUP BY app ORDER BY app DESC"
        for app, name in source.execute(newest).fetchall():
            if app in ("facilitation", "debrief"):
                must_run(server, "migrate", app, name)
        ours = "name LIKE 'facilitation%' OR name LIKE 'debrief%'"
        tables = source.execute(f"SELECT name FROM sqlite_master WHERE type = 'table' AND ({ours})")
        with psycopg.connect(server.environment["DATABASE_URL"]) as target:
            target.execute("SET TIME ZONE 'UTC'")
            for (table,) in tables.fetchall():
                rows = source.execute(f"SELECT * FROM {table}")
                columns = ", ".join(f'"{column[0]}"' for column in rows.description)
                with target.cursor().copy(f"COPY {table} ({columns}) FROM STDIN") as copy:
                    for row in rows:
                        copy.write_row(row)
                if '"id"' in columns:
                    sequence = f"pg_get_serial_sequence('{table}', 'id')"
                    target.execute(f"SELECT setval({sequence}, max(id)) FROM {table}")


def lost(was, now, where=""):
    """The places at which `now` does not hold what `was` held."""
    if isinstance(was, dict):
        keys = was.keys() - OURS
        return [one for key in keys for one in lost(was[key], now.get(key), f"{where}/{key}")]
    if isinstance(was, list) and isinstance(now, list) and len(was) == len(now):
        pairs = enumerate(zip(was, now, strict=True))
        return [one for place, pair in pairs for one in lost(*pair, f"{where}/{place}")]
    return [] if was == now else [(where, was, now)]


def test_a_loss_is_noticed_and_a_new_field_is_none():
    was = {"lines": [{"words": "Hi", "sentence": "Old"}], "notes": [1]}
    assert lost(was, {"lines": [{"words": "Hi", "sentence": "New", "new": 1}], "notes": [1]}) == []
    assert sorted(lost(was, {"lines": [{}], "notes": []})) == [
        ("/lines/0/words", "Hi", None),
        ("/notes", [1], []),
    ]


@each_release
@pytest.mark.parametrize("database", ["sqlite", "postgresql"])
@pytest.mark.parametrize("way", ["upgraded", "restored"])
def test_a_release_opens_whole_and_its_games_go_on(release, database, way, request, tmp_path):
    expected = json.loads(gzip.decompress((release / "expected.json.gz").read_bytes()))
    environment = {"PEACETABLE_TIME_ZONE": "UTC"}
    if database == "postgresql":
        environment["DATABASE_URL"] = request.getfixturevalue("database_url")
    server = Server(**environment)
    if way == "restored":
        must_run(server, "restore", release / "backup.gz")
    elif database == "sqlite":
        unpack(release, server.data)
    else:
        fill_postgresql(server, unpack(release, tmp_path))
    with server:
        teacher = Device(server)
        assert teacher.must("/sign-in/", **expected["teacher"]).url.path == "/sessions/"
        for page in expected["pages"]:
            opened = teacher.get(page["path"])
            assert (opened.status_code, page["path"]) == (200, page["path"])
            shown = text_of(opened) + opened.text
            assert [text for text in page["shows"] if text not in shown] == [], page["path"]
        for path, held in expected["exports"].items():
            assert lost(held, teacher.get(f"{path}export/?format=json&notes").json()) == []
        assert [go_on(server, seat) for seat in expected["seats"]] == [
            {"type": "ack", "id": seat["move"]["id"]} for seat in expected["seats"]
        ]
        assert " ERROR " not in server.log.read_text()


def go_on(server, seat):
    device = Device(server)
    device.http.cookies["student"] = seat["cookie"]
    assert device.get("/play/").url.path == "/play/"
    headers = {"X-CSRFToken": device.http.cookies["csrftoken"]}
    return device.http.post(
        f"{server.url}/live/student/", json=seat["move"], headers=headers
    ).json()


@each_release
def test_a_released_scenario_file_uploads(release, teacher, owner):
    with (release / "scenario.toml").open("rb") as file:
        teacher.post("/games/war_game/scenarios/", {"file": file})
    written = tomllib.loads((release / "scenario.toml").read_text(encoding="utf-8"))
    again = teacher.get(f"/games/war_game/scenarios/{owner.scenarios.get().pk}/download/")
    assert lost(written, tomllib.loads(again.text)) == []
