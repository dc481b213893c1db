"""Choosing a round's game, settings and groups, and starting it."""

from dataclasses import replace

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from facilitation.classroom import asking, grouping, starting
from facilitation.classroom.control_forms import ModeForm, StartForm
from facilitation.classroom.grouping import Groups
from facilitation.classroom.open_views import game_named
from facilitation.classroom.round_forms import GroupsForm
from facilitation.classroom.settings_form import SettingsForm
from facilitation.guards.access import done, session_view
from facilitation.models import Session, Student
from facilitation.plumbing.refusals import Refused
from facilitation.tables import attendance, rounds
from facilitation.tables.planned import Planned
from facilitation.values.modes import Mode
from games.registry import GAMES


@require_POST
@session_view
@transaction.atomic
def start(request: HttpRequest, session: Session) -> HttpResponse:
    """The planned round, with its saved groups or shuffled ones. A second tap finds none."""
    form = StartForm.read(request)
    if planned := Planned.of(rounds.lock(session)):
        after, mode = form["after"], form["mode"] or Mode.OWN
        starting.start(session, planned, after=after, end_games=not form["ask"], mode=mode)
    return done()


@require_POST
@session_view
def choose_mode(request: HttpRequest, session: Session) -> HttpResponse:
    rounds.set_mode(session, _mode(request, session))
    return done()


@session_view
def set_up(request: HttpRequest, session: Session) -> HttpResponse:
    planned = _offered(session, request.GET.get("game"))
    if request.method != "POST":
        options = SettingsForm(planned.game, session.owner_id, planned.settings)
        return _page(request, session, planned, options)
    options = SettingsForm(planned.game, session.owner_id, planned.settings, request.POST)
    form = GroupsForm(session.students.filter(removed=False), request.POST)
    planned = Planned(planned.game, planned.settings, planned.game.has_reading and form.is_reading)
    problem = ""
    if options.is_valid():
        planned = replace(planned, settings=options.settings)
        try:
            if form.pressed("later"):
                return _keep(request, session, planned, form)
            if not form.pressed("shuffle"):
                return _start(request, session, planned, form)
        except Refused as refused:
            problem = refused.message
    return _page(request, session, planned, options, form, problem)


def _offered(session: Session, game_id: str | None) -> Planned:
    """What was planned, or else played last. Saved groups outlast a change of game."""
    last = session.rounds.last()
    earlier = Planned.of(session) or (Planned.like(last) if last else None)
    game = game_named(game_id or (earlier.game.id if earlier else None))
    if earlier and earlier.game is game:
        return earlier
    return replace(earlier, game=game, settings={}, reading=False) if earlier else Planned(game)


def _groups(session: Session, planned: Planned, form: GroupsForm) -> Groups:
    if planned.reading or form.way == "shuffle":
        return []
    if form.way == "keep":
        return grouping.parted(starting.last_groups(session), starting.kept_apart(session))
    starting.check_apart(form.by_hand, form.students, session)
    return form.by_hand


def _keep(
    request: HttpRequest, session: Session, planned: Planned, form: GroupsForm
) -> HttpResponse:
    planned = replace(planned, groups=_groups(session, planned, form), keep=form.way == "keep")
    if form.way == "hand":
        # Whoever is only offline gets a seat after all, if they are back by the start.
        attendance.mark_absent(session, form.left_out)
        online = [one.pk for one in starting.present(session) if one.pk in form.left_out]
        planned = replace(planned, left_out=online)
    rounds.set_mode(session, _mode(request, session))
    session.change(planned=planned.stored)
    messages.success(request, _("Saved for the next round."))
    return redirect("session", session.pk)


def _start(
    request: HttpRequest, session: Session, planned: Planned, form: GroupsForm
) -> HttpResponse:
    groups, students = _groups(session, planned, form), None
    if form.way == "hand":
        students = form.seated(starting.present(session))
        attendance.mark_absent(session, form.left_out)
    return asking.start_or_ask(request, session, planned, groups, students, can_wait=True)


def _mode(request: HttpRequest, session: Session) -> Mode:
    return Mode(ModeForm.read(request)["mode"] or session.mode)


def _way(planned: Planned) -> str:
    return "hand" if planned.groups else "keep" if planned.keep else "shuffle"


def _page(
    request: HttpRequest,
    session: Session,
    planned: Planned,
    options: SettingsForm,
    form: GroupsForm | None = None,
    problem: str = "",
) -> HttpResponse:
    members, present = list(session.students.filter(removed=False)), starting.present(session)
    seated: list[Student]
    if form:
        seated, given = form.seated(present), [] if form.pressed("shuffle") else form.by_hand
    else:
        given = starting.saved_groups(session, planned)
        saved = {student for group in given for student in group}
        wanted = saved | {one.pk for one in present if one.pk not in planned.left_out}
        seated = [one for one in members if one.pk in wanted]
    now = timezone.now()
    context = {
        "session": session,
        "games": GAMES.values(),
        "game": planned.game,
        "form": options,
        "mode": _mode(request, session),
        "reading": planned.reading,
        "way": form.way if form else _way(planned),
        "can_keep": planned.keep or bool(starting.last_groups(session)),
        "students": {student.pk: student for student in members},
        "present": present,
        "offline": [student for student in members if not student.is_present(now)],
        "groups": starting.make_groups(session, planned, seated, given),
        "left_out": [student.pk for student in members if student not in seated],
        "after": session.rounds.count(),
        "problem": problem,
    }
    return render(request, "facilitation/round.html", context)
