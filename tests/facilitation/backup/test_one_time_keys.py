"""A restored backup cannot know which links and codes have been used since, and so cancels all."""

import re

from tests.devices import Device, Student, Teacher
from tests.faults.kit import database_of
from tests.server import PASSWORD, Server

KEY = {"PEACETABLE_SECRET_KEY": "the same key on both computers of a school"}


def link_from(result):
    return re.search(r"/welcome/\S+", result.stdout)[0]


def test_no_link_or_code_from_before_a_restoring_works_after_it(tmp_path):
    with Server(**KEY) as first:
        Student(first, Teacher(first).code, "Ada")
        links = [link_from(first.run("invite", "Kim")), link_from(first.run("resetpassword"))]
        with database_of(first) as database:
            database.execute("UPDATE facilitation_student SET device_code = 'a printed slip'")
        first.run("backup", tmp_path / "backup")
        assert [Device(first).get(link).status_code for link in links] == [200, 200]
    second = Server(**KEY)
    said = second.run("restore", tmp_path / "backup").stdout
    with second:
        assert [Device(second).get(link).status_code for link in links] == [404, 404]
        assert second.query("SELECT device_code FROM facilitation_student") == [("",)]
        assert "no longer work" in said
        teacher = Device(second)
        teacher.must("/sign-in/", username="Teacher", password=PASSWORD)
        fresh = re.search(r"/welcome/[^<]+", teacher.get("/colleagues/2/").text)[0]
        assert Device(second).get(fresh).status_code == 200
