"""The slides that count what the tables agreed when they talked."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from django.utils.translation import gettext as _

from debrief.declarations.slide import Slide
from debrief.discussion import asked
from debrief.models import Answer
from facilitation.models import Round

#: With fewer tables than this, the class could tell who said what.
_FEWEST_TABLES = 3
_MOST_ROWS = 5


def agreement_slides(round_: Round) -> Iterator[Slide]:
    talks: dict[str, list[Answer]] = defaultdict(list)
    recorded = round_.answers.filter(kind="talk", readers="class", student__removed=False)
    recorded = recorded.exclude(choice="").exclude(table=None).select_related("table", "student")
    for answer in recorded.order_by("position", "pk"):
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
                "prompt": Counter(map(asked.for_anybody, answers)).most_common(1)[0][0],
                "rows": [(labels[key], count) for key, count in tables.most_common(_MOST_ROWS)],
                "tables": tables.total(),
            },
        )


def _tally(answers: list[Answer]) -> Counter[str]:
    """A table counts once, for what most at it recorded after its last game."""
    tables: dict[int | None, Counter[str]] = defaultdict(Counter)
    for answer in answers:
        tables[answer.table_id][answer.choice] += 1
    played = sorted((one.table.pk, one.table.number) for one in answers if one.table)
    last = {number: table for table, number in played}
    return Counter(tables[table].most_common(1)[0][0] for table in last.values())
