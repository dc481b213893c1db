"""The rubric that we ship, and a teacher's own."""

import hashlib
from collections.abc import Iterable, Sequence

import msgspec
from django.utils.translation import gettext

from debrief.models import Rubric
from debrief.models.marking import Criterion
from facilitation.models import Teacher
from facilitation.plumbing import typed
from facilitation.plumbing.refusals import Refused
from games.words import N_

MOST_CRITERIA = 6
#: One for each digit key.
MOST_LEVELS = 10
WORDS = 80

_SHIPPED = {
    N_("Evidence"): (
        N_("No example yet"),
        N_("A general example"),
        N_("An exact detail from the game or a source"),
        N_("Exact details that support the point"),
    ),
    N_("Other points of view"): (
        N_("One view only"),
        N_("Names another view"),
        N_("Explains another view fairly"),
        N_("Weighs the views against each other"),
    ),
    N_("Reasoning"): (
        N_("No reason yet"),
        N_("Gives a reason"),
        N_("Links reasons to a conclusion"),
        N_("Also sees the limits of the conclusion"),
    ),
}


def of(teacher: Teacher) -> Rubric:
    """Empty and unsaved, if the teacher has changed nothing."""
    return Rubric.objects.filter(teacher=teacher).first() or Rubric(teacher=teacher)


def criteria_of(teacher: Teacher) -> list[Criterion]:
    return msgspec.convert(of(teacher).criteria, list[Criterion]) or shipped()


def shipped() -> list[Criterion]:
    return [
        Criterion(gettext(name), tuple(map(gettext, levels))) for name, levels in _SHIPPED.items()
    ]


def checked(criteria: Iterable[Criterion]) -> list[Criterion]:
    """Fit to store, and without the empty ones. Raises `Refused`."""
    kept = []
    for number, one in enumerate(criteria, 1):
        name = typed.one_line(one.name, WORDS)
        levels = tuple(filter(None, (typed.one_line(level, WORDS) for level in one.levels)))
        if name and 2 <= len(levels) <= MOST_LEVELS:
            kept.append(Criterion(name, levels))
        elif name or levels:
            message = gettext("Criterion %(number)s needs a name, and from 2 to %(most)s levels.")
            raise Refused("criterion", message % {"number": number, "most": MOST_LEVELS})
    if not 1 <= len(kept) <= MOST_CRITERIA:
        message = gettext("A rubric needs from 1 to %(most)s criteria.")
        raise Refused("criteria", message % {"most": MOST_CRITERIA})
    return kept


def keep(teacher: Teacher, criteria: Sequence[Criterion]) -> None:
    """The shipped ones are not stored, so that they follow the teacher's language."""
    own = [] if list(criteria) == shipped() else msgspec.to_builtins(criteria)
    Rubric.objects.update_or_create(teacher=teacher, defaults={"criteria": own})


def digest(what: object) -> str:
    return hashlib.sha256(msgspec.json.encode(what)).hexdigest()[:8]
