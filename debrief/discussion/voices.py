"""In a lesson without play, the quotations that the class has read take the game's place."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from debrief.declarations.slide import Slide
from debrief.sources.reading import select
from debrief.sources.shelf import Shelf
from facilitation.models import Round


def voice_slides(round_: Round) -> Iterator[Slide]:
    shown = Shelf.of(round_.session, round_.game_id).shown()
    for source in select(round_.game_id, shown).open:
        if quotation := source.quotation:
            yield Slide(
                f"voice-{source.id}",
                _(source.title),
                _("Why was this said? Who would have answered back, and how?"),
                "voice.html",
                {"quotation": quotation},
            )
