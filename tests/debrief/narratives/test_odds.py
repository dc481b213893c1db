from debrief.declarations.registry import SOURCES
from debrief.narratives.odds import DIED_OF_TREATMENT, OBJECTORS, compare


def test_the_cards_odds_are_those_of_the_rules():
    voluntary, involuntary = compare([]).halves
    assert [round(row.outcome.chance * 52) for row in voluntary.rows] == [1, 12, 13, 26]
    assert [round(row.outcome.chance * 1000) for row in involuntary.rows] == [
        204,
        133,
        121,
        109,
        434,
    ]
    assert [round(half.chance_of_death * 100) for half in (voluntary, involuntary)] == [2, 34]


def test_a_class_is_counted_without_its_unfinished_hearings():
    comparison = compare(["killed_outright", None, "mental_scars", "killed_outright", "scarred"])
    assert (comparison.deaths, comparison.hearings) == (2, 4)
    counts = [[row.count for row in half.rows] for half in comparison.halves]
    assert counts == [[0, 0, 1, 0], [2, 0, 0, 0, 1]]


def test_the_records_figures_are_those_of_its_source():
    summary = " ".join(SOURCES["objectors-in-numbers"].summary)
    assert f"More than {OBJECTORS:,} men" in summary
    assert f"at {DIED_OF_TREATMENT} or more" in summary
