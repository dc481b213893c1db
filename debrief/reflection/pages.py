"""What a student's pages of the debrief show."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from django.urls import reverse
from django.utils.translation import gettext

from debrief.declarations.parts import Page, Phase, Reading, Task
from debrief.declarations.registry import DEBRIEFS
from debrief.models import Answer, Reflection
from debrief.models.reflection import ANSWER_LENGTH
from debrief.reflection import answers, opinion
from debrief.reflection.answers import Ticket
from debrief.reflection.journey import OPINION, Journey, Stop, debriefed_table, may_begin
from debrief.reflection.phases import PHASES
from facilitation.models import Round, Student, Table
from facilitation.tables.scene import Scene
from facilitation.tables.sitters import Names
from facilitation.tables.telling import tell


def phase_page(journey: Journey, phase: Phase, stop: Stop | None = None) -> dict[str, object]:
    """One page of the phase: `stop`, or else its first."""
    occasion = journey.occasion
    stop = stop or journey.find(phase) or journey.path[-1]
    student, table = occasion.student, occasion.table
    last = stop.page is OPINION
    back, deeper = journey.back(stop), journey.deeper(stop)
    return {
        "student": student,
        "round": occasion.round,
        "journey": journey,
        "plain": occasion.plain,
        "phase": phase,
        "page": stop.page,
        "title": _title(journey, stop),
        "step": journey.step_of(stop),
        "here": address(journey, stop, keyed=True) + query_for(table),
        "beside": reverse("page_beside", args=[occasion.round.pk, stop.phase, stop.page.key])
        + query_for(table),
        "back": back and address(journey, back) + query_for(table),
        "deeper": deeper and address(journey, deeper) + query_for(table),
        "leave": stop.page.deeper and _way_out(journey, stop),
        "parts": _parts(journey, stop),
        "stylesheets": _stylesheets(stop.page),
        "glossary": DEBRIEFS[occasion.round.game_id].glossary,
        "last": last,
        "clock": answers.clock(),
        "most": ANSWER_LENGTH,
        **(opinion.question(student) if last else {}),
        **(_looking_back(table) if table and phase in ("role", "happened") else {}),
    }


def _title(journey: Journey, stop: Stop) -> str:
    if stop.page is OPINION:
        return gettext("Your view now")
    if any(isinstance(part, Task) and part.kind == "talk" for part in stop.page.parts):
        together = (
            gettext("Talk at your table") if journey.occasion.table else gettext("Talk in pairs")
        )
        return stop.page.title or together
    return stop.page.title or gettext(PHASES[stop.phase])


def _way_out(journey: Journey, stop: Stop) -> str:
    """From a deeper page, back to the short path."""
    if journey.finished:
        return reverse("my_debriefs")
    return address(journey, journey.path[journey.step_of(stop)]) + query_for(journey.occasion.table)


def address(journey: Journey, stop: Stop, *, keyed: bool = False) -> str:
    """A phase's first page goes by the phase's address, unless it is to be `keyed`."""
    first = stop == journey.find(stop.phase) and not keyed
    key = [] if first else [stop.page.key]
    return reverse("debrief_phase", args=[journey.occasion.round.pk, stop.phase, *key])


def query_for(table: Table | None) -> str:
    """Keeps a link with its game, whatever the table has gone on to play."""
    return f"?table={table.pk}" if table else ""


def _parts(
    journey: Journey, stop: Stop
) -> list[tuple[Task | Reading, Ticket | None, Answer | None]]:
    occasion, in_phase = journey.occasion, journey.parts(stop.phase)
    answered = occasion.student.answers.filter(round=occasion.round, table=occasion.table)
    given = defaultdict(Answer, {answer.key: answer for answer in answered})
    return [
        (
            part,
            Ticket.of(occasion, stop.phase, in_phase.index(part), part, given[part.key].text),
            given[part.key],
        )
        if isinstance(part, Task)
        else (part, None, None)
        for part in stop.page.parts
    ]


def _stylesheets(page: Page) -> list[str]:
    drawn = (part.drawing if isinstance(part, Task) else part for part in page.parts)
    return [one.stylesheet for one in drawn if one and one.stylesheet]


def _looking_back(table: Table) -> dict[str, object]:
    scene = Scene.of(table, Names.of(table.students.all()))
    lines = (entry.line for entry in table.entries.filter(told=True))
    told = [one for line in lines for one in tell(line, scene.snapshot, scene.names)]
    return {"scene": scene, "told": told}


@dataclass(frozen=True)
class Chapter:
    """One debrief in "My debrief". With no `query` it can be read but no longer changed."""

    subject: str
    query: str | None
    reflection: Reflection | None
    answers: list[Answer]
    #: The heading and the address of each page that is off the short path.
    deeper: Sequence[tuple[str, str]] = ()


def chapters(student: Student, round_: Round) -> list[Chapter]:
    """The student's debriefs of a round, oldest first."""
    begun = {one.table_id: one for one in student.reflections.filter(round=round_)}
    given = list(student.answers.given().filter(round=round_))
    touched = {*begun, *(answer.table_id for answer in given)}
    current = debriefed_table(student, round_.pk)

    def listed(table: Table | None) -> bool:
        if (table and table.pk) in touched:
            return True
        if table == current:
            return may_begin(student, round_, table)
        return bool(table and table.over and table.entries.filter(kind="move", told=True).exists())

    tables = list(filter(listed, [None, *student.tables.filter(round=round_).order_by("pk")]))

    def chapter(table: Table | None) -> Chapter:
        journey, reflection = (
            Journey.of(student, round_, table),
            begun.get(table.pk if table else None),
        )
        is_open = bool(table or not current)
        return Chapter(
            journey.subject if len(tables) > 1 else "",
            query_for(table) if is_open else None,
            reflection,
            [answer for answer in given if answer.table_id == (table and table.pk)],
            _deeper(journey) if is_open and reflection and reflection.finished_at else (),
        )

    return list(map(chapter, tables))


def _deeper(journey: Journey) -> list[tuple[str, str]]:
    def heading(stop: Stop) -> str:
        prompts = (part.prompt for part in stop.page.parts if isinstance(part, Task))
        return stop.page.title or next(prompts, gettext(PHASES[stop.phase]))

    query = query_for(journey.occasion.table)
    return [
        (heading(one), address(journey, one) + query) for one in journey.stops if one.page.deeper
    ]
