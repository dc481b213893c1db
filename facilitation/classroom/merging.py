"""Making one student of two, when somebody has joined twice."""

from typing import Any

from django.db import transaction
from django.dispatch import Signal
from django.utils import timezone

from facilitation.classroom import membership, seats
from facilitation.models import Entry, Session, Student, Table
from facilitation.plumbing.folding import strict
from facilitation.tables.replay import rebuild
from facilitation.tables.rounds import lock
from facilitation.tables.snapshot import decode
from games.seating import Seating

#: Sent with `kept` and `double`, inside the transaction, just before the double is deleted.
students_merged = Signal()

#: Under these keys a log's deeds, events and seatings hold students' ids.
_ID_KEYS = ("student", "students", "observers")


def with_the_device(*two: Student) -> Student:
    """The one whose device keeps the seat: the one that is in use, or else was last given out."""
    now = timezone.now()

    def use(one: Student) -> tuple[bool, bool, float, int]:
        since = one.held_since.timestamp() if one.held_since else 0
        return bool(one.token), one.is_present(now), since, one.pk

    return max(two, key=use)


def with_the_name(session: Session, *two: Student) -> Student:
    """The one whose name stays: the one on the class list, or else the first to join."""
    listed = set(map(strict, session.roster))
    return min(two, key=lambda one: (strict(one.name) not in listed, one.pk))


@transaction.atomic
def merge(one: Student, other: Student) -> Student:
    """The row of the device in use is kept, so that nothing is disturbed on that device."""
    session = lock(one.session)
    two = [session.students.get(pk=student.pk) for student in (one, other)]
    kept = with_the_device(*two)
    [double] = [student for student in two if student != kept]
    # Nobody sits in two places, so the lesser one is left first.
    leaver, stayer = sorted((double, kept), key=_place)
    seats.leave(leaver)
    theirs = Table.objects.filter(pk__in=double.tables.values("pk"))
    for table in theirs.select_for_update():
        _take_over(table, kept, double)
    Entry.objects.filter(student=double).update(student=kept)
    kept.apart.add(*double.apart.exclude(pk=kept.pk))
    students_merged.send(Student, kept=kept, double=double)
    named = with_the_name(session, *two)
    fields = _joined(kept, double, named)
    member = named.member or kept.member or double.member
    partner = kept.partner_member or double.partner_member
    double.delete()
    kept.change(table_id=stayer.table_id, **fields)
    if session.school_class_id:
        # Whoever else either of the two was taken for has had no part in this.
        dropped = {one.member.name for one in two if one.member and one.member != member}
        kept.former_names = [name for name in kept.former_names if name not in dropped]
        membership.link(kept, member, partner)
        membership.sync_apart(session)
    return kept


def _seating(table: Table) -> Seating:
    return decode(table.round.game, table.snapshot).seating


def _share(seating: Seating, student: Student) -> tuple[bool, bool]:
    return bool(seating.seats_of(student.pk)), student.pk in seating.students


def _place(student: Student) -> tuple[bool, ...]:
    table = student.table
    return (not table.over, *_share(_seating(table), student)) if table else ()


def _take_over(table: Table, kept: Student, double: Student) -> None:
    """Two ids that change places replay as before, which one id in two seats would not."""
    seating, both = _seating(table), table.students.contains(kept)
    if not both or _share(seating, double) > _share(seating, kept):
        entries = list(table.entries.all())
        for entry in entries:
            entry.data = _swapped(entry.data, {kept.pk: double.pk, double.pk: kept.pk})
        Entry.objects.bulk_update(entries, ["data"], batch_size=200)
        rebuild(table)
    table.students.add(kept)


def _swapped(data: Any, ids: dict[int, int], key: str = "") -> Any:
    if isinstance(data, dict):
        return {name: _swapped(inner, ids, name) for name, inner in data.items()}
    if isinstance(data, list):
        return [_swapped(inner, ids, key) for inner in data]
    return ids.get(data, data) if key in _ID_KEYS and type(data) is int else data


def _joined(kept: Student, double: Student, named: Student) -> dict[str, Any]:
    partner = kept.partner or double.partner
    names = [name for one in (double, kept) for name in (*one.former_names, one.name, one.partner)]
    coded = kept if kept.device_code else double
    return {
        "name": named.name,
        "namesake": named.namesake,
        "partner": partner,
        "former_names": [
            one for one in dict.fromkeys(names) if one not in ("", named.name, partner)
        ],
        "former_ids": [*kept.former_ids, *double.former_ids, double.pk],
        "practised": list(dict.fromkeys((*kept.practised, *double.practised))),
        "reading_support": double.reading_support
        if kept.reading_support is None
        else kept.reading_support,
        "has_new_feedback": kept.has_new_feedback or double.has_new_feedback,
        # Joining again is no way round the teacher's word.
        "muted": kept.muted or double.muted,
        "distinct": named.distinct,
        "device_code": coded.device_code,
        "device_code_seed": coded.device_code_seed,
        "device_code_until": coded.device_code_until,
    }
