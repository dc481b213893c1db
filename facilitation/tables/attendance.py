"""Who is in the room. A phone that has locked its screen has not left it."""

from collections import Counter
from collections.abc import Iterable
from datetime import timedelta

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from facilitation.models import Session, Student
from facilitation.plumbing.folding import strict
from facilitation.tables.rounds import lock

#: How long after its device went offline a student still gets a seat.
PATIENCE = timedelta(minutes=10)


def expected() -> Q:
    here = Q(is_computer=True) | Q(present_until__gt=timezone.now() - PATIENCE)
    return here & Q(catching_up=False)


@transaction.atomic
def mark_absent(session: Session, students: Iterable[int]) -> None:
    """They get no seat until their device is heard from again."""
    offline = lock(session).students.filter(pk__in=students, present_until__lte=timezone.now())
    if offline.update(present_until=None):
        session.change()


def missing(session: Session, students: Iterable[Student]) -> list[str]:
    """The names on the class list that nobody has taken."""
    if not session.roster:
        return []
    taken = Counter(strict(name) for one in students for name in one.listed_as)
    free = []
    for entry in session.roster:
        taken[strict(entry)] -= 1
        if taken[strict(entry)] < 0:
            free.append(entry)
    return free
