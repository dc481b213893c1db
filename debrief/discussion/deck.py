"""All the slides of one round, in order."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from django.utils.translation import gettext as _

from debrief.discussion.games import game_slides
from debrief.discussion.slide import Bars, Shown, Slide
from debrief.models import Answer, Opinion
from debrief.reflection.opinion import SCALE, worded
from facilitation.models import Round, Table
from facilitation.tables.scene import Scene
from facilitation.tables.sitters import Names

#: With fewer answers than this, the class could tell who thinks what.
FEWEST_OPINIONS = 3


def deck(round_: Round, *, named: bool = False) -> list[Slide]:
    names = Names.of(round_.session.students.all())
    tables = [_shown(table, names, named) for table in round_.tables.all()]
    answers = Answer.objects.for_class().filter(round=round_, spotlighted=True)
    return [
        *game_slides(round_.game_id, tables),
        *(_spotlight(answer, names[answer.student_id] if named else "") for answer in answers),
        *_opinions(round_),
    ]


def spotlight_key(answer_id: int) -> str:
    return f"answer-{answer_id}"


def _shown(table: Table, names: Names, named: bool) -> Shown:
    # With names off the scene never learns them, so no game's picture can let one slip.
    scene = Scene.of(table, names if named else Names(dict.fromkeys(names, "–")))
    snapshot = scene.snapshot
    players = dict.fromkeys(sitter.who for sitter in scene.seats().values())
    return Shown(
        table.number,
        tuple(snapshot.view(index) for index in range(len(snapshot.states))),
        snapshot.game_over,
        ", ".join(players) if named else "",
        scene,
    )


def _spotlight(answer: Answer, author: str) -> Slide:
    return Slide(
        spotlight_key(answer.pk),
        _("One of us wrote"),
        _("Who sees it the same way? Who sees it differently?"),
        "spotlight.html",
        {"prompt": answer.prompt, "words": answer.text, "author": author},
        nameable=True,
    )


def _opinions(round_: Round) -> Iterator[Slide]:
    """Only those who answered both times count, so that the two series can be compared."""
    opinions = Opinion.objects.filter(student__session=round_.session_id).order_by("pk")
    by_statement: dict[str, list[tuple[int, int]]] = defaultdict(list)
    for statement, before, after in opinions.values_list("statement", "before", "after"):
        if before and after:
            by_statement[statement].append((before, after))
    for number, (statement, pairs) in enumerate(by_statement.items(), 1):
        if len(pairs) >= FEWEST_OPINIONS:
            yield _opinion(f"opinion-{number}", statement, pairs)


def _opinion(key: str, statement: str, pairs: list[tuple[int, int]]) -> Slide:
    befores, afters = (Counter(values) for values in zip(*pairs, strict=True))
    rows = [(_(label), befores[value], afters[value]) for value, label in SCALE.items()]
    return Slide(
        key,
        _("How our opinion moved"),
        _("What moved you, or why did you stay where you were?"),
        "opinion.html",
        {
            "statement": worded(statement),
            "bars": Bars((_("Before the lesson"), _("After the lesson")), rows),
            "more": sum(after > before for before, after in pairs),
            "less": sum(after < before for before, after in pairs),
            "same": sum(after == before for before, after in pairs),
        },
    )
