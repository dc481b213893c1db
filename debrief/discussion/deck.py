"""All the slides of one round, in order."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from django.db.models import Sum
from django.utils.translation import get_language

from debrief.declarations.registry import DEBRIEFS
from debrief.declarations.slide import Shown, Slide
from debrief.discussion import aloud, letters
from debrief.discussion.agreements import agreement_slides
from debrief.discussion.opinions import hands_slides, opinion_slides
from debrief.discussion.voices import voice_slides
from debrief.models import Answer
from facilitation.models import Round, Table
from facilitation.tables.scene import Scene
from facilitation.tables.sitters import Names
from facilitation.values.modes import Mode

_MOST_KEPT = 16


def deck(round_: Round, *, named: bool = False) -> list[Slide]:
    names = Names.of(round_.session.students.all(), round_.session if named else None)
    tables = [shown for table in round_.tables.all() if (shown := _shown(table, names, named))]
    answers = Answer.objects.for_class().filter(round=round_, spotlighted=True)
    slides = game_slides(round_.game_id, tables)
    if round_.mode == Mode.PAPER:
        slides = [replace(slide, from_paper=slide.needs_play) for slide in slides]
    together = not Mode(round_.mode).needs_joining
    if round_.reading:
        slides = [slide for slide in slides if not slide.needs_play]
    if together:
        slides = list(aloud.around(round_, slides))
    elif round_.reading:
        slides += voice_slides(round_)
    slides += agreement_slides(round_)
    for answer in answers.select_related("student", "round").order_by("pk"):
        author = names[answer.student_id] if named else ""
        slides += letters.slides(spotlight_key(answer.pk), answer, author)
    slides += opinion_slides(round_.session_id)
    return [*slides, *hands_slides(round_.session)] if together else slides


def stamp_of(round_: Round) -> str:
    """Differs whenever the round's slides may."""
    stored = Round.objects.filter(pk=round_.pk).annotate(lines=Sum("tables__seq"))
    return str(stored.order_by("pk").values_list("session__edition", "lines").first())


def kept_deck(round_: Round, *, named: bool = False) -> list[Slide]:
    """The same list for every caller, until something in the session changes."""
    return _kept(round_.pk, named, round_.started_at, stamp_of(round_), get_language())


@lru_cache(_MOST_KEPT)
def _kept(round_id: int, named: bool, *_all_that_it_depends_on: object) -> list[Slide]:
    # Read again, so that nothing in the deck is older than its stamp.
    round_ = Round.objects.select_related("session").filter(pk=round_id).first()
    return deck(round_, named=named) if round_ else []


def game_slides(game_id: str, tables: Sequence[Shown]) -> list[Slide]:
    return list(DEBRIEFS[game_id].slides(tables))


def spotlight_key(answer_id: int) -> str:
    return f"answer-{answer_id}"


def _shown(table: Table, names: Names, named: bool) -> Shown | None:
    # With names off the scene never learns them, so no game's picture can let one slip.
    scene = Scene.of(table, names if named else Names(dict.fromkeys(names, "–")))
    snapshot = scene.snapshot
    if snapshot.lacks_result:
        return None
    players = dict.fromkeys(sitter.who for sitter in scene.seats().values())
    return Shown(
        table.number,
        tuple(snapshot.view(index) for index in range(len(snapshot.states))),
        snapshot.game_over,
        ", ".join(players) if named else "",
        scene,
    )
