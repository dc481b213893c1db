"""The class's hearings against the cards' odds and the record."""

from collections.abc import Iterator, Sequence

from django.utils.translation import gettext as _

from debrief.declarations.slide import Shown, Slide
from debrief.narratives.odds import compare

STYLESHEET = "debrief/discussion/amoc.css"


def slides(tables: Sequence[Shown]) -> Iterator[Slide]:
    context = {"comparison": compare(table.views[0].cards.outcome for table in tables)}
    yield Slide(
        "outcomes",
        _("What became of our objectors"),
        _("How much of each man’s fate was his choice, and how much was luck?"),
        "amoc/outcomes.html",
        context,
        STYLESHEET,
    )
    yield Slide(
        "deaths",
        _("The game and the record"),
        _("Where does the game differ from history? Why might a designer do that?"),
        "amoc/deaths.html",
        context,
        STYLESHEET,
    )
    yield _drawing(
        "timeline",
        _("Britain, 1914 to 1919"),
        _("What changed in 1916? What would you have done then?"),
    )
    yield _drawing(
        "claim",
        _("If a man said no"),
        _("Where on this path does the man choose, and where do others choose for him?"),
    )


def _drawing(key: str, title: str, question: str) -> Slide:
    context = {"drawing": f"debrief/narratives/{key}.html"}
    return Slide(key, title, question, "amoc/drawing.html", context, STYLESHEET, needs_play=False)
