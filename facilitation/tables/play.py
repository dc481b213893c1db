"""What a student, or the teacher in a student's place, may do at a table."""

from django.utils import translation
from django.utils.translation import gettext as _

from facilitation.models import Student, Table
from facilitation.plumbing import typed
from facilitation.plumbing.refusals import Refused
from facilitation.tables.service import submit
from facilitation.tables.snapshot import Snapshot
from facilitation.values.log import Deed
from games.rules import Action, Seat

MOST_WORDS = 2000
MOST_CHAT = 500
#: Of one table's log. Chat ends first, which leaves room to finish the game.
MOST_LINES, MOST_LINES_WITH_CHAT = 10_000, 5_000


def move(
    student: Student,
    table_id: int,
    seat: Seat | None,
    action: Action,
    *,
    text: str = "",
    moment: str | None = None,
    client_id: str = "",
) -> None:
    """With a `moment`, the move is refused unless the seat's screen was up to date."""

    def decide(table: Table, snapshot: Snapshot) -> Deed:
        _admit(student, table, snapshot)
        held = snapshot.seating.seats_of(student.pk)
        if seat not in (held or (None,)):
            raise Refused("not_your_seat")
        if seat is not None and snapshot.seating.seats[seat].computer:
            raise Refused("computer_has_seat")
        _check_moment(snapshot, seat, moment)
        _check_length(table)
        words = typed.clean(text, MOST_WORDS)
        if words and student.muted:
            raise Refused("muted")
        return Deed("move", "student", seat, student.pk, action, words)

    submit(table_id, decide, client_id)


def move_for(
    table_id: int,
    seat: Seat | None,
    action: Action,
    *,
    text: str = "",
    moment: str | None = None,
    client_id: str = "",
) -> None:
    """The teacher's move, for any seat or for the table. The caller vouches for the teacher."""

    def decide(table: Table, snapshot: Snapshot) -> Deed:
        if seat is not None and seat not in snapshot.seating.seats:
            raise Refused("not_your_seat")
        _check_moment(snapshot, seat, moment)
        _check_length(table)
        return Deed("move", "teacher", seat, None, action, typed.clean(text, MOST_WORDS))

    submit(table_id, decide, client_id)


def chat(student: Student, table_id: int, text: str, *, client_id: str = "") -> None:
    def decide(table: Table, snapshot: Snapshot) -> Deed:
        _admit(student, table, snapshot)
        if table.round.session.chat_off:
            raise Refused("chat_off")
        if student.muted:
            raise Refused("muted")
        if table.seq >= MOST_LINES_WITH_CHAT:
            raise Refused("limit", _("This table’s chat is full."))
        if not snapshot.over and (why := snapshot.step.chat_closed(snapshot.state, translation)):
            raise Refused("chat_closed", why)
        if not (words := typed.clean(text, MOST_CHAT)):
            raise Refused("no_text")
        seat = next(iter(snapshot.seating.seats_of(student.pk)), None)
        return Deed("chat", "student", seat, student.pk, text=words)

    submit(table_id, decide, client_id)


def _admit(student: Student, table: Table, snapshot: Snapshot) -> None:
    if student.table_id != table.pk or student.pk not in snapshot.seating.students:
        raise Refused("not_at_table")
    if table.round.session.paused_at:
        raise Refused("paused")


def _check_moment(snapshot: Snapshot, seat: Seat | None, moment: str | None) -> None:
    if snapshot.over:
        raise Refused("over")
    if moment is not None and moment != snapshot.moment(seat):
        raise Refused("stale")


def _check_length(table: Table) -> None:
    if table.seq >= MOST_LINES:
        raise Refused("limit", _("This game is too long to go on. Ask your teacher to end it."))
