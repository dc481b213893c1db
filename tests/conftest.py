"""A fixed cast of teachers, and a session, for the tests that need no server."""

import pytest
from django.utils import translation

from facilitation.models import Teacher
from facilitation.plumbing import language
from tests.lesson import client_of


@pytest.fixture(autouse=True)
def _no_language_left_over():
    """A request or a screen that is drawn in this process leaves its language active."""
    yield
    language._held.set(None)
    translation.deactivate()


@pytest.fixture
def owner(db):
    return Teacher.objects.create_user("Owner", "a long password", is_admin=True)


@pytest.fixture
def outsider(db):
    return Teacher.objects.create_user("Outsider", "a long password")


@pytest.fixture
def session(owner):
    return owner.sessions.create(title="History 9b", origin="http://classroom.test")


@pytest.fixture
def teacher(owner):
    """The owner's browser."""
    return client_of(owner)
