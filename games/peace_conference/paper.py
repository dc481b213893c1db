"""A conference held on paper: the boxes that its sheet shows at the end."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from games.paper import Blank, Paper, Part, Problem, Report
from games.peace_conference.pieces import GRIDS, Boxes
from games.peace_conference.state import Conference, Sheet, View, ways_won
from games.words import N_, Translator

_RESULTS = {
    "won": N_("Peace was made"),
    "lost": N_("It ended in destruction"),
    None: N_("Stopped early"),
}


class ConferenceOnPaper(Paper[Conference]):
    def parts(self, view: View, tr: Translator) -> list[Part]:
        boxes = view.sheet.boxes
        track = Blank("conflict", tr.gettext("Boxes of conflict"), boxes.track)
        grids = tuple(Blank(grid, grid, boxes.of(grid), default=0) for grid in GRIDS)
        return [
            Part(tr.gettext("Conflict"), (track,), tr.gettext("Count the boxes that are marked.")),
            Part(tr.gettext("Boxes of accord"), grids),
        ]

    def problems(self, report: Report, view: View, tr: Translator) -> Iterator[Problem]:
        full = _sheet(view.sheet.boxes, report).full_grids
        # A round marks grids of one size only.
        if ways_won(full) > 1:
            text = tr.gettext(
                "These grids are full: %(grids)s. That makes peace twice, but the game ends with "
                "the first."
            )
            yield Problem(full[-1], text % {"grids": ", ".join(full)})

    def enter(self, state: Conference, report: Report, game_view: Any) -> Conference:
        sheet = _sheet(state.game.sheet.boxes, report)
        return replace(state, game=replace(state.game, sheet=sheet))

    def describe(self, report: Report, view: View, tr: Translator) -> list[str]:
        sheet = _sheet(view.sheet.boxes, report)
        return [
            f"{tr.gettext(_RESULTS[sheet.result])}.",
            tr.gettext("Path to destruction: %(marked)s of %(boxes)s boxes marked.")
            % {"marked": sheet.conflict, "boxes": sheet.boxes.track},
            f"{tr.gettext('Accords')}: {sheet.boxes.tally(sheet.accords)}.",
        ]


def _sheet(boxes: Boxes, report: Report) -> Sheet:
    accords = tuple(report[grid] for grid in GRIDS)
    sheet = Sheet(boxes, conflict=report["conflict"], accords=accords)
    if sheet.conflict == boxes.track:
        return replace(sheet, result="lost")
    return replace(sheet, result="won") if ways_won(sheet.full_grids) else sheet
