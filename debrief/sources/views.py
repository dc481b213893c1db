"""A teacher's pages: the library, a session's sources, and the teacher's own sources."""

from urllib.parse import urlencode

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from debrief.models.sources import OwnSource
from debrief.sources.forms import OwnSourceForm
from debrief.sources.shelf import Shelf, as_source, discard
from debrief.sources.topics import headings_of
from facilitation.access import session_view, teacher_view
from facilitation.classroom.open_views import game_named
from facilitation.models import Session, Teacher
from facilitation.tables.rounds import start_round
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
        shown = "show" in request.POST
        wanted = request.POST.get("show" if shown else "hide")
        if wanted == "all":
            # An optional source is only ever switched on by itself, once it has been opened.
            shelf.choose((one for one in listed if not (shown and one.optional)), shown=shown)
            return redirect(here)
        chosen = [source for source in sources if source.id == wanted]
        if not chosen:
            return HttpResponseBadRequest(_("There is no such source. Reload the page."))
        shelf.choose(chosen, shown=shown)
        return redirect(f"{here}#{wanted}")
    context = {
        "games": GAMES.values(),
        "game": GAMES[shelf.game],
        "session": shelf.session,
        "mine": shelf.teacher_id == request.user.pk,
        "here": here,
        "headings": headings,
        "heading": heading,
        "listed": listed,
        "shown": [source for source in shelf.shown() if source in listed],
    }
    return render(request, "debrief/sources/library.html", context)


@require_POST
@session_view
def start_reading(request: HttpRequest, session: Session) -> HttpResponse:
    """A Matter of Conscience without role-play: a round that is all debrief."""
    latest = session.rounds.last()
    if not (latest and latest.reading):
        start_round(session, GAMES["amoc"], {}, [])
    return redirect("session", session.pk)


@teacher_view
def add_source(request: HttpRequest, teacher: Teacher, game_id: str) -> HttpResponse:
    return _edit(request, OwnSource(teacher=teacher, game_id=game_named(game_id).id))


@teacher_view
def edit_source(request: HttpRequest, teacher: Teacher, source_id: int) -> HttpResponse:
    return _edit(request, get_object_or_404(teacher.own_sources, pk=source_id))


def _edit(request: HttpRequest, own: OwnSource) -> HttpResponse:
    back = f"{reverse('sources')}?game={own.game_id}"
    if own.pk and "delete" in request.POST:
        discard(own)
        messages.success(request, _("The source has been deleted."))
        return redirect(back)
    form = OwnSourceForm(request.POST if request.method == "POST" else None, instance=own)
    if form.is_valid():
        return redirect(f"{back}#{as_source(form.save()).id}")
    context = {"form": form, "game": GAMES[own.game_id], "back": back}
    return render(request, "debrief/sources/own.html", context)
