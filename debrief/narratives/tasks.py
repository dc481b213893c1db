"""What students are asked about a hearing and the record."""

from django.utils.translation import gettext as _

from debrief.declarations.parts import Reading, Task
from debrief.declarations.source import Source


def alike(source: Source, pair: Reading) -> Task:
    return Task(
        "history-alike",
        _("What is alike? What is different?"),
        about=source.id,
        drawing=pair,
        starters=(_("Both of them …"), _("But in real life …"), _("I did not expect …")),
    )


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
        hint=_("Use at least one detail from the sources."),
        choices={"ending": _("An ending"), "letter": _("A letter")},
        lines=8,
    )


def letter() -> Task:
    return Task(
        "history-letter",
        _("Write to one of the people you read about. What would you tell them, or ask?"),
        hint=_("Use one thing that you read."),
        lines=8,
        starters=(_("I read that you …"), _("I want to ask you …")),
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
            _("Which account do you trust more, and why?"),
            hint=_("What could each one know? What did each one want?"),
            choices={
                "newspaper": _("The objectors’ newspaper"),
                "minister": _("The Home Secretary"),
                "unsure": _("I cannot tell"),
            },
            about=source.id,
            starters=(_("I trust this one more because …"), _("To be sure, I would need …")),
        ),
    ]
