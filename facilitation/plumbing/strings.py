"""Changing every string in stored data."""

from collections.abc import Callable
from typing import Any


def with_strings(data: Any, change: Callable[[str], str]) -> Any:
    """A copy of JSON-like data. Its keys stay as they are."""
    if isinstance(data, str):
        return change(data)
    if isinstance(data, dict):
        return {key: with_strings(value, change) for key, value in data.items()}
    if isinstance(data, list | tuple):
        return [with_strings(value, change) for value in data]
    return data
