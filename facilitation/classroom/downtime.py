"""Time in which no server ran, killed or asleep, is given back to every clock.

All workers keep up one heartbeat in the database, so a gap in it means that none was running.
"""

from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.utils import timezone

from facilitation.models import Heartbeat, Session, Table
from facilitation.plumbing.prepared import prepared
from facilitation.tables.rounds import lock, resumed

BEAT = timedelta(seconds=2)
#: A shorter silence is a busy server, not one that is down.
GAP = timedelta(seconds=6)


@prepared
def _beats_since(time: datetime) -> QuerySet[Heartbeat]:
    return Heartbeat.objects.filter(at__gt=time)


def beat_is_due(now: datetime) -> bool:
    return not _beats_since(now - BEAT)


@transaction.atomic
def beat() -> None:
    """Of several workers that wake together, only the first to lock the row finds the gap."""
    heartbeats = Heartbeat.objects.select_for_update()
    heartbeat, _ = heartbeats.get_or_create(pk=1, defaults={"at": timezone.now()})
    since, heartbeat.at = heartbeat.at, timezone.now()
    heartbeat.save()
    if heartbeat.at - since > GAP:
        timed = Table.objects.exclude(due_at=None).values("round__session")
        for session in Session.objects.filter(Q(ends_at__gt=since) | Q(pk__in=timed)):
            _give_back(lock(session), since, heartbeat.at)


def _give_back(session: Session, since: datetime, now: datetime) -> None:
    if session.paused_at:
        # Resuming gives back the whole pause.
        return
    lost = now - since
    timed = Table.objects.filter(round__session=session).exclude(due_at=None)
    before = Q(moved_at__lte=since + GAP)
    timed.filter(before).update(deadline=F("deadline") + lost, due_at=F("due_at") + lost)
    # A move that came just ahead of this beat has set its own times, but kept an old limit.
    timed.filter(~before, deadline__lte=now).update(deadline=F("deadline") + lost)
    resumed.send(Session, session=session, lost=lost)
    ends_at = session.ends_at
    session.change(
        ends_at=ends_at + lost if ends_at and ends_at > since else ends_at,
        debrief_at=session.debrief_at and session.debrief_at + lost,
        # Nobody has used the session, so its retention period runs on.
        active_at=session.active_at,
    )
