"""Inviting colleagues, forgotten passwords, and links that work once."""

import io
import re

import pytest
from django.core.management import CommandError, call_command
from django.test import Client

from facilitation.models import Teacher
from facilitation.site.commands import PlainCommand
from tests.lesson import client_of, text_of

NEW = {"password1": "plough and sword", "password2": "plough and sword"}


def link_in(text):
    return re.search(r"/welcome/\d+/[\w-]+/", text)[0]


def signs_in(name, password):
    return Client().post("/sign-in/", {"username": name, "password": password}).status_code == 302


@pytest.fixture
def command(monkeypatch):
    # The tests' database is not in the data folder.
    monkeypatch.setattr(PlainCommand, "require_data", lambda self: None)

    def run(*arguments):
        call_command(*arguments, stdout=(output := io.StringIO()))
        return output.getvalue()

    return run


def test_an_invited_colleague_chooses_a_password_once(teacher):
    link = link_in(teacher.post("/colleagues/", {"username": "Özlem"}, follow=True).text)
    colleague = Client()
    assert colleague.post(link, {"username": "Özlem", **NEW}).url == "/sessions/"
    assert colleague.get("/colleagues/").status_code == 403
    assert colleague.post("/account/backup/").status_code == 403
    assert Client().post(link, {"username": "Thief", **NEW}).status_code == 404
    assert signs_in("Özlem", NEW["password1"])
    assert signs_in("özlem", NEW["password1"])


@pytest.mark.parametrize(
    ("fields", "problem"),
    [
        ({"password1": "short", "password2": "short"}, "too short"),
        ({"password1": "password123", "password2": "password123"}, "too common"),
        ({"password2": "something else"}, "The two passwords are not the same."),
        ({"username": "OWNER"}, "A teacher with this name already exists."),
    ],
)
def test_a_bad_choice_is_explained_and_does_not_use_up_the_link(teacher, fields, problem):
    link = link_in(teacher.post("/colleagues/", {"username": "Kim"}, follow=True).text)
    assert problem in text_of(Client().post(link, {"username": "Kim", **NEW, **fields}))
    assert Client().post(link, {"username": "Kim", **NEW}).status_code == 302


def test_a_link_expires(teacher, settings):
    link = link_in(teacher.post("/colleagues/", {"username": "Kim"}, follow=True).text)
    settings.PASSWORD_RESET_TIMEOUT = -1
    assert Client().get(link).status_code == 404


def test_a_reset_ends_the_old_password_its_sign_ins_and_earlier_links(teacher, outsider):
    device = client_of(outsider)
    earlier, later = (
        link_in(teacher.post(f"/colleagues/{outsider.pk}/reset/", follow=True).text)
        for _ in range(2)
    )
    assert not signs_in("Outsider", "a long password")
    assert device.get("/sessions/").url == "/sign-in/?next=/sessions/"
    assert Client().get(earlier).status_code == 404
    Client().post(later, {"username": "Outsider", **NEW})
    assert signs_in("Outsider", NEW["password1"])


def test_changing_a_password_signs_out_the_other_devices_only(owner, teacher):
    other = client_of(owner)
    new = {f"new_{name}": value for name, value in NEW.items()}
    assert teacher.post("/account/", {"old_password": "wrong", **new}).status_code == 200
    assert teacher.post("/account/", {"old_password": "a long password", **new}).status_code == 302
    assert (teacher.get("/sessions/").status_code, other.get("/sessions/").status_code) == (
        200,
        302,
    )


def test_removing_a_colleague_needs_a_confirmation_and_the_admin_stays(owner, teacher, outsider):
    teacher.post(f"/colleagues/{outsider.pk}/remove/")
    assert Teacher.objects.count() == 2
    assert teacher.post(f"/colleagues/{owner.pk}/remove/", {"confirmed": 1}).status_code == 404
    teacher.post(f"/colleagues/{outsider.pk}/remove/", {"confirmed": 1})
    assert list(Teacher.objects.all()) == [owner]


def test_the_console_invites_and_resets(owner, command):
    Client().post(link_in(command("invite", "Kim", "--admin")), {"username": "Kim", **NEW})
    assert Teacher.objects.get(username="Kim").is_admin
    Client().post(link_in(command("resetpassword")), {"username": "Owner", **NEW})
    assert signs_in("Owner", NEW["password1"])
    with pytest.raises(CommandError, match=r"A teacher with this name already exists\."):
        command("invite", "kim")
    with pytest.raises(CommandError, match=r"No teacher is called Bo\. There are: Kim, Owner\."):
        command("resetpassword", "Bo")
