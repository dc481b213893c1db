"""A copy of all that a session's live screens show. Losing it loses nothing."""

import logging
from collections import defaultdict
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, TypeVar, cast

from django.db.models import F, QuerySet, Window
from django.db.models.functions import RowNumber
from django.db.models.lookups import Exact
from django.utils import timezone

from facilitation.live.feed import RECENT, Feed
from facilitation.models import Entry, Round, Session, Student, Table
from facilitation.plumbing import language
from facilitation.plumbing.prepared import prepared
from facilitation.tables import attendance
from facilitation.tables.planned import Planned
from facilitation.tables.scene import Scene
from facilitation.tables.sitters import Names
from facilitation.tables.snapshot import Snapshot, decode
from facilitation.values.log import Line
from facilitation.values.notices import Advance

T = TypeVar("T")
log = logging.getLogger(__name__)


@dataclass(eq=False)
class LiveTable:
    id: int
    number: int
    seq: int
    moved_at: datetime
    deadline: datetime | None
    #: None if the stored snapshot cannot be read.
    snapshot: Snapshot | None
    feed: Feed

    def take(self, advance: Advance) -> None:
        self.seq, self.moved_at, self.deadline = (
            advance.line.seq,
            advance.moved_at,
            advance.deadline,
        )
        if self.snapshot:
            self.snapshot = decode(self.snapshot.game, advance.snapshot)
        if advance.line.told:
            self.feed.add(advance.line)


@dataclass(eq=False)
class Room:
    session: Session
    teachers: frozenset[int]
    students: dict[int, Student]
    present: frozenset[int]
    #: The newest round, and each of its groups' newest table.
    round: Round | None
    tables: dict[int, LiveTable]
    #: The messages that a student has flagged, in any round.
    flags: list[Entry]
    #: Who would get a seat now: the present, and those who were a moment ago.
    expected: frozenset[int] = frozenset()
    planned: Planned | None = None
    _drawn: dict[Hashable, Any] = field(default_factory=dict)

    def once(self, macro: Callable[..., T], *args: Hashable) -> T:
        """Call a macro that shows nothing a move can change, once for this copy of the room."""
        key = (macro, language.current(), *args)
        if (drawn := self._drawn.get(key)) is None:
            drawn = self._drawn[key] = macro(*args)
        return cast(T, drawn)

    def add(self, newcomers: list[Student], version: int) -> None:
        for student in newcomers:
            student.session, self.students[student.pk] = self.session, student
        here = {student.pk for student in newcomers if student.is_present(timezone.now())}
        self.present, self.expected = self.present | here, self.expected | here
        self.session.version = version
        self._drawn.clear()

    @property
    def members(self) -> list[Student]:
        return [student for student in self.students.values() if not student.removed]

    @property
    def unseated(self) -> list[Student]:
        return [one for one in self.members if one.pk in self.expected and not one.table_id]

    @property
    def running(self) -> list[LiveTable]:
        return [one for one in self.tables.values() if one.snapshot and not one.snapshot.over]

    @property
    def stamp(self) -> str:
        """Differs after every move, and after every change but a turn of the slides."""
        return f"{self.session.edition} {sum(table.seq for table in self.tables.values())}"

    @property
    def names(self) -> Names:
        return self.once(self._name_everyone)

    def _name_everyone(self) -> Names:
        return Names.of(self.students.values(), self.session)

    def scene(self, table: LiveTable) -> Scene | None:
        if table.snapshot is None or self.round is None:
            return None
        return Scene(table.snapshot, self.round.settings, self.names, table.deadline)


def load_room(session_id: int) -> Room | None:
    # The session is read first: if anything changes meanwhile, its version shows the copy as old.
    session = Session.objects.filter(pk=session_id).first()
    if session is None:
        return None
    now = timezone.now()
    students = {student.pk: student for student in session.students.all()}
    round_ = session.rounds.last()
    flagged = Entry.objects.filter(table__round__session=session, flagged=True)
    expected = session.students.filter(attendance.expected()).values_list("pk", flat=True)
    planned = Planned.of(session)
    return Room(
        session,
        teachers=frozenset([session.owner_id, *session.colleagues.values_list("pk", flat=True)]),
        students=students,
        present=frozenset(pk for pk, student in students.items() if student.is_present(now)),
        round=round_,
        tables=_load_tables(round_) if round_ else {},
        flags=list(flagged.select_related("table__round")),
        expected=frozenset(expected),
        planned=planned and planned.up_to_date(session.owner_id),
    )


@prepared
def _student(pk: int) -> QuerySet[Student]:
    return Student.objects.filter(pk=pk)


@prepared
def _holders(session: int, token: str) -> QuerySet[Student]:
    return Student.objects.filter(token=token, session=session).select_related("session")


@prepared
def _newest_round(session: int) -> QuerySet[Round]:
    return Round.objects.filter(session=session).reverse()[:1]


def load_students(ids: list[int]) -> list[Student]:
    return [student for pk in ids for student in _student(pk)]


def load_lobby(session_id: int, token: str) -> Room | None:
    """As much of the room as a device is shown while it has no table. None if it has one."""
    students = {student.pk: student for student in _holders(session_id, token)}
    if not students or any(student.table_id for student in students.values()):
        return None
    session = students[min(students)].session
    round_ = next(iter(_newest_round(session_id)), None)
    return Room(session, frozenset(), students, frozenset(), round_, {}, [])


def _load_tables(round_: Round) -> dict[int, LiveTable]:
    tables = list(round_.tables.filter(rematch=None))
    newest = Window(
        RowNumber(), partition_by=[F("table"), Exact(F("kind"), "chat")], order_by="-seq"
    )
    entries = Entry.objects.filter(table__in=tables, told=True).annotate(age=newest)
    lines: dict[int, list[Line]] = defaultdict(list)
    for entry in entries.filter(age__lte=RECENT):
        lines[entry.table_id].append(entry.line)
    return {
        table.pk: LiveTable(
            table.pk,
            table.number,
            table.seq,
            table.moved_at,
            table.deadline,
            _readable_snapshot(table),
            Feed(table.pk, (line for line in lines[table.pk] if line.seq <= table.seq)),
        )
        for table in tables
    }


def _readable_snapshot(table: Table) -> Snapshot | None:
    try:
        return decode(table.round.game, table.snapshot)
    except ValueError:
        log.exception("Table %s cannot be read", table.pk)
        return None
