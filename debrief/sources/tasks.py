"""What students are asked about sources, on screen and on the worksheet."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from debrief.declarations.parts import Task
from debrief.declarations.source import Source


def title(source: Source) -> str:
    return source.title if source.own else _(source.title)


def annotate(source: Source) -> Task:
    lines = [] if source.own else [_(line) for line in source.summary]
    if source.quotation:
        words = _(source.quotation.words)
        wording = _("“%(words)s”")
        if words != source.quotation.words:
            wording = _("“%(words)s” (translated)")
        lines.insert(0, wording % {"words": words})
    return Task(
        f"source-note-{source.id}",
        _(
            "Look closely at “%(title)s”. "
            "Pick the line that strikes you most, and write a note on it."
        )
        % {"title": title(source)},
        hint=_("What does it show? What does it leave out? What would you like to ask?"),
        choices={str(number): line for number, line in enumerate(lines, 1)},
        about=source.id,
    )


def liken(sources: Sequence[Source]) -> Task:
    return Task(
        "source-likeness",
        _("Pick one source. How is it like your game, and where does the likeness end?"),
        choices={source.id: title(source) for source in sources},
    )
