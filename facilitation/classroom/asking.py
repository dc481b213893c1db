"""Starting a round from a page: the teacher is asked before it ends anybody's game."""

from collections.abc import Collection

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from facilitation.classroom import starting
from facilitation.classroom.control_forms import StartForm
from facilitation.classroom.grouping import Groups
from facilitation.models import Session, Student, Table
from facilitation.plumbing.refusals import Refused
from facilitation.tables import rounds
from facilitation.tables.planned import Planned
from facilitation.tables.snapshot import decode


def start_or_ask(
    request: HttpRequest,
    session: Session,
    planned: Planned,
    given: Groups | None = None,
    students: Collection[Student] | None = None,
    *,
    can_wait: bool = False,
) -> HttpResponse:
    """With `can_wait`, the question also offers to send the form again with "later"."""
    form = StartForm.read(request)
    after, ask, mode = form["after"], form["ask"], form["mode"]
    try:
        starting.start(
            session, planned, given, after=after, students=students, end_games=not ask, mode=mode
        )
    except Refused as refused:
        if refused.code != "running":
            raise
        return _question(request, session, planned, can_wait=can_wait)
    return redirect("session", session.pk)


def _question(
    request: HttpRequest, session: Session, planned: Planned, *, can_wait: bool
) -> HttpResponse:
    tables = rounds.unfinished(session)
    talking = sum(map(_is_talking, tables))
    sent = request.POST.copy()
    for name in ("ask", "after", "csrfmiddlewaretoken"):
        sent.pop(name, None)
    context = {
        "session": session,
        "planned": planned,
        "playing": len(tables) - talking,
        "talking": talking,
        "sent": sent.items(),
        "after": session.rounds.count(),
        "can_wait": can_wait,
    }
    return render(request, "facilitation/end_games.html", context)


def _is_talking(table: Table) -> bool:
    try:
        return decode(table.round.game, table.snapshot).game_over
    except ValueError:
        # A table that cannot be read must not stand in the way of the next round.
        return False
