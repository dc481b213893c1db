"""How long a student has been quiet. Time in which nobody could write does not count."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from django.db.models import F, QuerySet, Value
from django.db.models.functions import Least
from django.utils import timezone

from debrief.models import Reflection
from facilitation.models import Round, Session


def since(round_: Round, reflections: Iterable[Reflection]) -> dict[int, datetime]:
    """By student: their last act in any of the round's debriefs, or their table's last move."""
    moved = dict(round_.tables.values_list("pk", "moved_at"))
    times: dict[int, datetime] = {}
    for one in reflections:
        if one.active_at:
            others = times.get(one.student_id), moved.get(one.student.table_id or 0)
            times[one.student_id] = max([one.active_at, *filter(None, others)])
    return times


def give_back(session: Session, lost: timedelta, **_: object) -> None:
    _running(session).update(active_at=Least(F("active_at") + lost, Value(timezone.now())))


def begin_again(session: Session) -> None:
    _running(session).update(active_at=timezone.now())


def _running(session: Session) -> QuerySet[Reflection]:
    unfinished = Reflection.objects.filter(round=session.rounds.last(), finished_at=None)
    return unfinished.exclude(active_at=None)
