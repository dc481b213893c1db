"""A sheet for each student: their own table's story, its sources, and the prompts still open."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from django.utils import translation
from markupsafe import Markup

from debrief.declarations.parts import Played, Reading, Task
from debrief.declarations.registry import DEBRIEFS, set_for
from debrief.declarations.source import Source
from debrief.models import Answer, Questionnaire
from debrief.reflection.journey import Journey, debriefed_table
from debrief.reflection.prompts import Choice, choices_from, task_for
from debrief.sources.reading import select
from debrief.sources.shelf import Shelf
from facilitation.models import Round, Student, Table
from facilitation.plumbing.drawing import draw
from facilitation.tables.scene import Scene
from facilitation.tables.sitters import Names
from facilitation.tables.telling import tell
from facilitation.values.modes import Mode
from games.groups import even_sizes


@dataclass(frozen=True)
class Sheet:
    html: Markup
    stylesheet: str
    copies: int = 1


def sheets(round_: Round, class_size: int) -> list[Sheet]:
    """By table. Where nobody had to join, the rest of the class get sheets with no name."""
    press = _Press(round_)
    students = round_.session.students.filter(removed=False, is_computer=False, is_teacher=False)
    seated: dict[Table | None, list[Student]] = {}
    for student in students:
        seated.setdefault(debriefed_table(student, round_.pk), []).append(student)
    tables: list[Table | None] = [*round_.tables.all()] or [None]
    places = dict(zip(tables, even_sizes(class_size, len(tables))[::-1], strict=True))
    needs_joining = Mode(round_.mode).needs_joining
    made = []
    for table in dict.fromkeys([*tables, None]):
        # One who joined but never said where they sat takes one of the sheets with no name.
        here = seated.get(table, []) if needs_joining or table in places else []
        named = [press.for_student(student, table) for student in here]
        made += named
        spare = places.get(table, 0) - sum(sheet.copies for sheet in named)
        if spare > 0 and not needs_joining:
            made.append(replace(press.for_anyone(table), copies=spare))
    return made


class _Press:
    def __init__(self, round_: Round) -> None:
        session = round_.session
        self.round = round_
        self.shown = Shelf.of(session, round_.game_id).shown()
        self.chosen = Questionnaire.of(session.pk)
        self.names = Names.of(session.students.all(), session)
        given = Answer.objects.given().filter(round=round_)
        self.answered = set(given.values_list("student", "table", "key"))

    def for_student(self, student: Student, table: Table | None) -> Sheet:
        """In their own language. Two who played as one get a copy each."""
        with translation.override(student.language):
            journey = Journey.of(student, self.round, table if table and table.over else None)
            place = (student.pk, table.pk if table else None)
            still_open = [one for one in journey.asked if (*place, one.key) not in self.answered]
            played, plain = journey.occasion.played, journey.occasion.plain
            tasks = _to_write(journey.set_id, still_open, played, plain)
            sheet = self._draw(student.label, table, tasks, plain)
        return replace(sheet, copies=2) if student.partner else sheet

    def for_anyone(self, table: Table | None) -> Sheet:
        set_id = set_for(self.round.game_id, reading=self.round.reading)
        choices = choices_from(set_id, self.chosen.prompts.get(set_id, ()))
        plain = self.chosen.reading_support
        tasks = _to_write(set_id, [one for one in choices if one.asked], None, plain)
        return self._draw("", table, tasks, plain)

    def _draw(self, name: str, table: Table | None, tasks: list[Task], plain: bool) -> Sheet:
        game = self.round.game
        scene = Scene.of(table, self.names) if table else None
        story: Reading | None = None
        sources: Sequence[Source] = select(game.id, self.shown).open
        if table and scene and scene.snapshot.game_over and not scene.snapshot.lacks_result:
            if own := DEBRIEFS[game.id].story:
                tale = own(scene.snapshot.view(), table.pk, self.shown, plain)
                story, sources = tale.reading, tale.sources
            else:
                story = _key_moments(table, scene)
        html = draw(
            "debrief/printing/sheet.html",
            name=name,
            game=game,
            table=table,
            on_paper=scene and scene.snapshot.paper,
            story=story,
            sources=sources,
            tasks=tasks,
        )
        return Sheet(html, story.stylesheet if story else "")


def _to_write(set_id: str, asked: list[Choice], played: Played | None, plain: bool) -> list[Task]:
    """Not what is for the table to talk over, or to tap on a picture."""
    tasks = (task_for(set_id, one, played, plain=plain) for one in asked if not one.talk)
    return [task for task in tasks if task.lines]


def _key_moments(table: Table, scene: Scene) -> Reading:
    """What the whole table may read, less all that anybody typed: the sheet leaves the school."""
    lines = (entry.line for entry in table.entries.filter(told=True).exclude(kind="result"))
    told = (one for line in lines for one in tell(line, scene.snapshot, scene.names))
    moments = scene.report() + [one.sentence for one in told if one.key and one.sentence]
    return Reading("debrief/printing/moments.html", {"picture": scene.mini(0), "moments": moments})
