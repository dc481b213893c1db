"""What a table settled on its worksheet. Left open, the negotiation is held on the screen."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from debrief.negotiation import log, wording
from debrief.negotiation.facts import Facts
from debrief.negotiation.position import Position
from debrief.negotiation.state import Proposal, State
from games.paper import Blank, Paper, Part, Problem, Report
from games.war_game.scenario import GREEN, SEATS
from games.words import Translator

_OPEN, _DISAGREED = "open", "disagreed"
_VERDICTS = {"-".join(sides): dict(zip(SEATS, sides, strict=True)) for sides in wording.HEADLINES}
#: Nobody is known to have proposed a statement from paper, so it counts as no proposal.
_UNNUMBERED = 0


class TalksOnPaper(Paper[State]):
    def parts(self, view: Any, tr: Translator) -> list[Part]:
        verdicts = {
            _OPEN: tr.gettext("Not settled on paper"),
            **{key: wording.headline(verdict, tr) for key, verdict in _VERDICTS.items()},
            _DISAGREED: tr.gettext(wording.ENDINGS[_DISAGREED]),
        }
        criteria = {key: tr.gettext(label) for key, label in wording.CRITERION_LABELS.items()}
        blanks = (
            Blank("verdict", tr.gettext("Joint statement"), choices=verdicts, default=_OPEN),
            Blank("criteria", tr.gettext("What do you judge by?"), choices=criteria, several=True),
        )
        return [Part(tr.gettext("Who won?"), blanks)]

    def problems(self, report: Report, view: Any, tr: Translator) -> Iterator[Problem]:
        if report["verdict"] in _VERDICTS and not report["criteria"]:
            yield Problem("criteria", tr.gettext(log.REFUSALS["no_criteria"]))

    def enter(self, state: State, report: Report, game_view: Any) -> State:
        state = replace(state, facts=Facts(game_view.scenario, game_view.board, ()))
        if report["verdict"] == _OPEN and not _was_on_paper(state):
            return state
        state = replace(state, standing=None, last_words={}, ending=None, by_class=None)
        if verdict := _VERDICTS.get(report["verdict"]):
            signed = Proposal(_UNNUMBERED, GREEN, Position(verdict, tuple(report["criteria"])))
            return replace(state, standing=signed, ending="agreed")
        return state if report["verdict"] == _OPEN else replace(state, ending="disagreed")

    def describe(self, report: Report, view: Any, tr: Translator) -> list[str]:
        if verdict := _VERDICTS.get(report["verdict"]):
            criteria = wording.criteria_text(report["criteria"], tr)
            return [
                f"{tr.gettext(log.OPENINGS['agreed'])} {wording.headline(verdict, tr)}",
                tr.gettext("Judged by: %(criteria)s.") % {"criteria": criteria},
            ]
        return [] if report["verdict"] == _OPEN else [tr.gettext(log.OPENINGS[_DISAGREED])]


def _was_on_paper(state: State) -> bool:
    """Talks on the screen end with a numbered proposal, or with two last words."""
    if state.ending == "agreed":
        return state.standing is not None and state.standing.number == _UNNUMBERED
    return state.ending == "disagreed" and not state.last_words
