"""What a student's pages of the debrief show."""

from dataclasses import dataclass

from debrief.declarations.parts import Phase, Reading, Task
from debrief.models import Answer, Reflection
from debrief.models.reflection import ANSWER_LENGTH
from debrief.reflection import answers, opinion
from debrief.reflection.answers import Ticket
from debrief.reflection.journey import Journey, debriefed_table, may_begin
from debrief.reflection.phases import PHASES
from facilitation.models import Round, Student, Table
from facilitation.tables.scene import Scene
from facilitation.tables.sitters import Names
from facilitation.tables.telling import tell


def phase_page(journey: Journey, phase: Phase) -> dict[str, object]:
    student, table = journey.occasion.student, journey.occasion.table
    last = journey.after(phase) is None
    return {
        "student": student,
        "round": journey.occasion.round,
        "journey": journey,
        "query": query_for(table),
        "phase": phase,
        "phases": {one: PHASES[one] for one in journey.phases},
        "parts": _parts(journey, phase),
        "last": last,
        "clock": answers.clock(),
        "most": ANSWER_LENGTH,
        **(opinion.question(student) if last else {}),
        **(_looking_back(table) if table and phase in ("role", "happened") else {}),
    }


def query_for(table: Table | None) -> str:
    """Keeps a link with its game, whatever the table has gone on to play."""
    return f"?table={table.pk}" if table else ""


def _parts(
    journey: Journey, phase: Phase
) -> list[tuple[Task | Reading, Ticket | None, Answer | None]]:
    occasion = journey.occasion
    answered = occasion.student.answers.filter(round=occasion.round, table=occasion.table)
    given = {answer.key: answer for answer in answered}
    return [
        (part, Ticket.of(occasion, phase, place, part), given.get(part.key, Answer()))
        if isinstance(part, Task)
        else (part, None, None)
        for place, part in enumerate(journey.parts(phase))
    ]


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
    return [
        Chapter(
            Journey.of(student, round_, table).subject if len(tables) > 1 else "",
            query_for(table) if table or not current else None,
            begun.get(table.pk if table else None),
            [answer for answer in given if answer.table_id == (table and table.pk)],
        )
        for table in tables
    ]
