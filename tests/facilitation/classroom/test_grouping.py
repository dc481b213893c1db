from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from facilitation.classroom import grouping
from games.registry import GAMES

VARIANTS = [
    ("war_game", {}),
    *(("amoc", {"table_size": size}) for size in range(1, 9)),
    ("peace_conference", {"dummies": "students"}),
    ("peace_conference", {"dummies": "computer"}),
    ("conspirators", {"players": "2"}),
    ("conspirators", {"players": "4"}),
]


@pytest.mark.parametrize(("game_id", "chosen"), VARIANTS)
def test_every_class_from_1_to_120_is_seated_in_even_groups(game_id, chosen):
    game = GAMES[game_id]
    options = game.default_settings() | chosen
    for size in range(1, 121):
        sizes = game.table_sizes(size, options)
        groups = grouping.shuffled(range(size), sizes, set(), Random(size))
        seatings = [game.seat(group, options) for group in groups]
        assert sorted(one for seating in seatings for one in seating.students) == list(range(size))
        assert all(
            holder.students or holder.computer for one in seatings for holder in one.seats.values()
        )
        assert max(sizes) - min(sizes) <= 1
        assert min(sizes) > 1 or 1 in (size, chosen.get("table_size"))


@given(st.sampled_from(VARIANTS), st.integers(1, 120), st.data())
@settings(derandomize=True, deadline=None, database=None)
def test_students_who_are_kept_apart_never_share_a_table(variant, size, data):
    game = GAMES[variant[0]]
    student = st.integers(0, size - 1)
    pairs = data.draw(st.lists(st.tuples(student, student), max_size=30))
    apart = {pair for a, b in pairs if a != b for pair in ((a, b), (b, a))}
    sizes = game.table_sizes(size, game.default_settings() | variant[1])
    groups = grouping.shuffled(range(size), sizes, apart, Random(size))
    assert sorted(one for group in groups for one in group) == list(range(size))
    assert not any(a in group and b in group for a, b in apart for group in groups)
    assert all(groups)


def test_a_swap_is_tried_before_anyone_plays_alone():
    assert grouping.parted([[1, 2], [3, 4]], {(1, 2), (2, 1)}) == [[3, 2], [1, 4]]
    assert grouping.parted([[1, 2]], {(1, 2), (2, 1)}) == [[2], [1]]
