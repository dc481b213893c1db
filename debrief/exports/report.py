"""All that an export holds, read once for every format. Its JSON is docs/records.md's export."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import datetime
from typing import Any

from django.db.models import F
from django.utils import timezone
from django.utils.translation import gettext as _
from msgspec import Struct, convert, to_builtins

from debrief.exports.pseudonyms import Pseudonyms
from debrief.exports.scenarios import renamed_snapshot, with_plain_ids
from debrief.models import Answer, Highlight, Mark, Note, Opinion
from debrief.reflection import hands, opinion
from debrief.reflection.phases import PHASES
from debrief.review.sittings import Sittings
from debrief.review.story import passages
from debrief.review.wording import may_be_typed
from facilitation.models import Entry, Session, Table
from facilitation.plumbing import typed
from facilitation.plumbing.strings import with_strings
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
    #: 2 for the group's second game of the round, which keeps the table's number.
    sitting: int = 1
    name: str = ""
    scenario: str = ""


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
    sitting: int | None = None
    table_name: str = ""

    @property
    def heading(self) -> str:
        return ": ".join(filter(None, (f"{self.round}. {self.game}", self.table_name)))


class Stance(Struct):
    statement: str
    before: str
    after: str


class Hands(Stance):
    """The whole class's stance. `words` is its statement."""

    words: str

    @property
    def said(self) -> list[tuple[str, str]]:
        counts = [(_("Before the lesson"), self.before), (_("After the lesson"), self.after)]
        return [*counts, (_("The class’s statement"), self.words)] if self.words else counts


class Level(Struct):
    criterion: str
    points: int
    most: int


class Marked(Struct):
    round: int
    game: str
    prompt: str
    levels: list[Level]
    #: None until every criterion is marked.
    total: int | None
    most: int
    comment: str
    released: bool

    @property
    def in_words(self) -> str:
        parts = [f"{one.criterion}: {one.points}/{one.most}" for one in self.levels]
        if self.total is not None:
            numbers = {"points": self.total, "most": self.most}
            parts.insert(0, _("%(points)s of %(most)s points") % numbers)
        return "\n".join(filter(None, (" · ".join(parts), self.comment)))


class StudentReport(Struct):
    name: str
    answers: list[Reply]
    opinions: list[Stance]
    notes: list[Remark]
    marks: list[Marked] = []


class Report(Struct):
    format: int
    title: str
    date: str
    pseudonymised: bool
    notice: str
    tables: list[TableReport]
    students: list[StudentReport]
    time_zone: str = "UTC"
    hands: list[Hands] = []

    @property
    def zone_notice(self) -> str:
        return _("Times are in the time zone %(zone)s.") % {"zone": self.time_zone}

    def fit_for_xml(self) -> "Report":
        whole = to_builtins(self, builtin_types=[datetime])
        return convert(with_strings(whole, typed.fit), Report)


def _by(rows: Iterable[Any], field: str) -> dict[int, list[Any]]:
    grouped = defaultdict(list)
    for row in rows:
        grouped[getattr(row, field)].append(row)
    return grouped


class _Reader:
    def __init__(self, session: Session, pseudonyms: Pseudonyms | None, notes: bool):
        self.session, self.pseudonyms = session, pseudonyms
        self.names = pseudonyms.names if pseudonyms else Names.of(session.students.all(), session)
        self.sittings = Sittings(session.rounds.values_list("pk", flat=True))
        self.notes = [note for note in session.notes.all() if notes or note.feedback]
        given = Mark.objects.filter(task__round__session=session).select_related("task__round")
        # A mark that is not released is as private as a note.
        self.marks = _by(given if notes else given.filter(released=True), "student_id")
        marks = list(Highlight.objects.filter(session=session))
        self.marked_entries = {mark.entry_id for mark in marks}
        self.marked_answers = {mark.answer_id for mark in marks}

    def scrub(self, text: str) -> str:
        return self.pseudonyms.scrub(text) if self.pseudonyms else text

    def wording(self, text: str) -> str:
        """A teacher's or ours. A gap in a text that we ship would give the missing name away."""
        return self.pseudonyms.scrub(text, maybe_ours=True) if self.pseudonyms else text

    def remarks(self, notes: Iterable[Note]) -> list[Remark]:
        return [Remark(self.scrub(note.text), note.feedback) for note in notes]

    def tables(self) -> list[TableReport]:
        tables = list(Table.objects.filter(pk__in=self.sittings.tables).select_related("round"))
        entries = _by(Entry.objects.filter(table__round__session=self.session), "table_id")
        # A game that is running may have moved on since its table was read.
        return [self.table(table, entries[table.pk][: table.seq]) for table in tables]

    def table(self, table: Table, entries: list[Entry]) -> TableReport:
        snapshot = renamed_snapshot(table, entries, self.wording)
        scene = Scene(snapshot, table.round.settings, self.names)
        record = record_of(snapshot, (entry.line for entry in entries))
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
            with_plain_ids(record, table, self.scrub),
            self.sittings.number(table.pk),
            self.sittings.name(table.pk),
            self.wording(table.round.scenario_name),
        )

    def students(self) -> list[StudentReport]:
        given = Answer.objects.given().filter(round__session=self.session)
        in_order = given.order_by("round", F("table").asc(nulls_first=True), "position", "pk")
        answers = _by(in_order.select_related("round", "table"), "student_id")
        opinions = _by(Opinion.objects.filter(student__session=self.session), "student_id")
        # The names are also kept under the ids of those who were merged into somebody else.
        present = set(self.session.students.values_list("pk", flat=True))
        return [
            StudentReport(
                name,
                [self.reply(answer) for answer in answers[student]],
                [
                    Stance(self.wording(asked), *rest)
                    for asked, *rest in opinion.in_words(opinions[student])
                ],
                self.remarks(note for note in self.notes if note.student_id == student),
                [self.marked(mark) for mark in self.marks[student] if mark.levels or mark.comment],
            )
            for student, name in self.names.items()
            if student in present
        ]

    def marked(self, mark: Mark) -> Marked:
        task = mark.task
        return Marked(
            task.round.number,
            task.round.game.name,
            self.wording(task.prompt) if may_be_typed(Answer(key=task.key)) else task.prompt,
            [Level(self.wording(one.name), points, one.most) for one, points in mark.levels],
            mark.total,
            task.most,
            self.scrub(mark.comment),
            mark.released,
        )

    def reply(self, answer: Answer) -> Reply:
        typed_wording = {one: self.wording(getattr(answer, one)) for one in may_be_typed(answer)}
        return Reply(
            timezone.localtime(answer.updated_at),
            answer.round.number,
            answer.round.game.name,
            answer.table.number if answer.table else None,
            _(dict[Any, str](PHASES)[answer.phase]),
            typed_wording.get("prompt", answer.prompt),
            typed_wording.get("choice_label", answer.choice_label),
            self.scrub(answer.text),
            answer.shareable,
            answer.pk in self.marked_answers,
            self.sittings.number(answer.table_id) if answer.table_id else None,
            self.sittings.name(answer.table_id) if answer.table_id else "",
        )


def report(
    session: Session,
    *,
    pseudonymised: bool = False,
    notes: bool = False,
    pseudonyms: Pseudonyms | None = None,
) -> Report:
    """`pseudonyms` carries a teacher's decisions. Without it, each doubtful word is guessed at."""
    if pseudonymised and pseudonyms is None:
        pseudonyms = Pseudonyms(list(session.students.all()), session.all_names())
    notice = _("This file holds students’ names and private answers. Keep it as you keep marks.")
    if pseudonyms:
        notice = _(
            "Names are also replaced inside what students wrote. That cannot catch everything: "
            "read it for nicknames and personal details before you pass it on."
        )
    reader = _Reader(session, pseudonyms, notes)
    return Report(
        FORMAT,
        reader.wording(session.title),
        timezone.localdate(session.created_at).isoformat(),
        pseudonyms is not None,
        notice,
        reader.tables(),
        reader.students(),
        timezone.get_current_timezone_name(),
        hands=[
            Hands(reader.wording(asked), before, after, reader.scrub(words))
            for asked, before, after, words in hands.told(session)
        ],
    )
