"""Lets Babel find the translatable texts in the debrief's TOML files."""

import tomllib
from collections.abc import Iterator, Mapping
from typing import BinaryIO


def extract_toml(
    file: BinaryIO, keywords: object, comment_tags: object, options: Mapping[str, str]
) -> Iterator[tuple[int, None, str, list[str]]]:
    """Option `keys` names the keys that hold texts. Without it every string is one."""
    keys = options.get("keys", "").split()
    for key, text in _strings("", tomllib.load(file)):
        if (key in keys or not keys) and any(map(str.isalpha, text)):
            yield 1, None, text, []


def _strings(key: str, value: object) -> Iterator[tuple[str, str]]:
    if isinstance(value, str):
        yield key, value
    elif isinstance(value, list):
        for item in value:
            yield from _strings(key, item)
    elif isinstance(value, dict):
        for inner, item in value.items():
            yield from _strings(inner, item)
