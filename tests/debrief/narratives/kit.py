"""Ended hearings, made to order."""

from dataclasses import replace
from itertools import product

from games.amoc.hearing import HearingView
from games.amoc.outcomes import OUTCOMES
from games.amoc.state import SERVICES, STANCES, VOLUNTARY_REASONS, Stage, View

UNCHOSEN = ("outlasted", "out_of_cards", "resolve_broken")

#: Every stance, reason and outcome that the rules can reach together.
ENDINGS = [
    (stance, reason, outcome.id)
    for stance, reason, outcome in product(STANCES, UNCHOSEN + SERVICES, OUTCOMES.values())
    if outcome.voluntary == (reason in VOLUNTARY_REASONS)
    and not (stance == "absolutist" and reason in SERVICES)
]


def hearing(stance, reason=None, outcome=None, stages=("sympathy", "attack"), role="edwin"):
    cards = View(players=4, stance=stance or "alternativist", seat=None, counts={})
    return HearingView(
        phase="over",
        cards=replace(cards, reason=reason, outcome=outcome, stages=tuple(map(Stage, stages))),
        role_id=role,
        stance=stance,
        spoken=False,
        opening=None,
        exchanges=(),
        speaker=None,
        questions=(),
        parts=(),
        chosen=None,
        must_choose=False,
        undecided=0,
    )
