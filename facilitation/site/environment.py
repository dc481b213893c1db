"""Reading the settings that must be understood before Django can even run its checks."""

import math
import warnings
from importlib.util import find_spec
from operator import methodcaller
from typing import Any
from zoneinfo import ZoneInfo

import environ
import tzlocal
from django.conf.locale import LANG_INFO
from django.core.exceptions import ImproperlyConfigured
from django.utils.translation import to_language

from facilitation.site import folders

env = environ.Env()


def number(name: str, default: float) -> float:
    """Not-a-number if it is none, which the system checks then report."""
    try:
        return float(env.str(name, "") or default)
    except ValueError:
        return math.nan


def time_zone(name: str) -> str:
    if chosen := env.str(name, ""):
        try:
            return ZoneInfo(chosen).key
        except (KeyError, ValueError, OSError):
            raise ImproperlyConfigured(
                f"{name} names no time zone. Write it like Europe/Berlin."
            ) from None
    try:
        with warnings.catch_warnings(action="ignore"):
            return ZoneInfo(tzlocal.get_localzone_name() or "UTC").key
    except (KeyError, ValueError, OSError):
        return "UTC"


def postgresql(url: str) -> dict[str, Any]:
    advice = "Write it like postgres://user:password@127.0.0.1:5432/peacetable"
    if not url.startswith(("postgres://", "postgresql://")):
        raise ImproperlyConfigured(f"DATABASE_URL is not a PostgreSQL address. {advice}")
    if not find_spec("psycopg"):
        raise ImproperlyConfigured(
            "DATABASE_URL is set, but this Peacetable comes without PostgreSQL's driver, psycopg. "
            "Unset it, or see docs/school.md."
        )
    try:
        database: dict[str, Any] = env.db_url_config(url)
    except ValueError:
        raise ImproperlyConfigured(f"DATABASE_URL cannot be read. {advice}") from None
    database["CONN_HEALTH_CHECKS"] = True
    database.setdefault("OPTIONS", {})["pool"] = {
        "min_size": 2,
        "max_size": 10,
        "timeout": 5,
        # The pool doubles its wait after each failure. So it gives up early, and begins again.
        "reconnect_timeout": 1,
        "reconnect_failed": methodcaller("check"),
    }
    return database


def languages(*, for_teachers: bool = False) -> list[tuple[str, str]]:
    """English and every language that has a catalogue, each under its own name."""
    places = [folders.LOCALE] if for_teachers else [folders.LOCALE, folders.STUDENTS_LOCALE]
    found = sorted(
        to_language(path.parent.name) for place in places for path in place.glob("*/LC_MESSAGES")
    )
    names = {code: str(LANG_INFO[code]["name_local"]) for code in ["en", *found]}
    return [(code, name[0].upper() + name[1:]) for code, name in names.items()]
