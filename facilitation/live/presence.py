"""Who is there. A device counts by being heard from, since a dead socket can look open."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from facilitation.live import database
from facilitation.live.screens import Overlay, Screen
from facilitation.models import Student
from facilitation.models.student import PRESENCE

#: Covers a reload, or the step from the table to the debrief.
GRACE = timedelta(seconds=5)

_news: dict[int, timedelta] = {}


def heard(screen: Screen) -> None:
    if isinstance(screen, Overlay):
        _news[screen.student] = PRESENCE


def left(screen: Screen) -> None:
    if isinstance(screen, Overlay):
        _news[screen.student] = GRACE


async def store() -> None:
    if _news:
        news = _news.copy()
        _news.clear()
        await database.write(_store, news)


@transaction.atomic
def _store(news: dict[int, timedelta]) -> None:
    now = timezone.now()
    for stay in set(news.values()):
        heard = Student.objects.filter(pk__in=[pk for pk in news if news[pk] == stay])
        # A freed device's last word is its socket closing, which must not count as being here.
        students = Student.objects.filter(token__in=heard.exclude(token="").values("token"))
        # Rows that a teacher's change holds are passed over, so that neither waits for the other.
        free = students.select_for_update(skip_locked=True, no_key=True).values("pk")
        Student.objects.filter(pk__in=free).update(present_until=now + stay)
