"""A group names its members on one device, and sits together."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from django.db import transaction
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _

from facilitation import codes
from facilitation.classroom import arrival, enrolment, seats
from facilitation.classroom.grouping import Groups
from facilitation.models import Session, Student
from facilitation.plumbing import language
from facilitation.plumbing.folding import strict
from facilitation.plumbing.refusals import Refused
from facilitation.plumbing.turns import turn
from facilitation.tables import passing
from facilitation.tables.interventions import reseat
from facilitation.tables.snapshot import decode

MOST_ON_A_DEVICE = 8


def enter(session: Session, names: Sequence[str], token: str) -> tuple[list[Student], str]:
    """The new group and its device's key. Raises `Session.DoesNotExist` if it has closed."""
    with turn(), transaction.atomic():
        session = arrival.still_open(session)
        again = on_device(session, codes.digest(token))
        known = [name for name in names if any(arrival.is_resend(one, name) for one in again)]
        if len(again) == len(known) == len(names):
            return again, token
        token = arrival.unused(token)
        return add(session, names, codes.digest(token)), token


def on_device(session: Session, digest: str) -> list[Student]:
    """With those who wait for the teacher to let them back in."""
    return list(session.students.filter(Q(token=digest) | Q(claim=digest), removed=False))


def add(session: Session, names: Sequence[str], digest: str) -> list[Student]:
    """Everyone who is then on the device. The caller has locked the session.

    A name proves nothing, so one who has joined before only asks the teacher for their seat.
    """
    now, before = timezone.now(), on_device(session, digest)
    taken = {strict(name) for one in before for name in one.listed_as if name}
    names = [name for name in names if strict(name) not in taken]
    if len(before) + len(names) > MOST_ON_A_DEVICE:
        message = _("At most %(most)s students can share one device.")
        raise Refused("too_many", message % {"most": MOST_ON_A_DEVICE})
    for name in names:
        if away := [one for one in arrival.called(session, name) if not one.is_present(now)]:
            away[0].change(claim=digest)
            continue
        enrolment.enrol(
            session,
            enrolment.some_name(session) if session.generated_names else name,
            known_as=(name, ""),
            language=language.current(),
            token=digest,
            held_since=now,
        )
    if len(on_device(session, digest)) > 1:
        session.students.filter(token=digest, took_at=None).update(took_at=now, passed_at=now)
    return on_device(session, digest)


def gathered(groups: Groups, students: Sequence[Student]) -> Groups:
    """Each device's students sit where the first of them does, or else at a table of their own.

    Groups that were made without the devices in mind do not bring two devices to one table.
    """
    devices = defaultdict(list)
    for student in students:
        if student.passes:
            devices[student.token].append(student.pk)
    sharing = {one for together in devices.values() if len(together) > 1 for one in together}
    for together in devices.values():
        at = next((at for at, group in enumerate(groups) if set(group) & set(together)), None)
        first = [] if at is None else groups[at]
        if len(together) == 1 or set(together) <= set(first):
            continue
        groups = [[one for one in group if one not in together] for group in groups]
        if at is None or sharing.intersection(groups[at]):
            groups.append(together)
        else:
            groups[at] = list(dict.fromkeys((*first, *together)))
    return [group for group in groups if group]


def sit_with_group(student: Student) -> None:
    """A latecomer joins the smallest team at the table where their device already is."""
    if student.table_id or not student.passes:
        return
    seated = passing.group_of(student).filter(table__over=False).first()
    if seated is None or (table := seated.table) is None:
        return
    if table.round.game.chooses_parts:
        reseat(table, lambda now: replace(now, observers=(*now.observers, student.pk)))
        return
    held = decode(table.round.game, table.snapshot).seating.seats
    seats.give(table, min(held, key=lambda seat: len(held[seat].students)), student, team=True)
