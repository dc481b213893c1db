"""Comparing this process's rooms with the database, which mends any notice that was lost."""

from collections import defaultdict
from dataclasses import dataclass, field

from django.db import transaction
from django.db.models import BooleanField, ExpressionWrapper, Q
from django.utils import timezone

from facilitation.live import database
from facilitation.live.hub import RoomCopy, hub
from facilitation.models import Session, Student, Table
from facilitation.tables import attendance
from facilitation.tables.replay import rebuild
from facilitation.tables.rounds import lock


@dataclass(frozen=True)
class Stored:
    versions: dict[int, int]
    seqs: dict[int, int]
    present: dict[int, set[int]]
    #: Those who are not present, but were a moment ago.
    lately: dict[int, set[int]] = field(default_factory=dict)
    editions: dict[int, int] = field(default_factory=dict)


async def audit() -> None:
    hub.forget_idle()
    copies = list(hub.copies.values())
    if not copies:
        return
    rounds = [copy.room.round.pk for copy in copies if copy.room and copy.room.round]
    earlier = {copy: copy.room.session.version for copy in copies if copy.room}
    stored = await database.read(_read, [copy.session for copy in copies], rounds)
    for copy in copies:
        room, version = copy.room, stored.versions.get(copy.session)
        if room is None:
            old = version is not None
        else:
            behind = any(stored.seqs.get(pk, 0) > table.seq for pk, table in room.tables.items())
            # A copy that has moved on meanwhile may be newer than what was read.
            old = behind or version != room.session.version == earlier.get(copy)
        if old and not copy.loading:
            copy.reload()
        present, lately = stored.present[copy.session], stored.lately[copy.session]
        copy.set_present(frozenset(present), frozenset(lately))
        copy.set_edition(stored.editions.get(copy.session, 0))
    for copy in copies:
        await _mend(copy)


async def _mend(copy: RoomCopy) -> None:
    """A snapshot that cannot be read is made again from its log."""
    for table in copy.room.tables.values() if copy.room else ():
        if table.snapshot is None and table.id not in copy.mended:
            copy.mended.add(table.id)
            await database.write(_rebuild, table.id)


@transaction.atomic
def _rebuild(table_id: int) -> None:
    table = Table.objects.get(pk=table_id)
    lock(table.round.session)
    rebuild(table)


def _read(sessions: list[int], rounds: list[int]) -> Stored:
    now = timezone.now()
    present: dict[int, set[int]] = defaultdict(set)
    lately: dict[int, set[int]] = defaultdict(set)
    students = Student.objects.filter(attendance.expected(), session__in=sessions).order_by()
    here = ExpressionWrapper(Q(is_computer=True) | Q(present_until__gt=now), BooleanField())
    for pk, session, is_here in students.values_list("pk", "session", here):
        (present if is_here else lately)[session].add(pk)
    stamps = Session.objects.filter(pk__in=sessions).values_list("pk", "version", "edition")
    return Stored(
        {pk: version for pk, version, _ in stamps},
        dict(Table.objects.filter(round__in=rounds).values_list("pk", "seq")),
        present,
        lately,
        {pk: edition for pk, _, edition in stamps},
    )
