"""Mistyping is forgiven and guessing is slowed. Every client here has the same address."""

from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from tests.lesson import text_of


@pytest.fixture(autouse=True)
def wait(monkeypatch):
    """Time stands still, until this is called with some seconds."""
    now = [timezone.now()]
    monkeypatch.setattr(timezone, "now", lambda: now[0])

    def move_on(seconds):
        now[0] += timedelta(seconds=seconds)

    return move_on


def device():
    client = Client()
    client.get("/")
    return client


def sign_in(client, name, password):
    return client.post("/sign-in/", {"username": name, "password": password}).status_code


@pytest.mark.slow
def test_120_students_behind_one_address_who_all_mistype_all_get_in(session):
    devices = [device() for _ in range(120)]
    mistakes = [one.post("/", {"code": "WRONG1"}).status_code for one in devices for _ in range(5)]
    assert mistakes == [404] * 600
    for number, one in enumerate(devices):
        name_page = one.post("/", {"code": session.code.lower()}).url
        assert one.post(name_page, {"name": f"Student {number}"}).url == "/play/"
    assert session.students.count() == 120


def test_a_device_that_guesses_codes_is_slowed_and_its_neighbour_is_not(session, wait):
    guesser = device()
    assert [guesser.post("/", {"code": "WRONG1"}).status_code for _ in range(11)] == [404] * 10 + [
        429
    ]
    assert "possible in 10 seconds" in text_of(guesser.post("/", {"code": session.code}))
    assert device().post("/", {"code": session.code}).status_code == 302
    wait(10)
    assert [guesser.post("/", {"code": "WRONG1"}).status_code for _ in range(2)] == [404, 429]


@pytest.mark.slow
def test_guessing_codes_without_cookies_is_slowed_by_address(session, wait):
    client = Client()

    def guess(**extra):
        client.cookies.clear()
        return client.get("/j/WRONG1/", **extra).status_code

    assert [guess() for _ in range(1001)] == [404] * 1000 + [429]
    assert guess(REMOTE_ADDR="192.0.2.7") == 404
    wait(1)
    assert [guess(), guess()] == [404, 429]


def test_guessing_a_password_is_slowed_but_shuts_out_no_known_device(owner, wait):
    laptop = Client()
    sign_in(laptop, "Owner", "a long password")
    laptop.post("/sign-out/")
    names = ["Owner", "OWNER", " owner"] * 3
    assert [sign_in(Client(), name, "guess") for name in names] == [200] * 8 + [429]
    assert sign_in(Client(), "Owner", "a long password") == 429
    assert sign_in(laptop, "Owner", "a long password") == 302
    wait(60)
    assert sign_in(Client(), "Owner", "a long password") == 302


def test_trying_one_password_on_many_names_is_slowed(db):
    assert [sign_in(Client(), f"Name {n}", "guess") for n in range(61)] == [200] * 60 + [429]
