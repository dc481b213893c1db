"""All that an export holds, read once for every format. Its JSON is docs/records.md's export."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from datetime import datetime
from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _
from msgspec import Struct

from debrief.exports.pseudonyms import Pseudonyms
from debrief.models import Answer, Highlight, Note, Opinion, Questionnaire
from debrief.reflection import opinion
from debrief.reflection.phases import PHASES
from debrief.review.story import passages
from facilitation.models import Entry, Session, Table
from facilitation.tables.replay import record_of
from facilitation.tables.scene import Scene
from facilitation.tables.sitters import Names

FORMAT = 1


class Line(Struct):
    at: datetime
    kind: str
    sentence: str
    speaker: str
    #: Whose move or message it was.
    student: str
    words: str
    key: bool
    hidden: bool
    highlighted: bool


class Remark(Struct):
    text: str
    feedback: bool


class TableReport(Struct):
    round: int
    game: str
    number: int
    students: list[str]
    result: str
    lines: list[Line]
    notes: list[Remark]
    record: dict[str, Any] | None


class Reply(Struct):
    at: datetime
    round: int
    game: str
    table: int | None
    phase: str
    prompt: str
    choice: str
    text: str
    shareable: bool
    highlighted: bool


class Stance(Struct):
    statement: str
    before: str
    after: str


class StudentReport(Struct):
    name: str
    answers: list[Reply]
    opinions: list[Stance]
    notes: list[Remark]


class Report(Struct):
    format: int
    title: str
    date: str
    pseudonymised: bool
    notice: str
    tables: list[TableReport]
    students: list[StudentReport]


def _by(rows: Iterable[Any], field: str) -> dict[int, list[Any]]:
    grouped = defaultdict(list)
    for row in rows:
        grouped[getattr(row, field)].append(row)
    return grouped


class _Reader:
    def __init__(self, session: Session, names: Names, scrub: Callable[[str], str], notes: bool):
        self.session, self.names, self.scrub = session, names, scrub
        self.notes = [note for note in session.notes.all() if notes or note.feedback]
        marks = list(Highlight.objects.filter(session=session))
        self.marked_entries = {mark.entry_id for mark in marks}
        self.marked_answers = {mark.answer_id for mark in marks}
        chosen = Questionnaire.of(session.pk)
        self.reworded = {one["text"] for each in chosen.prompts.values() for one in each}

    def prompt(self, answer: Answer) -> str:
        """A gap in a text that Peacetable ships would give the missing name away."""
        teachers = answer.key.startswith("own-") or answer.prompt in self.reworded
        return self.scrub(answer.prompt) if teachers else answer.prompt

    def statement(self, text: str) -> str:
        return text if opinion.unworded(text) in opinion.STATEMENTS.values() else self.scrub(text)

    def remarks(self, notes: Iterable[Note]) -> list[Remark]:
        return [Remark(self.scrub(note.text), note.feedback) for note in notes]

    def tables(self) -> list[TableReport]:
        entries = _by(Entry.objects.filter(table__round__session=self.session), "table_id")
        tables = Table.objects.filter(round__session=self.session).select_related("round")
        return [self.table(table, entries[table.pk]) for table in tables]

    def table(self, table: Table, entries: list[Entry]) -> TableReport:
        scene = Scene.of(table, self.names)
        lines = [
            Line(
                timezone.localtime(passage.entry.at),
                told.kind,
                told.sentence,
                told.speaker,
                self.names[passage.entry.student_id] if passage.entry.student_id else "",
                self.scrub(told.words),
                told.key,
                hidden=passage.entry.hidden and bool(told.words),
                highlighted=passage.entry.pk in self.marked_entries,
            )
            for passage in passages((entry for entry in entries if entry.told), scene)
            for told in passage.told
        ]
        return TableReport(
            table.round.number,
            table.round.game.name,
            table.number,
            [self.names[student] for student in scene.snapshot.seating.students],
            scene.progress(),
            lines,
            self.remarks(note for note in self.notes if note.table_id == table.pk),
            record_of(scene.snapshot, (entry.line for entry in entries)),
        )

    def students(self) -> list[StudentReport]:
        given = Answer.objects.given().filter(round__session=self.session)
        answers = _by(given.select_related("round", "table"), "student_id")
        opinions = _by(Opinion.objects.filter(student__session=self.session), "student_id")
        return [
            StudentReport(
                name,
                [self.reply(answer) for answer in answers[student]],
                [
                    Stance(self.statement(asked), *rest)
                    for asked, *rest in opinion.in_words(opinions[student])
                ],
                self.remarks(note for note in self.notes if note.student_id == student),
            )
            for student, name in self.names.items()
        ]

    def reply(self, answer: Answer) -> Reply:
        return Reply(
            timezone.localtime(answer.updated_at),
            answer.round.number,
            answer.round.game.name,
            answer.table.number if answer.table else None,
            _(dict[Any, str](PHASES)[answer.phase]),
            self.prompt(answer),
            answer.choice_label,
            self.scrub(answer.text),
            answer.shareable,
            answer.pk in self.marked_answers,
        )


def report(session: Session, *, pseudonymised: bool = False, notes: bool = False) -> Report:
    students = list(session.students.all())
    notice = _("This file holds students’ names and private answers. Keep it as you keep marks.")
    reader = _Reader(session, Names.of(students), str, notes)
    if pseudonymised:
        pseudonyms = Pseudonyms(students, session.roster)
        reader.names, reader.scrub = pseudonyms.names, pseudonyms.scrub
        notice = _(
            "Names are also replaced inside what students wrote. That cannot catch everything: "
            "read it for nicknames and personal details before you pass it on."
        )
    date = timezone.localdate(session.created_at).isoformat()
    title = reader.scrub(session.title)
    return Report(FORMAT, title, date, pseudonymised, notice, reader.tables(), reader.students())
