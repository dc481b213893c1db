"""Learning a game: a student's guided practice, and the teacher's slides."""

from django import forms
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from facilitation.classroom.open_views import game_named
from facilitation.guards.access import done, session_view, student_view
from facilitation.models import Session, Student
from facilitation.plumbing.drawing import draw, uncut
from facilitation.plumbing.refusals import Refused
from facilitation.tables import passing, practice, rounds
from facilitation.tables.snapshot import decode
from games.practice import LEARNER


class _SlideForm(forms.Form):
    #: From 1. With 0 the slides end.
    page = forms.IntegerField(min_value=0)


@require_http_methods(["GET", "HEAD", "POST"])
@student_view
def practise(request: HttpRequest, student: Student, game_id: str) -> HttpResponse:
    """A POST says that the practice is done, which is all that is ever stored of it."""
    game = game_named(game_id)
    if game.practice is None:
        return redirect("play")
    if request.method == "POST":
        # A group that shares a device practises together.
        for one in passing.group_of(student):
            if game.id not in one.practised:
                one.change(practised=[*one.practised, game.id])
        return done()
    table = student.table
    if table and not decode(table.round.game, table.snapshot).over:
        return redirect("play")
    context = {"student": student, "game": game, "count": len(practice.seen(game))}
    return render(request, "facilitation/practice/page.html", context)


@require_safe
@student_view
def beat(request: HttpRequest, student: Student, game_id: str, number: int) -> HttpResponse:
    game = game_named(game_id)
    positions = practice.seen(game)
    if number >= len(positions):
        return redirect("play")
    position = positions[number]
    mine = position.seating.seats_of(LEARNER)
    screen = draw(
        "facilitation/practice/beat.html",
        student=student,
        game=game,
        mine=mine,
        board=practice.scene_at(game, position, student.label).board(mine, LEARNER, live=True),
        orders=practice.orders(position),
        number=number,
        count=len(positions),
    )
    return HttpResponse(uncut(screen))


@require_POST
@session_view
def show_slide(request: HttpRequest, session: Session) -> HttpResponse:
    form = _SlideForm(request.POST)
    if not form.is_valid():
        raise Refused("malformed")
    page = form.cleaned_data["page"]
    with transaction.atomic():
        session = rounds.lock(session)
        if not page:
            if practice.projected(session):
                session.change(projecting={})
            return done()
        round_ = session.rounds.last()
        game = practice.coming_game(session, round_)
        # A tap that arrives after Start must not cover the tables.
        if not game or not game.slides or (round_ and not round_.debriefing):
            raise Refused("no_slides", _("The slides are for a game that has not begun yet."))
        session.change(projecting={"rules": game.id, "page": min(page, len(game.slides))})
    return done()
