"""A teacher's pages: the library, a session's sources, and the teacher's own sources."""

from urllib.parse import urlencode

from django.contrib import messages
from django.db.models import Q
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBadRequest
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from debrief.declarations.registry import DEBRIEFS
from debrief.models.sources import OwnSource
from debrief.sources import pictures
from debrief.sources.forms import DeleteForm, OwnSourceForm, SwitchForm, WidenableSourceForm
from debrief.sources.shelf import Shelf, as_source, discard
from debrief.sources.topics import headings_of
from facilitation.classroom import asking
from facilitation.classroom.open_views import game_named
from facilitation.guards.access import number_in, session_view, teacher_view
from facilitation.models import Session, Teacher
from facilitation.models.session import revise
from facilitation.tables.planned import Planned
from games.registry import GAMES


@teacher_view
def library(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    return _browse(request, Shelf(game_named(request.GET.get("game")).id, teacher.pk))


@session_view
def session_sources(request: HttpRequest, session: Session) -> HttpResponse:
    latest = session.rounds.values_list("game_id", flat=True).last()
    game = game_named(request.GET.get("game") or session.planned.get("game") or latest)
    return _browse(request, Shelf.of(session, game.id))


def _browse(request: HttpRequest, shelf: Shelf) -> HttpResponse:
    sources = shelf.sources()
    headings = headings_of(sources)
    heading = next((one for one in headings if one.id == request.GET.get("topic")), None)
    listed = [source for source in sources if heading is None or heading.covers(source)]
    here = (
        f"{request.path}?{urlencode({'game': shelf.game, 'topic': heading.id if heading else ''})}"
    )
    if request.method == "POST":
        form = SwitchForm(request.POST)
        pressed = form.cleaned_data if form.is_valid() else {}
        shown = bool(pressed.get("show"))
        wanted = pressed.get("show" if shown else "hide")
        if wanted == "all":
            # An optional source is only ever switched on by itself, once it has been opened.
            shelf.choose((one for one in listed if not (shown and one.optional)), shown=shown)
            return redirect(here)
        chosen = [source for source in sources if source.id == wanted]
        if not chosen:
            return HttpResponseBadRequest(_("There is no such source. Reload the page."))
        shelf.choose(chosen, shown=shown)
        return redirect(f"{here}#{wanted}")
    showing = [source for source in shelf.shown() if source in listed]
    context = {
        "games": GAMES.values(),
        "game": GAMES[shelf.game],
        "without_play": DEBRIEFS[shelf.game].without_play,
        "session": shelf.session,
        "mine": shelf.teacher_id == request.user.pk,
        "here": here,
        "headings": headings,
        "heading": heading,
        "listed": listed,
        "shown": showing,
        "picked": showing and showing != [source for source in listed if not source.optional],
    }
    return render(request, "debrief/sources/library.html", context)


@require_POST
@session_view
def start_reading(request: HttpRequest, session: Session) -> HttpResponse:
    """A round that is all debrief, for `?game=` or else the first game that has one."""
    readable = (game for game in GAMES.values() if game.has_reading)
    game = next((one for one in readable if request.GET.get("game", one.id) == one.id), None)
    if game is None:
        raise Http404
    latest = session.rounds.last()
    if latest and latest.reading:
        return redirect("session", session.pk)
    return asking.start_or_ask(request, session, Planned(game, reading=True))


@teacher_view
def add_source(request: HttpRequest, teacher: Teacher, game_id: str) -> HttpResponse:
    """With `?session=` the source is that session's, and so its owner's, whoever typed it."""
    session = _session_asked_for(request, teacher)
    owner_id = session.owner_id if session else teacher.pk
    own = OwnSource(teacher_id=owner_id, session=session, game_id=game_named(game_id).id)
    return _edit(request, own, session)


@teacher_view
def edit_source(request: HttpRequest, teacher: Teacher, source_id: int) -> HttpResponse:
    """`?session=` is the session whose sources to go back to."""
    within_reach = Q(teacher=teacher) | Q(session__in=Session.objects.taught_by(teacher))
    own = get_object_or_404(OwnSource.objects.filter(within_reach), pk=source_id)
    return _edit(request, own, own.session or _session_asked_for(request, teacher))


def _session_asked_for(request: HttpRequest, teacher: Teacher) -> Session | None:
    if "session" not in request.GET:
        return None
    sessions = Session.objects.taught_by(teacher)
    return get_object_or_404(sessions, pk=number_in(request.GET, "session"))


def _edit(request: HttpRequest, own: OwnSource, session: Session | None) -> HttpResponse:
    shelf = reverse("session_sources", args=[session.pk]) if session else reverse("sources")
    back = f"{shelf}?game={own.game_id}"
    posted = request.POST if request.method == "POST" else None
    if own.pk and DeleteForm(posted).is_valid():
        discard(own)
        messages.success(request, _("The source has been deleted."))
        return redirect(back)
    may_widen = own.session_id and own.teacher_id == request.user.pk
    form = (WidenableSourceForm if may_widen else OwnSourceForm)(
        posted, request.FILES or None, instance=own
    )
    if form.is_valid():
        saved = form.save()
        revise(owner=saved.teacher_id)
        return redirect(f"{back}#{as_source(saved).id}")
    context = {
        "form": form,
        "game": GAMES[own.game_id],
        "back": back,
        "source": as_source(own),
        "most_megabytes": pictures.MOST_MEGABYTES,
        "too_heavy": pictures.too_heavy(),
    }
    return render(request, "debrief/sources/own.html", context)
