"""Typed lines that hold several people: "Ana Ruiz, Ben Ott"."""

import html
import re
from itertools import zip_longest

from facilitation.rosters import roles
from facilitation.rosters.names import MARKUP, SUFFIX, bare, is_whole, looks_like_name, tidy

_AND = re.compile(r" (?:and|&|und|et|y|en|och|og) ")
_LABEL = re.compile(r"[^:,;]*:(?= )")


def several_a_line(lines: list[str]) -> list[list[str]] | None:
    """The pieces of each line, or None if its commas part columns, or a surname from the rest."""
    if any("\t" in line.strip() or line.startswith('"') for line in lines):
        return None
    # The semicolon of "&#39;" or of a colour code parts nobody.
    lines = [MARKUP.sub("", html.unescape(line)) for line in lines]
    labels = [found[0] if (found := _LABEL.match(line)) else "" for line in lines]
    people = [
        [] if roles.says_staff(label) else _pieces(line.removeprefix(label))
        for label, line in zip(labels, lines, strict=True)
    ]
    shared = [[tidy(piece) for piece in pieces] for pieces in people if len(pieces) > 1]
    is_spaced = any(re.search(r"[,;] \S", line) for line in lines)
    if not shared or not _are_people(shared, is_spaced):
        return None
    return [
        [label, *pieces] if len(pieces) > 1 else [line.strip(" ,;")]
        for line, label, pieces in zip(lines, labels, people, strict=True)
    ]


def _pieces(line: str) -> list[str]:
    parts = [part for part in line.split(";") if part.strip(" ,")]
    pieces = []
    for part in parts:
        cut = _at_commas(part)
        # Between semicolons, "Ruiz, Ana" is one person.
        is_one = len(parts) > 1 and len(cut) == 2 and not all(map(is_whole, cut))
        pieces += [part.strip()] if is_one else cut
    if pieces and len(last := _AND.split(f" {pieces[-1]}")) == 2:
        last = [piece.strip() for piece in last if piece.strip()]
        if all(map(is_whole, last)) or (pieces[1:] and not any(map(is_whole, pieces[:-1] + last))):
            pieces[-1:] = last
    return pieces


def _at_commas(text: str) -> list[str]:
    pieces: list[str] = []
    for piece in map(str.strip, re.split(r",(?![^()]{0,40}\))", text)):
        if pieces and SUFFIX.fullmatch(piece):
            pieces[-1] += f" {piece}"
        elif piece:
            pieces.append(piece)
    return pieces


def _are_people(lines: list[list[str]], is_spaced: bool) -> bool:
    pieces = [piece for line in lines for piece in line]
    if not all(looks_like_name(piece) and not roles.is_role(bare(piece)) for piece in pieces):
        return False
    # A column that repeats itself is a house or a teacher.
    columns = [[piece for piece in column if piece] for column in zip_longest(*lines)]
    if any(len(set(column)) * 3 <= len(column) * 2 for column in columns):
        return False
    if len(columns) == 2:
        # "GARCÍA LÓPEZ, José Luis" is one person, and so is each line among many like "Gil, Ana".
        shouted = all(one.isupper() and not other.isupper() for one, other in lines)
        return sum(map(is_whole, pieces)) >= len(pieces) * 0.85 and not shouted
    mostly_long = sum(len(line) > 2 for line in lines) * 2 >= len(lines)
    return sum(map(is_whole, pieces)) * 4 >= len(pieces) * 3 or (mostly_long and is_spaced)
