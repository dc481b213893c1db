"""The day that a cell may mean."""

import re
from contextlib import suppress
from datetime import date, timedelta
from functools import cache

from babel.dates import get_month_names

from facilitation.rosters.vocabulary import fold

_LANGUAGES = ("en", "de", "fr", "es", "nl", "sv", "da", "nb", "fi")
_EXCEL_EPOCH = date(1899, 12, 30)


def days_in(cells: list[str]) -> dict[str, set[date]]:
    """A column's dates. 01/02/2026 is two days, unless another cell shows which comes first."""
    both = {cell: _day_or_month_first(cell) for cell in cells}
    orders = [
        order
        for order in (0, 1)
        if all(pair[order] or not pair[1 - order] for pair in both.values())
    ]
    return {
        cell: {day for order in orders or (0, 1) if (day := pair[order])}
        for cell, pair in both.items()
    }


def _day_or_month_first(cell: str) -> tuple[date | None, date | None]:
    if found := re.search(r"\b(\d{4})[-./]?(\d\d?)[-./]?(\d\d?)(?!\d)", cell):
        day = _date(*found.groups())
    elif found := re.search(r"\b(\d\d?)([-./]) ?(\d\d?)[-./] ?(\d{4}|\d\d)\b", cell):
        one, mark, other, year = found.groups()
        if mark != ".":
            return _date(year, other, one), _date(year, one, other)
        day = _date(year, other, one)
    elif re.fullmatch(r"[3-6]\d{4}", cell):
        day = _EXCEL_EPOCH + timedelta(int(cell))
    else:
        months = [_months()[word] for word in map(fold, re.split(r"\W", cell)) if word in _months()]
        numbers = re.findall(r"\d+", cell)
        day = _date(numbers[1], months[0], numbers[0]) if months and numbers[1:] else None
    return day, day


def _date(year: str, month: str | int, day: str) -> date | None:
    with suppress(ValueError, OverflowError):
        return date(int(year) + 2000 * (len(year) == 2), int(month), int(day))
    return None


@cache
def _months() -> dict[str, int]:
    return {
        fold(name): number
        for language in _LANGUAGES
        for names in (
            get_month_names("wide", locale=language),
            get_month_names("abbreviated", locale=language),
        )
        for number, name in names.items()
    }
