"""Who may stop Peacetable from its page."""

from unittest.mock import patch

import pytest
from django.test import Client

from tests.lesson import client_of

HERE = {"REMOTE_ADDR": "127.0.0.1", "HTTP_HOST": "127.0.0.1:8000"}


@pytest.fixture(autouse=True)
def timer(settings):
    settings.LAUNCHER = "Peacetable.bat"
    with patch("facilitation.accounts.stopping.threading") as threading:
        yield threading.Timer


def test_a_teacher_at_the_computer_may_and_only_by_a_form(owner, timer):
    teacher = client_of(owner)
    assert "Stop Peacetable" in teacher.get("/sessions/", **HERE).text
    assert teacher.get("/stop/", **HERE).status_code != 200
    assert Client().post("/stop/", **HERE).status_code == 302
    assert not timer.called
    assert "Peacetable has stopped" in teacher.post("/stop/", **HERE).text
    timer.return_value.start.assert_called_once()


@pytest.mark.parametrize(
    ("chosen", "request_has"),
    [
        ({"LAUNCHER": ""}, {}),
        ({"PUBLIC_URL": "http://school.example"}, {}),
        ({}, {"REMOTE_ADDR": "192.0.2.7"}),
        ({}, {"HTTP_HOST": "school.example"}),
    ],
)
def test_nobody_may_from_elsewhere_or_on_a_school_server(
    owner, settings, timer, chosen, request_has
):
    for name, value in chosen.items():
        setattr(settings, name, value)
    teacher = client_of(owner)
    assert "Stop Peacetable" not in teacher.get("/sessions/", **HERE | request_has).text
    assert teacher.post("/stop/", **HERE | request_has).status_code == 403
    assert not timer.called
