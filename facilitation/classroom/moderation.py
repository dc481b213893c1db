"""All that was typed at a table, for flagging and hiding it after the live feed has moved on."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from facilitation.guards.access import student_view
from facilitation.models import Entry, Student, Table
from facilitation.tables.machine import seating_of
from facilitation.tables.sitters import Names
from facilitation.tables.snapshot import decode
from facilitation.tables.telling import tell
from facilitation.values.log import WITHHELD


def typed_page(request: HttpRequest, table: Table) -> HttpResponse:
    """For the teacher: this game and the group's others in the round, newest first."""
    session = table.round.session
    games = table.round.tables.filter(number=table.number).order_by("-pk")
    context = {
        "session": session,
        "table": table,
        "games": [(game, _typed(game)) for game in games],
        "names": Names.of(session.students.all()),
    }
    return render(request, "facilitation/typed.html", context)


@student_view
def messages(request: HttpRequest, student: Student) -> HttpResponse:
    """For a student: the classmates' words that their tables' feeds have shown."""
    names = Names.of(student.session.students.all())
    tables = student.tables.select_related("round").order_by("-pk")
    games = [(table, _shown(table, student, names)) for table in tables]
    context = {"student": student, "games": [game for game in games if game[1]], "names": names}
    return render(request, "facilitation/messages.html", context)


def _typed(table: Table) -> list[Entry]:
    return list(table.entries.exclude(student=None).exclude(text__in=("", WITHHELD)))


def _shown(table: Table, student: Student, names: Names) -> list[Entry]:
    snapshot = decode(table.round.game, table.snapshot)
    # A table plays on without one who has left it, and they read no further than their stay.
    last = table.seq
    for change in table.entries.filter(kind="seating").reverse():
        if student.pk in seating_of(change.line.deed).students:
            break
        if student.pk not in snapshot.seating.students:
            last = change.seq
    return [
        entry
        for entry in _typed(table)
        if entry.seq <= last
        and entry.student_id != student.pk
        and not entry.hidden
        and any(told.words for told in tell(entry.line, snapshot, names))
    ]
