"""What students are asked about a hearing and the record."""

from django.utils.translation import gettext as _

from debrief.declarations.parts import Task
from debrief.declarations.source import Source


def differ() -> Task:
    return Task(
        "history-differ",
        _(
            "Where do the game and the historical record differ? "
            "Why might the game be made that way?"
        ),
        hint=_("Think about who died, who ran the hearing, and what decided a man’s fate."),
    )


def own_ending() -> Task:
    return Task(
        "history-ending",
        _("Write your own ending for the objector in your game, or a letter to him or from him."),
        hint=_("Use at least one detail from a real source."),
        choices={"ending": _("An ending"), "letter": _("A letter")},
        lines=8,
    )


def letter() -> Task:
    return Task(
        "history-letter",
        _("Write a letter to one of the people in the sources. What would you tell them, or ask?"),
        hint=_("Use at least one detail from a real source."),
        lines=8,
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
