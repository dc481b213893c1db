"""Who found shelter, and who did not."""

from collections.abc import Iterator, Sequence

from django.utils.translation import gettext as _

from debrief.declarations.slide import Shown, Slide, galleries


def slides(tables: Sequence[Shown]) -> Iterator[Slide]:
    yield from galleries(
        tables,
        _("Who was sheltered, and who was left"),
        _("There were 39 sanctuaries for 40 counters. Whose fault is it that some are outside?"),
        "conspirators/tables.html",
    )
