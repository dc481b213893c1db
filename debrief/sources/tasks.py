"""What students are asked about sources, on screen and on the worksheet."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from debrief.reflection.parts import Task
from debrief.sources.facts import Source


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


def compare_accounts(source: Source) -> list[Task]:
    return [
        Task(
            "source-accounts-differ",
            _(
                "Where do the two accounts of Percy Hall agree, "
                "and where can they not both be true?"
            ),
            about=source.id,
        ),
        Task(
            "source-accounts-trust",
            _("Which account do you trust more, and why? What evidence would settle it?"),
            hint=_("Think about what each writer could know, and what each wanted."),
            choices={
                "newspaper": _("The objectors’ newspaper"),
                "minister": _("The Home Secretary"),
                "unsure": _("I cannot tell"),
            },
            about=source.id,
        ),
    ]
