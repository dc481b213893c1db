"""In a lesson without play, the quotations that the class has read take the game's place."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from debrief.declarations.slide import Slide
from debrief.declarations.source import Source
from debrief.sources.reading import select
from debrief.sources.shelf import Shelf
from facilitation.models import Round


def voice_slides(round_: Round) -> Iterator[Slide]:
    shown = Shelf.of(round_.session, round_.game_id).shown()
    return (voice_slide(one) for one in select(round_.game_id, shown).open if one.quotation)


def voice_slide(source: Source) -> Slide:
    return Slide(
        f"voice-{source.id}",
        _(source.title),
        _("Why was this said? Who would have answered back, and how?"),
        "voice.html",
        {"quotation": source.quotation},
    )
