from dataclasses import replace
from random import Random

import pytest

from games.contract.table import Table
from tests.games.war_game.kit import played


def answers(style, provocations, seed):
    """What Blue's computer does after each of Green's turns: A for attack, r for rebuild."""
    table = Table("war_game", [1], seed=seed, style=style)
    for move in table.moves():
        turns = len(table.state.history)
        if turns == 2 * len(provocations):
            break
        if move.seat == "green" and table.view("green").may_play:
            mood = "always" if provocations[turns // 2] == "A" else "never"
            move.action.clear()
            move.action.update(table.step.computer_move(table.view("green"), mood, Random(0)))
    return "".join("A" if turn.kind == "attack" else "r" for turn in table.state.history[1::2])


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("style", "expected"),
    [("never", "rrrrr"), ("always", "AAAAA"), ("retaliates", "rAAAA"), ("forgives", "rArrA")],
)
def test_each_temperament_answers_as_it_is_named(style, expected, seed):
    assert answers(style, "rArrA", seed) == expected


def test_two_sides_that_only_retaliate_never_fight():
    view = played("retaliates", "forgives")
    assert (len(view.history), view.lake.total) == (10, 0)


def test_a_computer_that_never_attacks_mends_what_it_can():
    view = played("always", "never")
    mended = [turn for turn in view.history if turn.seat == "blue" and turn.targets]
    assert len(mended) >= len(view.attacks) == 5


def test_an_attacker_with_no_playable_card_rebuilds():
    table = Table("war_game", [])
    for _ in range(2):
        table.apply(table.next_move())
    cards = table.state.cards | {"green": replace(table.state.cards["green"], hand=("raid",))}
    board = tuple(replace(land, green=2) for land in table.state.board)
    table.state = replace(table.state, cards=cards, board=board)
    action = table.step.computer_move(table.view("green"), "always", Random(0))
    assert action == {"type": "rebuild", "card": "raid", "territory": None}
