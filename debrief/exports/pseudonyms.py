"""Replacing students' names with numbers, also inside what they typed."""

import hashlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from random import SystemRandom

from django.utils.translation import gettext as _

from facilitation.classroom.known_names import known_names
from facilitation.models import Student
from facilitation.plumbing.folding import generous
from facilitation.plumbing.mentions import Finder, Mention, replaced
from facilitation.tables.sitters import Names
from facilitation.values.log import WITHHELD


@dataclass(frozen=True)
class Decisions:
    """The teacher's: whether to replace each doubtful word, by its place, and what else to."""

    doubts: Mapping[str, bool] = field(default_factory=dict)
    also: Sequence[str] = ()


def place_of(text: str, mention: Mention) -> str:
    """A key that gives no word away, and that new messages do not shift."""
    return hashlib.sha256(f"{mention.start} {text}".encode(errors="replace")).hexdigest()[:12]


def folded(text: str) -> str:
    """One sign for one, so that places in the folded text are places in the original."""
    return "".join(generous(sign)[:1] or sign for sign in text)


class Pseudonyms:
    """Numbers are drawn afresh for each export, so the order of joining gives nobody away."""

    def __init__(
        self, students: Sequence[Student], roster: Iterable[str], decisions: Decisions | None = None
    ) -> None:
        order = SystemRandom().sample(list(students), len(students))
        self.names = Names(
            (pk, one.label if one.is_computer else _("Student %(number)s") % {"number": number})
            for number, one in enumerate(order, 1)
            for pk in (one.pk, *one.former_ids)
        )
        self.decisions = decisions or Decisions()
        self.people = known_names(students, roster)
        self.finder = Finder(self.people, self.decisions.also)
        #: What was found in each text so far, by the text and whether it may be ours.
        self.found: dict[tuple[str, bool], list[Mention]] = {}

    def scrub(self, text: str, *, maybe_ours: bool = False) -> str:
        if (text, maybe_ours) not in self.found:
            self.found[text, maybe_ours] = self.finder.find(text, maybe_ours=maybe_ours)
        chosen = (one for one in self.found[text, maybe_ours] if self.replaces(text, one))
        return replaced(text, chosen, self._stand_in)

    def replaces(self, text: str, mention: Mention) -> bool:
        if not mention.doubtful:
            return True
        return self.decisions.doubts.get(place_of(text, mention), mention.likely)

    def _stand_in(self, mention: Mention) -> str:
        match list(mention.people):
            case []:
                return WITHHELD
            case [student] if student in self.names:
                return f"[{self.names[student]}]"
        return f"[{_('a classmate')}]"
