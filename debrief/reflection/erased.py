"""A page that was open during an erasure still holds the name, and sends it back.

The name is kept nowhere, so it is known only by standing where the stored words have a mark.
"""

import re
from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher

from facilitation.plumbing.everyday import is_everyday
from facilitation.values.log import WITHHELD

_PIECE = re.compile(rf"{re.escape(WITHHELD)}|\w+(?:-\w+)*|\S")


def marked_again(sent: str, stored: str) -> str:
    """What was sent, with a mark wherever other words have taken the place of one."""
    old, new = _PIECE.findall(stored), list(_PIECE.finditer(sent))
    changes = SequenceMatcher(None, old, [piece[0] for piece in new]).get_opcodes()
    for kind, start, end, first, last in reversed(changes):
        at_mark = kind == "replace" and old[start:end] == [WITHHELD]
        if at_mark and (name := _name_among(new[first:last])):
            sent = sent[: name[0].start()] + WITHHELD + sent[name[-1].end() :]
    return sent


def _name_among(pieces: Sequence[re.Match[str]]) -> list[re.Match[str]]:
    """More may have been typed beside it. A name is one word, and any with a capital after it."""
    name: list[re.Match[str]] = []
    for piece in pieces:
        word = piece[0]
        if name and not (word[0].isupper() and len(word) > 1):
            break
        if word[0].isalpha() and not (word.islower() and is_everyday(word)):
            name.append(piece)
    return name


def as_it_stands(sent: str, wordings: Iterable[str]) -> str:
    """Of a teacher's present `wordings`, the one that is `sent` without a name, or else `sent`."""
    for wording in wordings:
        frame = ".+".join(map(re.escape, wording.split(WITHHELD)))
        if WITHHELD in wording and re.fullmatch(frame, sent):
            return wording
    return sent
