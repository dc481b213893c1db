"""The clock that stops the games in time for the debrief."""

from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Exists, OuterRef
from django.utils import timezone
from django.utils.translation import gettext as _

from facilitation.models import Round, Session
from facilitation.plumbing.refusals import Refused
from facilitation.tables import rounds
from games.registry import GAMES

MOST_MINUTES = 240


def wind(session: Session, minutes: int, debrief_minutes: int) -> None:
    if not debrief_minutes < minutes <= MOST_MINUTES:
        message = _("The lesson must be longer than its debrief, and at most %(most)s minutes.")
        raise Refused("clock", message % {"most": MOST_MINUTES})
    ends_at = (session.paused_at or timezone.now()) + timedelta(minutes=minutes)
    debrief_at = ends_at - timedelta(minutes=debrief_minutes)
    session.change(ends_at=ends_at, debrief_at=debrief_at, debrief_minutes=debrief_minutes)


def due(now: datetime | None = None) -> list[Session]:
    ringing = Session.objects.filter(debrief_at__lte=now or timezone.now(), paused_at=None)
    unplayable = Round.objects.filter(session=OuterRef("pk")).exclude(game_id__in=GAMES)
    return list(ringing.exclude(Exists(unplayable)).order_by())


@transaction.atomic
def ring(seen: Session) -> None:
    session = rounds.lock(seen)
    if session.debrief_at == seen.debrief_at and not session.paused_at:
        rounds.call_to_debrief(session)
