"""The slide on which the class sees how its opinion moved."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from django.utils.translation import gettext as _

from debrief.declarations.slide import Bars, Slide
from debrief.models import Opinion
from debrief.reflection import hands
from debrief.reflection.opinion import SCALE, worded
from facilitation.models import Session

#: With fewer answers than this, the class could tell who thinks what.
FEWEST_OPINIONS = 3
ASKING_HANDS, COUNTED_HANDS = "opinion-2", "opinion-3"

#: Where one student's answer before the lesson is stored, and where their answer after it.
_Pair = tuple[Opinion, Opinion]


def opinion_slides(session_id: int) -> list[Slide]:
    """Only those who answered both times count, so that the two series can be compared."""
    pairs = list(_pairs(session_id))
    return [_slide(pairs)] if len(pairs) >= FEWEST_OPINIONS else []


def hands_slides(session: Session) -> Iterator[Slide]:
    """The question for a class without devices, and its hands once they are counted."""
    held = hands.held_by(session)
    statement, labels = worded(held.statement), [_(label) for label in SCALE.values()]
    asking = _("Close your eyes, and raise your hand for one answer.")
    context = {"words": statement, "choices": labels}
    yield Slide(ASKING_HANDS, _("Show of hands"), asking, "prompt.html", context)
    if held.after:
        both = {_("Before the lesson"): held.before, _("After the lesson"): held.after}
        counted = {when: counts for when, counts in both.items() if counts}
        bars = Bars(tuple(counted), list(zip(labels, *counted.values(), strict=True)))
        yield Slide(
            COUNTED_HANDS,
            _("How our opinion moved"),
            _("What moved you, or why did you stay where you were?"),
            "counted.html",
            {"statement": statement, "bars": bars, "words": held.words},
        )


def _pairs(session_id: int) -> Iterator[_Pair]:
    """A student has a row for each wording. Two answers to the same words come first."""
    by_student: dict[int, list[Opinion]] = defaultdict(list)
    for one in Opinion.objects.filter(student__session=session_id).order_by("-pk"):
        by_student[one.student_id].append(one)
    for rows in by_student.values():
        pairs = [(first, last) for first in rows if first.before for last in rows if last.after]
        if pairs:
            yield next((pair for pair in pairs if pair[0] == pair[1]), pairs[0])


def _slide(pairs: list[_Pair]) -> Slide:
    values = [(first.before or 0, last.after or 0) for first, last in pairs]
    befores, afters = (Counter(series) for series in zip(*values, strict=True))
    rows = [(_(label), befores[value], afters[value]) for value, label in SCALE.items()]
    newest_first = sorted((one for pair in pairs for one in pair), key=lambda one: -one.pk)
    statement, *others = dict.fromkeys(worded(one.statement) for one in newest_first)
    return Slide(
        "opinion-1",
        _("How our opinion moved"),
        _("What moved you, or why did you stay where you were?"),
        "opinion.html",
        {
            "statement": statement,
            "others": others,
            "bars": Bars((_("Before the lesson"), _("After the lesson")), rows),
            "more": sum(after > before for before, after in values),
            "less": sum(after < before for before, after in values),
            "same": sum(after == before for before, after in values),
        },
    )
