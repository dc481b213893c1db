"""The large board, at which the teacher enters a table's moves."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from facilitation.classroom import teams
from facilitation.classroom.control_forms import TextForm
from facilitation.guards.access import done, table_view
from facilitation.live.board import Board
from facilitation.live.pages import screen_page
from facilitation.models import Table
from facilitation.plumbing import language
from facilitation.tables import undo
from facilitation.tables.snapshot import decode
from games.rules import Seat


@table_view
def board(
    request: HttpRequest, table: Table, seat: Seat | None = None, seq: int = 0
) -> HttpResponse:
    if later := Table.objects.filter(follows=table).first():
        return redirect("board", later.pk)
    teacher = request.user.pk or 0
    screen = Board(table.round.session_id, language.current(), teacher, table.pk, seat, seq)
    return screen_page(request, "facilitation/board.html", screen, table=table, seat=seat, seq=seq)


@require_POST
@table_view
def take_back(request: HttpRequest, table: Table, seq: int) -> HttpResponse:
    undo.take_back(table, seq)
    return done(_("The move was taken back."))


@require_POST
@table_view
def name_teams(request: HttpRequest, table: Table) -> HttpResponse:
    seated = decode(table.round.game, table.snapshot).seating.teams
    forms = {team: TextForm(request.POST, str(team)) for team in seated}
    sent = {team: form.cleaned_data["text"] for team, form in forms.items() if form.sent("text")}
    teams.rename(table.round.session, sent)
    return done()
