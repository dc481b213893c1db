"""One student's way through the debrief of one round."""

from dataclasses import dataclass
from functools import cached_property

import msgspec
from django.utils.translation import gettext
from msgspec.structs import replace

from debrief.declarations.parts import (
    Occasion,
    Page,
    Phase,
    Played,
    Reading,
    Task,
    contributed_pages,
)
from debrief.declarations.registry import SETS, set_for
from debrief.models import Questionnaire
from debrief.reflection.phases import ASKING, PHASES
from debrief.reflection.prompts import Choice, choices_from, task_for
from facilitation.models import Round, Student, Table
from facilitation.plumbing.extensions import steps_of
from facilitation.tables.machine import seating_of
from facilitation.tables.snapshot import decode
from games.rules import Seat
from games.seating import Seating

#: The frame draws these two itself.
ROLE = Page("role", ())
OPINION = Page("opinion", ())


@dataclass(frozen=True)
class Stop:
    """A page, at its place in one student's debrief."""

    phase: Phase
    page: Page


@dataclass(frozen=True)
class Journey:
    occasion: Occasion
    set_id: str
    asked: list[Choice]

    @classmethod
    def of(cls, student: Student, round_: Round, table: Table | None) -> "Journey":
        """`table` is one of the student's in this round, and its game is over."""
        chosen = Questionnaire.of(round_.session_id)
        set_id = set_for(
            round_.game_id, reading=is_without_play(student, round_, table is not None)
        )
        choices = choices_from(set_id, chosen.prompts.get(set_id, ()))
        short = chosen.short_round == round_.number
        asked = [
            replace(one, deeper=not one.short) if short else one for one in choices if one.asked
        ]
        plain = chosen.supports(student)
        played = _played(student, round_, table, plain) if table else None
        return cls(Occasion(round_, student, table, played, short, plain), set_id, asked)

    @property
    def step_out(self) -> str:
        prompts = SETS[self.set_id]
        return gettext((self.occasion.plain and prompts.plain_step_out) or prompts.step_out)

    @property
    def subject(self) -> str:
        """What this game was about, where a game can say."""
        name, played = SETS[self.set_id].subject, self.occasion.played
        return (name and played and name(played)) or ""

    @cached_property
    def stops(self) -> list[Stop]:
        """Every page in order. It begins out of role, and ends with the opinion."""
        first = [Stop("role", ROLE)] if self.occasion.played else []
        asking = [Stop(phase, page) for phase in ASKING for page in self._pages(phase)]
        return [*first, *asking, Stop("next", OPINION)]

    @cached_property
    def path(self) -> list[Stop]:
        """The short path."""
        return [stop for stop in self.stops if not stop.page.deeper]

    @cached_property
    def phases(self) -> list[Phase]:
        return list(dict.fromkeys(stop.phase for stop in self.path))

    def after(self, phase: Phase) -> Phase | None:
        """The next phase that has something on the short path."""
        order = list(PHASES)
        return next((one for one in self.phases if order.index(one) > order.index(phase)), None)

    def parts(self, phase: Phase) -> list[Task | Reading]:
        return [part for stop in self.stops if stop.phase == phase for part in stop.page.parts]

    def find(self, phase: Phase, key: str = "") -> Stop | None:
        """With no key, the phase's first page on the short path."""
        stops = (stop for stop in (self.stops if key else self.path) if stop.phase == phase)
        return next((stop for stop in stops if key in ("", stop.page.key)), None)

    @cached_property
    def finished(self) -> bool:
        occasion = self.occasion
        begun = occasion.student.reflections.filter(round=occasion.round, table=occasion.table)
        return begun.exclude(finished_at=None).exists()

    def onward(self, stop: Stop) -> Stop | None:
        return self._nearest(stop, self.stops[self.stops.index(stop) + 1 :])

    def back(self, stop: Stop) -> Stop | None:
        return self._nearest(stop, self.stops[: self.stops.index(stop)][::-1])

    def _nearest(self, stop: Stop, others: list[Stop]) -> Stop | None:
        """The short path leads to no deeper page. Once it is finished, those lead to no other."""
        if stop.page.deeper and not self.finished:
            return next(iter(others), None)
        return next((one for one in others if one.page.deeper == stop.page.deeper), None)

    def deeper(self, stop: Stop) -> Stop | None:
        """Where "Go deeper" leads from a page of the short path."""
        later = self.stops[self.stops.index(stop) + 1 :]
        return later[0] if later and later[0].page.deeper and not stop.page.deeper else None

    def step_of(self, stop: Stop) -> int:
        """How many pages of the short path have been reached at this one."""
        return sum(not one.page.deeper for one in self.stops[: self.stops.index(stop) + 1])

    def _pages(self, phase: Phase) -> list[Page]:
        played, plain = self.occasion.played, self.occasion.plain
        pages = contributed_pages(self.occasion, phase)
        for choice in self.asked:
            if choice.phase == phase:
                task = task_for(self.set_id, choice, played, plain=plain)
                if task.choices or task.kind != "picture":
                    pages.append(Page(task.key, [task], deeper=choice.deeper))
        return sorted(pages, key=lambda page: page.deeper)


def is_without_play(student: Student, round_: Round, seated: bool) -> bool:
    """One who catches up has watched a table, and is asked what its players were."""
    return round_.reading if student.catching_up else not seated


def newest_table(student: Student, round_id: int) -> Table | None:
    """The last of a round's tables at which the student had a part in a game."""
    seats = Table.students.through.objects.filter(student=student, table__round=round_id)
    tables = [seat.table for seat in seats.select_related("table").order_by("pk")]
    if not tables:
        return None
    table = next((one for one in tables if one.pk == student.table_id), tables[-1])
    # A next game that was stopped before it began leaves nothing to debrief.
    if table.over and table.follows in tables:
        return table if table.entries.filter(kind="move", told=True).exists() else table.follows
    return table


def debriefed_table(student: Student, round_id: int) -> Table | None:
    """What a student's debrief of a round is about, unless they pick another table.

    While their group plays on, it is the game before.
    """
    table = newest_table(student, round_id)
    if table and not table.over and table.follows_id:
        return student.tables.filter(pk=table.follows_id).first() or table
    return table


def may_begin(student: Student, round_: Round, table: Table | None) -> bool:
    if table and (table.over or student.table_id == table.pk):
        return table.over
    if student.catching_up:
        return True
    # One who has no table, or has left it, waits only for the class's games.
    return round_.debriefing or round_ != student.session.rounds.last()


def _played(student: Student, round_: Round, table: Table, plain: bool) -> Played | None:
    snapshot = decode(round_.game, table.snapshot)
    if snapshot.lacks_result:
        return None
    steps = steps_of(round_.game)
    return Played(
        snapshot.view(revealed=True),
        seats=snapshot.seating.seats_of(student.pk),
        stopped=0 in snapshot.stopped,
        later={steps[index].id: snapshot.view(index) for index in range(1, len(snapshot.states))},
        held=_held(student, round_, table),
        plain=plain,
    )


def _held(student: Student, round_: Round, table: Table) -> tuple[Seat, ...]:
    """Where parts are chosen, the seats before the casting only keep places, and do not count."""
    cast = not round_.game.chooses_parts
    seats: list[Seat] = []
    for line in (entry.line for entry in table.entries.filter(told=True)):
        deed = line.deed
        if cast and deed.kind in ("start", "seating"):
            seats += seating_of(deed).seats_of(student.pk)
        elif cast and deed.seat and deed.student == student.pk:
            seats.append(deed.seat)
        for _step, event in line.events:
            if parts := event.data.get("seating"):
                cast = True
                seats += msgspec.convert(parts, Seating).seats_of(student.pk)
    return tuple(dict.fromkeys(seats))
