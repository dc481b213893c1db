"""A round on paper: its tables, and the page on which a teacher or a table enters a result."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from facilitation.classroom import paper_tables
from facilitation.classroom.result_form import ResultForm
from facilitation.guards.access import done, session_view, student_view, table_view
from facilitation.models import Session, Student, Table
from facilitation.plumbing.forms import Posted, Words
from facilitation.plumbing.refusals import Refused
from facilitation.tables import passing
from facilitation.tables.snapshot import decode


class _Count(Posted):
    count = forms.IntegerField(min_value=1, max_value=paper_tables.MOST_TABLES)


class _Place(Posted):
    table = forms.IntegerField()
    seat = Words()


@require_POST
@session_view
def set_count(request: HttpRequest, session: Session) -> HttpResponse:
    if not (round_ := paper_tables.paper_round(session)):
        raise Refused("over")
    if (count := _Count.read(request)["count"]) is None:
        message = _("A round on paper has from 1 to %(most)s tables.")
        raise Refused("count", message % {"most": paper_tables.MOST_TABLES})
    paper_tables.set_count(round_, count)
    return done()


@table_view
def result(request: HttpRequest, table: Table) -> HttpResponse:
    """With "next" it goes on to the next table that has no result."""
    if (form := _form(request, table)) is None:
        return redirect("watch", table.pk)
    session = table.round.session
    later = table.round.tables.filter(number__gt=table.number)
    game = table.round.game
    following = next((one for one in later if decode(game, one.snapshot).lacks_result), None)
    if not _saved(form, table):
        return _page(request, "teacher", table, form, session=session, following=following)
    messages.success(request, _("Table %(number)s is saved.") % {"number": table.number})
    if following and "next" in request.POST:
        return redirect("paper_result", following.pk)
    return redirect("session", session.pk)


@student_view
def own_result(request: HttpRequest, student: Student, table_id: int) -> HttpResponse:
    table = get_object_or_404(student.tables, pk=table_id)
    form = _form(request, table) if student.table == table else None
    if form is None or _saved(form, table, student):
        return redirect("play")
    return _page(request, "student", table, form, student=student)


@student_view
def find_table(request: HttpRequest, student: Student) -> HttpResponse:
    if student.catching_up or not (round_ := paper_tables.paper_round(student.session)):
        return redirect("play")
    game, place, problem = round_.game, _Place.read(request), ""
    tables = {table: decode(game, table.snapshot).seating.seats for table in round_.tables.all()}
    for table, seats in tables.items():
        if table.pk == place["table"]:
            seat = place["seat"] if place["seat"] in seats and not game.chooses_parts else None
            try:
                paper_tables.sit(passing.group_of(student), table, seat)
                return redirect("play")
            except Refused as refused:
                problem = refused.message
    context = {"student": student, "game": game, "tables": tables, "problem": problem}
    return render(request, "facilitation/paper/find_table.html", context)


def _form(request: HttpRequest, table: Table) -> ResultForm | None:
    snapshot = decode(table.round.game, table.snapshot)
    if snapshot.paper is None or not snapshot.game.play.paper:
        return None
    return ResultForm(snapshot, request.POST if request.method == "POST" else None)


def _saved(form: ResultForm, table: Table, student: Student | None = None) -> bool:
    if not form.is_valid():
        return False
    try:
        paper_tables.enter(table, form.cleaned_data, student)
    except Refused as refused:
        form.add_error(None, refused.message)
    return not form.errors


def _page(
    request: HttpRequest, reader: str, table: Table, form: ResultForm, **context: Any
) -> HttpResponse:
    context |= {"frame": f"facilitation/{reader}.html", "table": table, "form": form}
    return render(request, "facilitation/paper/result.html", context)
