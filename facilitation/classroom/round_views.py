"""Choosing a round's game, settings and groups, and starting it."""

from collections import defaultdict

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from facilitation.access import done, number_in, session_view
from facilitation.classroom import grouping, starting
from facilitation.classroom.open_views import game_named
from facilitation.classroom.settings_form import SettingsForm
from facilitation.classroom.starting import Planned
from facilitation.models import Session, Student
from facilitation.refusals import Refused
from games.registry import GAMES


@require_POST
@session_view
def start(request: HttpRequest, session: Session) -> HttpResponse:
    """The planned round, with shuffled groups."""
    if planned := Planned.of(session):
        starting.start(session, planned, after=number_in(request.POST, "after"))
    return done()


@session_view
def set_up(request: HttpRequest, session: Session) -> HttpResponse:
    earlier = Planned.of(session) or session.rounds.last()
    game = game_named(request.GET.get("game") or (earlier.game.id if earlier else None))
    planned = Planned(game)
    if earlier and earlier.game is game:
        planned = Planned(game, earlier.settings, earlier.reading)
    posted = request.POST if request.method == "POST" else None
    reading = game.has_reading and ("reading" in posted if posted else planned.reading)
    form = SettingsForm(game, session.owner_id, planned.settings, posted)
    students, last = starting.present(session), starting.last_groups(session)
    way, problem = request.POST.get("groups", "shuffle"), ""
    by_hand = [] if "shuffle" in request.POST else _by_hand(request.POST, students)
    if form.is_valid() and "shuffle" not in request.POST:
        planned = Planned(game, form.settings, reading)
        apart = starting.kept_apart(session)
        try:
            if "later" in request.POST:
                session.change(planned=planned.stored)
            else:
                if way == "hand":
                    _check_apart(grouping.clashes(by_hand, apart), students)
                given = {"hand": by_hand, "keep": grouping.parted(last, apart)}.get(way)
                starting.start(session, planned, given, after=number_in(request.POST, "after"))
            return redirect("session", session.pk)
        except Refused as refused:
            problem = refused.message
    elif form.is_valid():
        planned = Planned(game, form.settings)
    context = {
        "session": session,
        "games": GAMES.values(),
        "game": game,
        "form": form,
        "reading": reading,
        "way": way,
        "can_keep": bool(last),
        "students": {student.pk: student for student in students},
        "groups": starting.make_groups(session, planned, students, by_hand),
        "after": session.rounds.count(),
        "problem": problem,
    }
    return render(request, "facilitation/round.html", context)


def _by_hand(form: QueryDict, students: list[Student]) -> grouping.Groups:
    tables = defaultdict(list)
    for student in students:
        if number := number_in(form, f"table-{student.pk}"):
            tables[number].append(student.pk)
    return [tables[number] for number in sorted(tables)]


def _check_apart(clashes: list[tuple[int, int]], students: list[Student]) -> None:
    if clashes:
        first, second = (student.label for student in students if student.pk in clashes[0])
        message = _("You asked to keep %(first)s and %(second)s apart. Move one of them.")
        raise Refused("apart", message % {"first": first, "second": second})
