"""A session that a release stored becomes a class, on both databases."""

import gzip
import json
import re

import pytest

from tests.devices import Device
from tests.released.kit import each_release
from tests.released.test_data import must_run
from tests.server import Server


@each_release
@pytest.mark.parametrize("database", ["sqlite", "postgresql"])
def test_its_students_come_back_with_a_code_and_can_be_erased(release, database, request):
    expected = json.loads(gzip.decompress((release / "expected.json.gz").read_bytes()))
    url = {"DATABASE_URL": request.getfixturevalue("database_url")} if database != "sqlite" else {}
    server = Server(**url)
    must_run(server, "restore", release / "backup.gz")
    with server:
        teacher, student = Device(server), Device(server)
        teacher.must("/sign-in/", **expected["teacher"])
        session = re.findall(r'<option value="(\d+)"', teacher.get("/classes/").text)[-1]
        page = teacher.must("/classes/", name="9b", session=session)
        member = re.search(r'href="(/classes/\d+/members/\d+/)"', page.text)[1]
        teacher.must(member, name="Zuleika")
        slip = teacher.must(f"{page.url.path}codes/?member={member.split('/')[-2]}").text
        own = student.must("/me/", code=re.search(r'join-code">(.*?)<', slip)[1]).text
        assert "Zuleika" in student.must(re.search(r'action="(/me/lessons/\d+/)"', own)[1]).text
        assert "Zuleika" not in teacher.must(f"{member}erase/").text
        assert student.get("/debrief/").url.path == "/"
        teacher.must(f"{page.url.path}archive/", on=1)
        teacher.must(f"{page.url.path}delete/")
        assert teacher.get(f"/sessions/{session}/").status_code == 404
        assert " ERROR " not in server.log.read_text()
