"""docs/settings.md is complete, and settings that cannot work are caught."""

import math
import re

import pytest
from django.db import connection

from facilitation.site.checks import check_settings
from tests.server import ROOT

NAME = r"PEACETABLE_[A-Z_]+|DATABASE_URL|REDIS_URL"


def test_the_documented_settings_are_those_that_the_code_reads():
    sources = [
        path
        for package in ("facilitation", "debrief", "games")
        for path in (ROOT / package).rglob("*.py")
    ]
    read = {name for path in sources for name in re.findall(f'"({NAME})"', path.read_text("utf-8"))}
    page = (ROOT / "docs" / "settings.md").read_text("utf-8")
    assert set(re.findall(rf"^\| `({NAME})` \|", page, re.MULTILINE)) == read
    assert "PEACETABLE_DATA_DIR" in read


@pytest.mark.parametrize(
    ("name", "value", "named"),
    [
        ("PUBLIC_URL", "school.example", "PEACETABLE_PUBLIC_URL"),
        ("PUBLIC_URL", "https://school.example/games", "PEACETABLE_PUBLIC_URL"),
        ("PUBLIC_URL", "https://school.example:port", "PEACETABLE_PUBLIC_URL"),
        ("REDIS_URL", "127.0.0.1:6379", "REDIS_URL"),
        ("SECRET_KEY", "short", "secret key"),
        ("COMPUTER_PACE", -1, "PEACETABLE_COMPUTER_PACE"),
        ("COMPUTER_PACE", math.nan, "PEACETABLE_COMPUTER_PACE"),
        ("MESSAGE_RATE", 0, "PEACETABLE_MESSAGE_RATE"),
        ("MESSAGE_RATE", math.nan, "PEACETABLE_MESSAGE_RATE"),
    ],
)
def test_a_bad_setting_is_reported_with_a_hint(settings, name, value, named):
    assert check_settings() == []
    setattr(settings, name, value)
    [error] = check_settings()
    assert named in error.msg
    assert error.hint


@pytest.mark.parametrize("pragma", ["fullfsync", "checkpoint_fullfsync"])
def test_sqlite_is_told_to_flush_a_mac_s_drive(db, pragma):
    with connection.cursor() as cursor:
        assert cursor.execute(f"PRAGMA {pragma}").fetchall() == [(1,)]
