"""How near a table is to either end, and what its screen says that a round adds."""

import re

import pytest
from django.template import engines

from games.peace_conference.pieces import GRIDS, LENGTHS, Boxes
from games.peace_conference.state import Sheet, Way
from tests.games.peace_conference.kit import played


def sheet(**marks):
    return Sheet(LENGTHS["short"], accords=tuple(marks.get(grid, 0) for grid in GRIDS))


def test_the_nearest_way_counts_only_as_many_grids_as_must_be_filled():
    assert sheet(AB=1, AC=5, BD=6, CD=4, ABCD=2).nearest_way == Way(("BD", "AC", "CD"), 50)
    assert sheet(AB=10, ABC=7, ACD=1, BCD=3).nearest_way == Way(("ABC", "BCD"), 71)
    assert sheet(AB=10, ABCD=5).nearest_way == Way(("ABCD",), 83)


def test_a_long_path_reads_0_and_100_only_at_its_ends():
    sheets = [Sheet(Boxes(400, 1, 1, 1), conflict=marked) for marked in (0, 1, 399, 400)]
    assert [one.percent_destroyed for one in sheets] == [0, 1, 99, 100]


@pytest.mark.parametrize("length", LENGTHS)
def test_the_meter_that_is_full_tells_the_result(length):
    ends = [played("random", seed, length=length).sheet for seed in range(12)]
    full = {
        (one.result, one.nearest_way.percent == 100, one.percent_destroyed == 100) for one in ends
    }
    assert full - {("lost", True, True)} == {("won", True, False), ("lost", False, True)}


def test_each_card_is_told_what_it_was_part_of():
    outcomes = sheet().after((2, 2, 3, 6)).last.outcomes
    assert outcomes == ("equal sequence", "equal sequence", "sequence", "")


@pytest.mark.parametrize(
    ("own", "shown"),
    [
        ((3,), "2? 3 4? | 3 3?"),
        ((6,), "5? 6 | 6 6?"),
        ((1, 6), "1 2? | 1 1?"),
        ((4, 3), "3 4 | 4 4?"),
        ((2, 2), "1? 2 3? | 2 2"),
    ],
)
def test_a_forecast_supposes_every_card_but_ones_own(own, shown):
    lines = engines["jinja2"].env.get_template("games/peace_conference/lines.html").module
    effects = [
        " ".join(card + "?" * bool(supposed) for supposed, card in re.findall(r"<b(.*?)>(\d)", one))
        for one in lines.forecast(*own).split("pc-effect")[1:]
    ]
    assert " | ".join(effects) == shown
