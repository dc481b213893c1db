"""A hearing held on paper: who was heard, what he asked for, and what became of him."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from games.amoc import names
from games.amoc.hearing import Hearing, HearingView
from games.amoc.outcomes import OUTCOMES
from games.amoc.roles import ROLES
from games.amoc.state import SERVICES, VOLUNTARY_REASONS
from games.paper import Blank, Paper, Part, Problem, Report
from games.words import N_, Translator

_STOPPED = "stopped"
_ENDINGS = {**names.REASONS, _STOPPED: N_("The hearing was stopped before its end.")}
_FATES = {key: outcome.fate for key, outcome in OUTCOMES.items()} | {
    _STOPPED: N_("No card decided his fate.")
}


class HearingOnPaper(Paper[Hearing]):
    picture = "paper.html"

    def parts(self, view: HearingView, tr: Translator) -> list[Part]:
        def worded(labels: Mapping[str, str]) -> dict[str, str]:
            return {key: tr.gettext(label) for key, label in labels.items()}

        men = {key: role.name for key, role in ROLES.items()}
        blanks = (
            Blank("man", tr.gettext("Whose role card did you use?"), choices=men),
            Blank(
                "stance", tr.gettext("The objector’s stance"), choices=worded(names.STANCE_NAMES)
            ),
            Blank("reason", tr.gettext("How did the hearing end?"), choices=worded(_ENDINGS)),
            Blank("outcome", tr.gettext("What became of him?"), choices=worded(_FATES)),
        )
        return [Part(tr.gettext("Record of the hearing"), blanks)]

    def problems(self, report: Report, view: HearingView, tr: Translator) -> Iterator[Problem]:
        reason, outcome = report["reason"], OUTCOMES.get(report["outcome"])
        if report["stance"] == "absolutist" and reason in SERVICES:
            yield Problem("reason", tr.gettext("An absolutist never accepts service."))
        if outcome and reason == _STOPPED:
            text = tr.gettext("A hearing that was stopped never reached the Resolution Phase.")
            yield Problem("outcome", text)
        elif outcome and outcome.voluntary != (reason in VOLUNTARY_REASONS):
            text = tr.gettext(
                "After that ending he entered the Resolution Phase involuntarily. "
                "This fate is on the other table."
            )
            if not outcome.voluntary:
                text = tr.gettext(
                    "After that ending he entered the Resolution Phase voluntarily. "
                    "This fate is on the other table."
                )
            yield Problem("outcome", text)

    def enter(self, state: Hearing, report: Report, game_view: Any) -> Hearing:
        reason, outcome = (
            None if report[name] == _STOPPED else report[name] for name in ("reason", "outcome")
        )
        cards = replace(
            state.cards,
            stance=report["stance"],
            reason=reason,
            outcome=outcome,
            phase="over" if outcome else "turn",
        )
        return replace(
            state, cards=cards, role_id=report["man"], cast=True, stance_taken=True, on_paper=True
        )

    def describe(self, report: Report, view: HearingView, tr: Translator) -> list[str]:
        stance = tr.gettext(names.STANCE_NAMES[report["stance"]])
        return [
            f"{ROLES[report['man']].name} ({stance}).",
            tr.gettext(_ENDINGS[report["reason"]]),
            tr.gettext(_FATES[report["outcome"]]),
        ]
