"""Taking back a move that the teacher entered. The log keeps it, marked as taken back."""

from collections.abc import Sequence

from django.db import transaction
from django.utils.translation import gettext as _

from facilitation.models import Entry, Table
from facilitation.plumbing.refusals import Refused
from facilitation.tables import rows
from facilitation.tables.replay import replay
from facilitation.tables.rounds import lock
from facilitation.tables.service import append
from facilitation.values.log import Deed, Line


def undoable(lines: Sequence[Line]) -> Line | None:
    """The teacher's last move, if only the computer and the clock have acted on it."""
    for line in reversed(lines):
        if line.stands and line.deed.kind not in ("chat", "note"):
            if line.deed.kind != "move" or line.deed.by == "student":
                return None
            if line.deed.by == "teacher":
                return line
    return None


@transaction.atomic
def take_back(table: Table, seq: int) -> None:
    """Undo line `seq` and the moves that answered it. Asked twice, it does so once."""
    session = lock(table.round.session)
    locked = rows.locked_table(table.pk)
    if locked is None:
        raise Refused("not_at_table")
    entries = list(table.entries.all())
    lines = [entry.line for entry in entries]
    if any(line.seq == seq and line.undone for line in lines):
        return
    slip = undoable(lines)
    if slip is None or slip.seq != seq:
        raise Refused("stale")
    round_ = session.rounds.last()
    # The games stay stopped, and so does a table whose students have gone on to reflect.
    settled = not slip.step or (locked.over and table.students.exists())
    closed = round_ != table.round or (round_.debriefing and settled)
    if closed or Table.objects.filter(follows=table).exists():
        raise Refused("too_late", _("The lesson has moved on, so that move stands."))
    undo = Deed("undo", "teacher", slip.deed.seat, action={"seq": seq})
    for entry, line in zip(entries, lines, strict=True):
        if undo.undoes(line):
            entry.data = Entry.of(line.taken_back(), table.pk, entry.client_id).data
            entry.save(update_fields=["data"])
    *_earlier, (_line, before) = replay(table.round, lines[: seq - 1])
    # A time limit that was running starts afresh.
    locked.deadline = None
    append(locked, before, undo)
