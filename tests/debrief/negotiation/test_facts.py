from dataclasses import replace

import pytest

from debrief.negotiation.chart import Chart
from debrief.negotiation.facts import Facts
from games.war_game.scenario import Tally
from tests.games.war_game.kit import played

WAR = played("never", "never", turns=1)


def facts(turns):
    """One letter a turn: G or B attacks, g or b rebuilds, and Green passes with p."""
    history = tuple(
        replace(
            WAR.history[0],
            number=number,
            seat="green" if letter in "Ggp" else "blue",
            kind="attack" if letter.isupper() else "rebuild",
            targets=() if letter == "p" else ("somewhere",),
        )
        for number, letter in enumerate(turns, 1)
    )
    return Facts(WAR.scenario, WAR.board, history)


@pytest.mark.parametrize(
    ("turns", "struck", "stopped"),
    [
        ("", None, None),
        ("gbgb", None, None),
        ("GBGB", 1, None),
        ("gBGbGbg", 2, 4),
        ("GbgbGb", 1, None),
        ("GBgBgb", 1, 3),
    ],
)
def test_stopping_is_rebuilding_after_ones_last_attack(turns, struck, stopped):
    found = (facts(turns).first_strike, facts(turns).first_stop)
    assert [turn and turn.number for turn in found] == [struck, stopped]


def test_turns_are_counted_by_side_and_kind():
    counted = facts("GbGBgb")
    assert (counted.attacks, counted.rebuilds) == (Tally(green=2, blue=1), Tally(green=1, blue=2))


def test_a_pass_is_not_a_turn_spent_rebuilding():
    assert facts("pbgbp").rebuilds == Tally(green=1, blue=2)


def test_the_chart_steps_up_in_the_turn_that_filled_the_lake():
    first, second, third = facts("gBg").history
    lake = Tally(green=2)
    chart = Chart((first, replace(second, lake=lake), replace(third, lake=lake)), WAR.flags, 7)
    assert chart.lake("green", 100) == "M24 0H204.0V-40H294"
    assert chart.flags("blue", 70) == "M24 -40H294"
