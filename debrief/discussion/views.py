"""The teacher's remote control, and the slide that the projector fetches."""

from typing import Any

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe
from django_htmx.middleware import HtmxDetails

from debrief.discussion import quiet, wall
from debrief.discussion.arrivals import piles
from debrief.discussion.deck import kept_deck, spotlight_key, stamp_of
from debrief.discussion.forms import ShowForm, SpotlightForm
from debrief.discussion.place import Place
from debrief.models import Answer
from facilitation.guards.access import session_view
from facilitation.models import Round, Session
from facilitation.models.session import revise
from facilitation.plumbing.refusals import Refused


@require_safe
@session_view
def remote(request: HttpRequest, session: Session, number: int | None = None) -> HttpResponse:
    """For round `number`, else the round on the projector, else the latest."""
    number = number or session.projecting.get("round")
    round_ = get_object_or_404(session.rounds, number=number) if number else session.rounds.last()
    return _remote(request, session, round_)


@require_POST
@session_view
def show(request: HttpRequest, session: Session, number: int) -> HttpResponse:
    """Put a slide on the projector. With none named, the join code returns."""
    round_ = get_object_or_404(session.rounds, number=number)
    if key := ShowForm.read(request)["slide"]:
        _project(round_, key, named="names" in request.GET)
    elif session.projecting:
        session.change(projecting={})
        quiet.begin_again(session)
    return _back(request, round_)


@require_POST
@session_view
def spotlight(
    request: HttpRequest, session: Session, number: int, answer_id: int, revision: int
) -> HttpResponse:
    """Add an answer to the slides, for now or for later, or take it out again."""
    round_ = get_object_or_404(session.rounds, number=number)
    form = SpotlightForm.read(request)
    answers = Answer.objects.for_class().filter(round=round_, pk=answer_id)
    # The student may have rewritten or unshared it since the teacher read it.
    if not form["remove"]:
        answers = answers.filter(revision=revision)
    with transaction.atomic():
        revise(pk=session.pk)
        found = answers.update(spotlighted=not form["remove"])
    if not found:
        said = _("That answer has just been changed or is no longer shared.")
        if HtmxDetails(request):
            raise Refused("answer_changed", said)
        messages.warning(request, said)
    elif not (form["remove"] or form["queue"]):
        _project(round_, spotlight_key(answer_id), named=False)
    return wall.drawn(request, session) if form["wall"] else _back(request, round_)


@never_cache
@require_safe
def slide(request: HttpRequest, key: str) -> HttpResponse:
    session = get_object_or_404(Session, projector_key=key)
    projecting = session.projecting
    round_ = get_object_or_404(session.rounds, number=projecting.get("round", 0))
    slides = [] if session.paused_at else kept_deck(round_, named=projecting["names"])
    context = {
        "slide": Place.of(slides, projecting["slide"]).slide,
        "game": round_.game,
        "number": round_.number,
        "paused": session.paused_at,
    }
    return render(request, "debrief/discussion/slide.html", context)


def _project(round_: Round, key: str, *, named: bool) -> None:
    round_.session.change(projecting={"round": round_.number, "slide": key, "names": named})


def _back(request: HttpRequest, round_: Round) -> HttpResponse:
    """A script gets the new controls at once: a second request could meet a gap in the Wi-Fi."""
    if HtmxDetails(request):
        return _remote(request, round_.session, round_)
    return redirect("discussion_round", round_.session_id, round_.number)


def _remote(request: HttpRequest, session: Session, round_: Round | None) -> HttpResponse:
    context: dict[str, Any] = {"session": session, "rounds": session.rounds.all(), "round": round_}
    if round_:
        stamp, slides = stamp_of(round_), kept_deck(round_)
        showing = session.projecting.get("round") == round_.number
        context |= {
            "slides": slides,
            "stamp": stamp,
            "place": Place.of(slides, session.projecting["slide"]) if showing else None,
            "piles": piles(round_),
        }
    template = "controls" if HtmxDetails(request) else "remote"
    return render(request, f"debrief/discussion/{template}.html", context)
