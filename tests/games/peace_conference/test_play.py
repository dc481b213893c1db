from random import Random

import pytest

from games.contract.table import Table
from games.peace_conference.computer import choose
from games.rules import Refusal
from games.words import ENGLISH
from tests.games.peace_conference.kit import played


def after_a_deal(group, **settings):
    table = Table("peace_conference", group, **settings)
    for _ in range(24):
        table.apply(table.next_move())
    return table


@pytest.mark.parametrize(
    ("group", "dummies", "holders"),
    [
        ([1], "students", [(1,), (), (), ()]),
        ([1, 2], "students", [(1,), (2,), (1,), (2,)]),
        ([1, 2, 3], "students", [(1,), (2,), (3,), (1,)]),
        ([1, 2, 3], "computer", [(1,), (2,), (3,), ()]),
    ],
)
def test_spare_hands_go_to_the_students_or_the_computer(group, dummies, holders):
    seats = Table("peace_conference", group, dummies=dummies).seating.seats
    assert [holder.players for holder in seats.values()] == holders


def test_talk_is_open_only_between_deals_before_the_new_hands_are_shown():
    table = after_a_deal([1, 2])
    assert (table.step.chat_closed(table.state, ENGLISH), table.view("A").hands) == (None, {})
    with pytest.raises(Refusal, match="talking"):
        table.do("A", "play", card=table.state.game.hands[0][0])
    table.do("A", "ready", student=1)
    assert table.step.waiting_for(table.state) == {"B", "D"}
    table.do("B", "ready", student=2)
    assert table.step.chat_closed(table.state, ENGLISH).startswith("No talking")
    assert (len(table.view("A").hands["A"].cards), len(table.recorded)) == (6, 24)


def test_the_clock_ends_the_talk_and_a_student_cannot():
    table = after_a_deal([1, 2], talk=45)
    limit = table.step.time_limit(table.state)
    assert (limit.seconds, limit.action) == (45, {"type": "deal"})
    with pytest.raises(Refusal, match="talking"):
        table.do("A", "deal", student=1)
    table.do(None, "deal", by="clock")
    assert not table.view().talking


def test_with_no_time_to_talk_the_next_deal_begins_at_once():
    assert not after_a_deal([1, 2], talk=0).view().talking


def test_the_convention_plays_the_card_that_is_due_or_one_not_needed_later():
    assert choose("C", (1, 2, 3, 4, 5, 6), "convention", Random(0)) == 3
    # In the fourth round B is due to play 5, then 6, then 1.
    assert {choose("B", (1, 6, 6), "convention", Random(seed)) for seed in range(9)} == {6}


def test_the_convention_wins_where_chance_mostly_fails():
    def wins(style):
        return sum(played(style, seed).sheet.result == "won" for seed in range(30))

    assert wins("convention") == 30
    assert wins("random") < 18
