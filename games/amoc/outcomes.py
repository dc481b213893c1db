"""The two tables of the Resolution Phase."""

from collections import Counter
from dataclasses import dataclass
from itertools import permutations, product

from games.amoc.cards import DECK, colour, value
from games.words import N_


def voluntary_outcome(guess: str, card: str) -> str:
    if guess == card:
        return "died_in_prison"
    if guess[-1] == card[-1]:
        return "unscathed"
    return "scarred" if colour(guess) == colour(card) else "disabled_in_prison"


def involuntary_outcome(one: str, other: str) -> str:
    gap = abs(value(one) - value(other))
    if gap <= 1:
        return "killed_outright"
    return {2: "died_of_disease", 3: "permanent_disability", 4: "serious_injury"}.get(
        gap, "mental_scars"
    )


_GUESSES = Counter(voluntary_outcome(*pair) for pair in product(DECK, DECK))
_PAIRS = Counter(involuntary_outcome(*pair) for pair in permutations(DECK, 2))


@dataclass(frozen=True)
class Outcome:
    """A row of a Resolution table. `when` is what the cards must show, `fate` what it means."""

    id: str
    voluntary: bool
    when: str
    fate: str

    @property
    def chance(self) -> float:
        """The blind chance within this outcome's own table, from 0 to 1."""
        counts = _GUESSES if self.voluntary else _PAIRS
        return counts[self.id] / counts.total()


OUTCOMES = {
    outcome.id: outcome
    for outcome in (
        Outcome(
            "died_in_prison",
            True,
            N_("Value and suit"),
            N_("He dies of injuries received in prison."),
        ),
        Outcome(
            "unscathed",
            True,
            N_("The suit, not the value"),
            N_("He comes through the war unharmed."),
        ),
        Outcome(
            "scarred",
            True,
            N_("Only the colour"),
            N_("He is marked for life by what he went through."),
        ),
        Outcome(
            "disabled_in_prison",
            True,
            N_("The wrong colour"),
            N_("He is disabled in body or mind by prison or war work."),
        ),
        Outcome("killed_outright", False, N_("0 or 1 apart"), N_("He is killed.")),
        Outcome(
            "died_of_disease",
            False,
            N_("2 apart"),
            N_("He dies of disease or another non-military cause."),
        ),
        Outcome(
            "permanent_disability",
            False,
            N_("3 apart"),
            N_("He is disabled for good, in action or in internment."),
        ),
        Outcome("serious_injury", False, N_("4 apart"), N_("He is badly wounded.")),
        Outcome(
            "mental_scars",
            False,
            N_("5 or more apart"),
            N_("He is left with lasting mental scars."),
        ),
    )
}
