"""The slides that count what the tables agreed when they talked."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from django.utils.translation import gettext as _

from debrief.declarations.slide import Slide
from debrief.models import Answer
from facilitation.models import Round

#: With fewer tables than this, the class could tell who said what.
_FEWEST_TABLES = 3
_MOST_ROWS = 5


def agreement_slides(round_: Round) -> Iterator[Slide]:
    talks: dict[str, list[Answer]] = defaultdict(list)
    recorded = round_.answers.filter(kind="talk", readers="class", student__removed=False)
    for answer in recorded.exclude(choice="").exclude(table=None).order_by("position", "pk"):
        talks[answer.key].append(answer)
    for number, answers in enumerate(talks.values(), 1):
        if (tables := _tally(answers)).total() < _FEWEST_TABLES:
            continue
        labels = {answer.choice: answer.choice_label for answer in answers}
        yield Slide(
            f"agreed-{number}",
            _("What our tables agreed"),
            _("Which reason convinced your table? Who still sees it differently?"),
            "agreed.html",
            {
                "prompt": Counter(answer.prompt for answer in answers).most_common(1)[0][0],
                "rows": [(labels[key], count) for key, count in tables.most_common(_MOST_ROWS)],
                "tables": tables.total(),
            },
        )


def _tally(answers: list[Answer]) -> Counter[str]:
    """A table counts once, for what most at it recorded."""
    tables: dict[int | None, Counter[str]] = defaultdict(Counter)
    for answer in answers:
        tables[answer.table_id][answer.choice] += 1
    return Counter(choices.most_common(1)[0][0] for choices in tables.values())
