"""The cards' odds, a class's results and the historical record, ready to be drawn."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from games.amoc.outcomes import OUTCOMES, Outcome
from games.words import N_

DEATHS = ("died_in_prison", "killed_outright", "died_of_disease")

#: From the source "objectors-in-numbers". Its other counts also stay under 1 in 100.
DIED_OF_TREATMENT = 73
OBJECTORS = 16_000

#: Each line repeats a shipped source. Nobody has counted most of these fates among objectors.
RECORD = {
    "died_in_prison": N_("73 or more objectors died of their treatment, out of over 16,000."),
    "unscathed": N_(
        "No figure here. About 4,000 objectors came under the committee for civilian work."
    ),
    "scarred": N_("No figure here. About 6,000 objectors were imprisoned."),
    "disabled_in_prison": N_("No figure here. Some objectors were left with lasting illness."),
    "killed_outright": N_("All armies: 8.5 to 10 million soldiers died, two in three in battle."),
    "died_of_disease": N_("All armies: disease caused many of the other deaths."),
    "permanent_disability": N_("British servicemen: about 2 million had some disability."),
    "serious_injury": N_("All armies: 20 to 23 million soldiers were wounded."),
    "mental_scars": N_("British Army: about 80,000 cases of shell shock were recognised."),
}


@dataclass(frozen=True)
class Row:
    outcome: Outcome
    count: int

    @property
    def record(self) -> str:
        return RECORD[self.outcome.id]


@dataclass(frozen=True)
class Half:
    """One of the two Resolution tables. Its chances add up to 1."""

    voluntary: bool
    rows: tuple[Row, ...]

    @property
    def hearings(self) -> int:
        return sum(row.count for row in self.rows)

    @property
    def chance_of_death(self) -> float:
        return sum(row.outcome.chance for row in self.rows if row.outcome.id in DEATHS)


@dataclass(frozen=True)
class Comparison:
    halves: tuple[Half, ...]
    hearings: int
    deaths: int
    record: float = DIED_OF_TREATMENT / OBJECTORS


def compare(outcomes: Iterable[str | None]) -> Comparison:
    """`outcomes` has an entry for each hearing: None for one that did not reach its end."""
    counts = Counter(outcome for outcome in outcomes if outcome)
    rows = [Row(outcome, counts[outcome.id]) for outcome in OUTCOMES.values()]
    halves = tuple(
        Half(voluntary, tuple(row for row in rows if row.outcome.voluntary == voluntary))
        for voluntary in (True, False)
    )
    return Comparison(halves, counts.total(), sum(counts[death] for death in DEATHS))
