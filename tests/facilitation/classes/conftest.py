import pytest

from facilitation.classes import lessons, members


@pytest.fixture
def nine_b(owner):
    school_class = owner.classes.create(name="9b")
    members.add(school_class, ["Amara", "Benedikt", "Cemile", "Dorota"])
    return school_class


@pytest.fixture
def lesson(nine_b):
    return lessons.open_session(nine_b, "First", None)
