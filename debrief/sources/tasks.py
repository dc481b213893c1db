"""What students are asked about sources, on screen and on the worksheet."""

import re
from collections.abc import Sequence

from django.utils.translation import gettext as _

from debrief.declarations.pace import words_in
from debrief.declarations.parts import Reading, Task
from debrief.declarations.source import Source

STYLESHEET = "debrief/sources/sources.css"
#: The labels of a card, and the line that opens its citation.
_LABEL_WORDS = 15


def title(source: Source) -> str:
    return source.title if source.own else _(source.title)


def name(source: Source) -> str:
    return _(source.person) if source.person else title(source)


def mark(source: Source) -> Task | Reading:
    """Tap a line of the short card. A picture without words is only looked at."""
    if source.own:
        lines = re.split(r"(?<=[.?!])\s+|\s*\n\s*", " ".join(source.summary).strip())
    else:
        lines = [_(line) for line in source.plain or source.summary]
    choices, card = _to_mark(source, list(filter(None, lines)), short=True)
    if not choices:
        return card
    return Task(
        f"source-mark-{source.id}",
        _("%(name)s – tap the line that stays with you.") % {"name": name(source)},
        choices=choices,
        lines=0,
        about=source.id,
        kind="line",
        drawing=card,
    )


def annotate(source: Source) -> Task:
    lines = [] if source.own else [_(line) for line in source.summary]
    choices, card = _to_mark(source, lines, short=False)
    return Task(
        f"source-note-{source.id}",
        _(
            "Look closely at “%(title)s”. "
            "Pick the line that strikes you most, and write a note on it."
        )
        % {"title": title(source)},
        hint=_("What does it show? What does it leave out? What would you like to ask?"),
        choices=choices,
        about=source.id,
        kind="line",
        drawing=card,
    )


def _to_mark(source: Source, lines: list[str], *, short: bool) -> tuple[dict[str, str], Reading]:
    """The labels are read again in exports and on the projector, so each says whose words it is."""
    labels = [
        line if source.own else _("%(line)s (our summary)") % {"line": line} for line in lines
    ]
    words = _LABEL_WORDS
    if quoted := source.quotation:
        translated = _(quoted.words)
        both = _("“%(words)s” (translated: %(translation)s)")
        wording = _("“%(words)s”") if translated == quoted.words else both
        labels.insert(0, wording % {"words": quoted.words, "translation": translated})
        words += words_in(quoted.origin, quoted.gloss)
    # By this key, exports and erasure know a label that a teacher typed, which may hold names.
    prefix = "own-" if source.own else ""
    choices = {f"{prefix}{number}": label for number, label in enumerate(labels, 1)}
    keyed = dict(zip(list(choices)[bool(quoted) :], lines, strict=True))
    context = {"source": source, "lines": keyed, "short": short}
    return choices, Reading("debrief/sources/marking.html", context, STYLESHEET, words)


def how_alike(source: Source) -> Task:
    return Task(
        "source-how-alike",
        _("Was your game like what you just read?"),
        readers="teacher",
        choices={"1": _("Not at all"), "2": _("A little"), "3": _("A lot")},
        lines=0,
        about=source.id,
        kind="scale",
    )


def liken(sources: Sequence[Source]) -> Task:
    return Task(
        "source-likeness",
        _("Pick one source. How is it like your game, and where does the likeness end?"),
        choices={source.id: title(source) for source in sources},
    )
