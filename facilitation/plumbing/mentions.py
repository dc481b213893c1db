"""Finding people's names in what somebody typed."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass

from facilitation.plumbing import everyday, own_text
from facilitation.plumbing.folding import ACCENTS, generous, pattern, spellings, strict

#: From Thai upwards, scripts may put no space round a name.
_UNSPACED = "\u0e00-\u1cff\u2e80-\ufaff\U00020000-\U0003ffff"
#: Python takes the vowel signs of India's scripts for no letters, and two apostrophes for letters.
WORD = re.compile(rf"(?:[^\W\d_ʼʻ{_UNSPACED}]|[{ACCENTS}\u0900-\u0963\u0971-\u0dff])+")
#: What may stand between two parts of one name.
_JOINT = re.compile(r"[ \u00a0]+|[-‐–'_]|\. ?")
#: Arabic joins "and" or "so" to the next word, and then "with", "for" or "like".
_PREFIXES = [
    re.compile("".join(f"[{letters}][{ACCENTS}]*" for letters in prefix))
    for prefix in (["وفبلك"], ["وف", "بلك"])
]


@dataclass(frozen=True)
class Mention:
    """`people` could each be meant. A `doubtful` one may be an everyday word, or somebody else."""

    start: int
    end: int
    people: frozenset[int]
    doubtful: bool = False
    #: The guess at a doubtful one.
    likely: bool = True


@dataclass(frozen=True)
class _Name:
    person: int
    parts: tuple[frozenset[str], ...]


class Finder:
    """It knows each person by a number, under any number of names. `also` are nobody's words."""

    def __init__(self, people: Mapping[int, Iterable[str]], also: Iterable[str] = ()) -> None:
        phrases = "|".join(map(pattern, sorted(also, key=len, reverse=True))) or "(?!)"
        self._also = re.compile(rf"(?<![^\W_{_UNSPACED}])(?:{phrases})(?=s?(?![^\W_{_UNSPACED}]))")
        self._whole: set[str] = set()
        #: The first word of each name.
        self._called: set[str] = set()
        self._by_part: dict[str, set[_Name]] = defaultdict(set)
        self._unspaced: dict[str, set[int]] = defaultdict(set)
        for person, names in people.items():
            for name in filter(None, names):
                self._learn(person, name)
        longest_first = sorted(self._unspaced, key=len, reverse=True)
        self._unspaced_pattern = re.compile("|".join(map(re.escape, longest_first)) or "(?!)")

    def _learn(self, person: int, name: str) -> None:
        self._whole.add(strict(name))
        words = WORD.findall(name)
        # O'Brien is also typed OBrien, and Ann-Kathrin Annkathrin.
        joined = ["".join(WORD.findall(piece)) for piece in (*name.split(), name)]
        parts = [_forms(word) for word in dict.fromkeys(words + joined) if word]
        self._called.update(*parts[:1])
        known = _Name(person, tuple(parts))
        for spelling in frozenset().union(*parts):
            self._by_part[spelling].add(known)
        pieces = re.findall(rf"(?:(?![・·])[{_UNSPACED}])+", name)
        for piece in filter(None, (*pieces, "".join(pieces), " ".join(pieces))):
            self._unspaced[piece].add(person)

    @property
    def parts(self) -> list[str]:
        """Every spelling of every part of a name, folded."""
        return list(self._by_part)

    def find(self, text: str, *, maybe_ours: bool = False) -> list[Mention]:
        """In order. With `maybe_ours`, any of Peacetable's own wording is passed over."""
        found = [*self._spaced(text)] + [
            Mention(*match.span(), frozenset(self._unspaced[match[0]]))
            for match in self._unspaced_pattern.finditer(text)
        ]
        for start, end in (match.span() for match in self._also.finditer(text)):
            # Where a name reaches beyond such a word, both go as one.
            met = [one for one in found if one.start < end and start < one.end]
            spans = [(start, end), *((one.start, one.end) for one in met)]
            whole = Mention(min(spans)[0], max(last for _, last in spans), frozenset())
            found = [*(one for one in found if one not in met), whole]
        if found and maybe_ours and strict(text) not in self._whole:
            ours = own_text.stretches(text)
            found = [one for one in found if not any(one.start in stretch for stretch in ours)]
        return sorted(found, key=lambda one: one.start)

    def _spaced(self, text: str) -> Iterator[Mention]:
        words, at = [self._without_prefix(word) for word in WORD.finditer(text)], 0
        while at < len(words):
            word = words[at][0]
            names = self._named(word) or self._named(_without_genitive(word))
            runs = {name: _run(name, words, at) for name in names}
            end, count = max(runs.values(), default=(0, 0))
            if count:
                people = frozenset(name.person for name, run in runs.items() if run == (end, count))
                mention = Mention(words[at].start(), end, people)
                yield mention if count > 1 else self._weighed(mention, words, at)
            at += count or 1

    def _without_prefix(self, word: re.Match[str]) -> re.Match[str]:
        """Unless it is somebody's name as it stands: Karim is not "like Rim"."""
        if word[0].isascii() or self._named(word[0]):
            return word
        prefixes = filter(None, (one.match(word.string, *word.span()) for one in _PREFIXES))
        rests = filter(None, (WORD.match(word.string, prefix.end()) for prefix in prefixes))
        return next((rest for rest in rests if self._named(rest[0])), word)

    def _weighed(self, mention: Mention, words: list[re.Match[str]], at: int) -> Mention:
        """One word by itself may be an everyday word, or half of a name from history."""
        text, word = words[at].string, words[at][0]
        lead = text[words[at - 1].end() if at else 0 : mention.start]
        before = generous(words[at - 1][0]) if at and lead == " " else ""
        near = at + 1 < len(words) and text[words[at].end() : words[at + 1].start()] == " "
        after = generous(words[at + 1][0]) if near else ""
        folded = generous(text[mention.start : mention.end])
        if not own_text.proper_names().isdisjoint([(before, folded), (folded, after)]):
            likely = False
        elif everyday.is_everyday(word) or everyday.is_everyday(folded):
            opens = not at or bool(re.search(r"[.?!:\n]", lead))
            # Green, on its own, is a side in a game sooner than Sam Green.
            ours = (
                own_text.is_label(text[mention.start : mention.end].title())
                and not spellings(folded) & self._called
            )
            dated = everyday.is_date(text, mention.start, mention.end)
            likely = not (ours or dated) and everyday.reads_as_name(
                word, before, after, opens=opens
            )
        elif WORD.fullmatch(lead[-1:]):
            # What looks like a prefix may be the first letter of another word.
            likely = True
        else:
            return mention
        return Mention(mention.start, mention.end, mention.people, doubtful=True, likely=likely)

    def _named(self, word: str) -> set[_Name]:
        return {name for spelling in spellings(word) for name in self._by_part.get(spelling, ())}


def replaced(text: str, mentions: Iterable[Mention], stand_in: Callable[[Mention], str]) -> str:
    pieces, end = [], 0
    for mention in mentions:
        pieces += [text[end : mention.start], stand_in(mention)]
        end = mention.end
    return "".join([*pieces, text[end:]])


def _forms(word: str) -> frozenset[str]:
    """After "for", the article of an Arabic name loses its first letter."""
    whole = spellings(word)
    return frozenset(whole | {f"ل{one[1:]}" for one in whole if one.startswith("ال")})


def _without_genitive(word: str) -> str:
    """German adds an s. After a short name that would catch everyday words."""
    return word[:-1] if len(word) > 3 and word[-1] in "sS" else word


def _run(name: _Name, words: list[re.Match[str]], first: int) -> tuple[int, int]:
    """Where the name that begins at a word ends in the text, and how many words it takes."""
    left, text = list(name.parts), words[first].string
    best, last = (0, 0), None
    for count, match in enumerate(words[first : first + len(left)], 1):
        if last and not _JOINT.fullmatch(generous(text[last.end() : match.start()])):
            break
        word, last = match[0], match
        exact = [part for part in left if part & spellings(word)]
        fitting = exact or [part for part in left if part & spellings(_without_genitive(word))]
        if not fitting:
            return (match.end(), count) if best[1] and _is_initial(match, left) else best
        left.remove(fitting[0])
        if _names_somebody(word) or (best[1] and word.isupper()):
            best = match.end() - (not exact), count
        elif count == 1 and text.startswith(" ", match.end()):
            break
    return best


def _names_somebody(word: str) -> bool:
    """Unlike an initial, or the "van" of van Dijk."""
    return len(word) > 1 and (word.istitle() or generous(word) not in everyday.PARTICLES)


def _is_initial(match: re.Match[str], parts: list[frozenset[str]]) -> bool:
    letter, stop = match[0], match.string.startswith(".", match.end())
    shaped = len(letter) == 1 and (stop or (letter.isupper() and letter not in "AI"))
    return shaped and any(one.startswith(generous(letter)) for part in parts for one in part)
