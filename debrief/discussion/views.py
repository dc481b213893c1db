"""The teacher's remote control, and the slide that the projector fetches."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from debrief.discussion.deck import deck, spotlight_key
from debrief.models import Answer
from facilitation.guards.access import session_view
from facilitation.models import Round, Session


class _Remote(forms.Form):
    slide = forms.CharField(max_length=40)


@require_safe
@session_view
def remote(request: HttpRequest, session: Session, number: int | None = None) -> HttpResponse:
    """For round `number`, else the round on the projector, else the latest."""
    rounds = list(session.rounds.all())
    number = number or session.projecting.get("round") or len(rounds)
    context: dict[str, Any] = {"session": session, "rounds": rounds}
    if number:
        round_ = get_object_or_404(session.rounds, number=number)
        slides = deck(round_)
        showing = (
            session.projecting.get("slide") if session.projecting.get("round") == number else ""
        )
        answers = Answer.objects.for_class().filter(round=round_).select_related("student")
        context |= {
            "round": round_,
            "slides": slides,
            "place": next((at for at, slide in enumerate(slides) if slide.key == showing), None),
            "answers": answers.order_by("position", "key", "pk"),
        }
    return render(request, "debrief/discussion/remote.html", context)


@require_POST
@session_view
def show(request: HttpRequest, session: Session, number: int) -> HttpResponse:
    """Put a slide on the projector. With none named, the join code returns."""
    round_ = get_object_or_404(session.rounds, number=number)
    if (form := _Remote(request.POST)).is_valid():
        _project(round_, form.cleaned_data["slide"], named="names" in request.GET)
    else:
        session.change(projecting={})
    return redirect("discussion_round", session.pk, number)


@require_POST
@session_view
def spotlight(
    request: HttpRequest, session: Session, number: int, answer_id: int, revision: int
) -> HttpResponse:
    """Add an answer to the slides and show it, or take it out again."""
    round_ = get_object_or_404(session.rounds, number=number)
    answers = Answer.objects.for_class().filter(round=round_, pk=answer_id)
    wanted = "remove" not in request.POST
    # The student may have rewritten or unshared it since the teacher read it.
    if wanted:
        answers = answers.filter(revision=revision)
    if not answers.update(spotlighted=wanted):
        messages.warning(request, _("That answer has just been changed or is no longer shared."))
    elif wanted:
        _project(round_, spotlight_key(answer_id), named=False)
    return redirect("discussion_round", session.pk, number)


@never_cache
@require_safe
def slide(request: HttpRequest, key: str) -> HttpResponse:
    """Drawn afresh each time, so that an answer leaves the wall when its author unshares it."""
    session = get_object_or_404(Session, projector_key=key)
    projecting = session.projecting
    round_ = get_object_or_404(session.rounds, number=projecting.get("round", 0))
    slides = deck(round_, named=projecting["names"])
    shown = next((slide for slide in slides if slide.key == projecting["slide"]), None)
    return render(request, "debrief/discussion/slide.html", {"slide": shown, "game": round_.game})


def _project(round_: Round, key: str, *, named: bool) -> None:
    round_.session.change(projecting={"round": round_.number, "slide": key, "names": named})
