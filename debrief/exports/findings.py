"""What a pseudonymised export will replace and may have missed, for the teacher to look over."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import get_close_matches

from debrief.exports.pseudonyms import Pseudonyms, place_of
from facilitation.plumbing import everyday, own_text
from facilitation.plumbing.folding import generous
from facilitation.plumbing.mentions import WORD, replaced

_CONTEXT = 45
_SHORTEST_NICKNAME = 3
_CONTACT = re.compile(r"[\w.+-]*@\w[\w.-]*\w|https?://\S+|\+?\d(?:[ /-]?\d){6,}")


@dataclass(frozen=True)
class Spot:
    """A word, with what stands round it."""

    before: str
    word: str
    after: str
    place: str = ""
    replaced: bool = False


@dataclass(frozen=True)
class Findings:
    #: The spellings that are replaced for certain, each with its number of texts.
    certain: list[tuple[str, int]]
    #: The places of each name that is also an everyday word.
    doubtful: dict[str, list[Spot]]
    #: The first place of each word that is like a name, or is a way to reach somebody.
    suspects: list[Spot]
    #: The same for other words with a capital.
    capitalised: list[Spot]


def findings(pseudonyms: Pseudonyms) -> Findings:
    """Of all the texts that have been through `pseudonyms`."""
    certain: Counter[str] = Counter()
    doubtful = defaultdict(list)
    for (text, _), mentions in pseudonyms.found.items():
        for one in mentions:
            word = text[one.start : one.end]
            if one.doubtful:
                choice = place_of(text, one), pseudonyms.replaces(text, one)
                doubtful[word.title()].append(_spot(text, one.start, one.end, *choice))
            else:
                certain[word] += 1
    parts = [part for part in pseudonyms.finder.parts if len(part) >= _SHORTEST_NICKNAME]
    suspects: dict[str, Spot] = {}
    capitalised: dict[str, Spot] = {}
    known: dict[str, bool] = {}
    for text, rest in _remainders(pseudonyms):
        for match in _CONTACT.finditer(rest):
            suspects[match[0]] = _spot(text, *match.span())
        for match in WORD.finditer(_CONTACT.sub(lambda found: " " * len(found[0]), rest)):
            word = generous(match[0])
            if word not in known:
                known[word] = _resembles(word, parts)
            if known[word]:
                suspects.setdefault(word, _spot(text, *match.span()))
            elif _has_capital(match) and word not in own_text.vocabulary():
                capitalised.setdefault(word, _spot(text, *match.span()))
    return Findings(
        sorted(certain.items(), key=lambda item: generous(item[0])),
        {
            word: sorted(spots, key=lambda spot: not spot.replaced)
            for word, spots in doubtful.items()
        },
        [suspects[word] for word in sorted(suspects)],
        [capitalised[word] for word in sorted(capitalised)],
    )


def _remainders(pseudonyms: Pseudonyms) -> Iterator[tuple[str, str]]:
    """Each text, and the same with blanks for the names that were found and for our wording."""
    for (text, maybe_ours), mentions in pseudonyms.found.items():
        rest = replaced(text, mentions, lambda one: " " * (one.end - one.start))
        for ours in own_text.stretches(text) if maybe_ours else ():
            rest = rest[: ours.start] + " " * len(ours) + rest[ours.stop :]
        yield text, rest


def _resembles(word: str, parts: list[str]) -> bool:
    """Alex for Alexander, Benni for Ben, or a slip of the finger."""
    if len(word) < _SHORTEST_NICKNAME or word in own_text.vocabulary():
        return False
    if everyday.is_everyday(word):
        return any(part.startswith(word) for part in parts)
    within = any(part.startswith(word) or part in word[: len(part) + 2] for part in parts)
    return within or bool(get_close_matches(word, parts, n=1, cutoff=0.75))


def _has_capital(match: re.Match[str]) -> bool:
    """And not because it opens a sentence."""
    before = match.string[: match.start()].rstrip(" ")
    return match[0].istitle() and len(match[0]) > 1 and bool(before) and before[-1] not in ".?!\n"


def _spot(text: str, start: int, end: int, place: str = "", replaced: bool = False) -> Spot:
    before = "…" + text[start - _CONTEXT : start] if start > _CONTEXT else text[:start]
    after = text[end : end + _CONTEXT] + "…" if len(text) - end > _CONTEXT else text[end:]
    return Spot(before, text[start:end], after, place, replaced)
