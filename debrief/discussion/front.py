"""Pages for a room with one computer, whose screen the class sees: the slides, and the hands."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from debrief.discussion.deck import kept_deck
from debrief.discussion.opinions import ASKING_HANDS, COUNTED_HANDS
from debrief.discussion.place import Place
from debrief.models.hands import WORDS_LENGTH
from debrief.reflection import hands, opinion
from facilitation.guards.access import session_view
from facilitation.models import Round, Session
from facilitation.plumbing import typed
from facilitation.plumbing.forms import Posted, Words
from facilitation.plumbing.refusals import Refused
from facilitation.tables import rounds

MOST_HANDS = 999


class _CountForm(Posted):
    hands = forms.IntegerField(min_value=0, max_value=MOST_HANDS, required=False)


class _StatementForm(Posted):
    words = Words()


def _counts(request: HttpRequest) -> list[int]:
    sent = [_CountForm(request.POST, str(value)) for value in opinion.SCALE]
    if any(form.errors for form in sent):
        raise Refused("not_a_count", _("Give each number of hands as a whole number, up to 999."))
    counts = [form.cleaned_data["hands"] or 0 for form in sent]
    if not any(counts):
        raise Refused("no_hands", _("Count the hands first."))
    return counts


@require_POST
@session_view
def begin(request: HttpRequest, session: Session, number: int) -> HttpResponse:
    """From the board's last move to the first slide."""
    round_ = get_object_or_404(session.rounds, number=number)
    if round_ == session.rounds.last() and not rounds.unfinished(session):
        rounds.call_to_debrief(session)
    return redirect("class_slides", session.pk, number)


@require_safe
@session_view
def slides(request: HttpRequest, session: Session, number: int) -> HttpResponse:
    round_ = get_object_or_404(session.rounds, number=number)
    every = kept_deck(round_)
    place = Place.of(every, request.GET.get("slide", ""))
    if place.slide is None and every:
        place = Place.of(every, every[0].key)
    context = {
        "session": session,
        "round": round_,
        "game": round_.game,
        "number": number,
        "slides": every,
        "place": place,
        "slide": place.slide,
        "transcript": _transcript(round_),
    }
    if place.slide and place.slide.key == ASKING_HANDS:
        return _hands_page(request, session, "after", context)
    return render(request, "debrief/discussion/front.html", context)


def _transcript(round_: Round) -> str:
    match list(round_.tables.all()):
        case [only]:
            return reverse("transcript", args=[only.pk])
    return reverse("review", args=[round_.session_id])


@session_view
def first_hands(request: HttpRequest, session: Session) -> HttpResponse:
    round_ = session.rounds.last()
    table = (
        round_.tables.filter(over=False).first() if round_ and round_.mode == "projector" else None
    )
    onward = reverse("board", args=[table.pk]) if table else reverse("session", args=[session.pk])
    if request.method != "POST":
        return _hands_page(request, session, "before", {"session": session, "onward": onward})
    hands.record(session, before=_counts(request))
    return redirect(onward)


@require_POST
@session_view
def last_hands(request: HttpRequest, session: Session, number: int) -> HttpResponse:
    get_object_or_404(session.rounds, number=number)
    words = typed.one_line(_StatementForm.read(request)["words"], WORDS_LENGTH)
    hands.record(session, after=_counts(request), words=words)
    return redirect(f"{reverse('class_slides', args=[session.pk, number])}?slide={COUNTED_HANDS}")


def _hands_page(
    request: HttpRequest, session: Session, when: str, context: dict[str, object]
) -> HttpResponse:
    held = hands.held_by(session)
    asked = {
        "when": when,
        "statement": opinion.worded(held.statement),
        "scale": opinion.SCALE,
        "counts": getattr(held, when),
        "words": held.words,
        "most_words": WORDS_LENGTH,
    }
    return render(request, "debrief/discussion/hands.html", context | asked)
