import tomllib
from dataclasses import replace
from pathlib import Path

import pytest

from games.war_game.scenario import DECKS, DEFAULT, SEATS
from games.war_game.scenario_format import read_scenario
from tests.games.match import Match

LANDS = ("north", "east", "south", "west")


def dealt(*figures, green=5, blue=5, **card):
    """Four territories with (green, blue) figures, and only one kind of card."""
    figures = (*figures, *[(0, 0)] * (4 - len(figures)))
    scenario = {
        "territories": [
            {"id": land, "green": ours, "blue": theirs}
            for land, (ours, theirs) in zip(LANDS, figures, strict=True)
        ],
        "cards": [{"id": "card", "deck": "domestic", "green": green, "blue": blue, **card}],
    }
    match = Match("war_game", [["card"] * green, [], ["card"] * blue, []], scenario=scenario)
    for seat in SEATS * 5:
        match.do(seat, "draw", deck="domestic")
    return match


def attack(match, *targets, seat="green", **more):
    return match.do(seat, "attack", card="card", targets=list(targets), **more)


def figures(match):
    return [(land["green"], land["blue"]) for land in match.summary["figures"].values()]


def column(match, key):
    return list(match.summary[key].values())


def test_the_standard_scenario_is_the_example_file_and_keeps_the_published_totals():
    text = (Path(__file__).parent / "scenario.toml").read_text(encoding="utf-8")
    assert read_scenario(tomllib.loads(text)) == DEFAULT
    assert (len(DEFAULT.territories), DEFAULT.figures.green, DEFAULT.figures.blue) == (7, 35, 40)
    assert [len(DEFAULT.deck(seat, deck)) for seat in SEATS for deck in DECKS] == [10, 10, 15, 5]


def test_both_draw_five_from_the_top_in_any_order_and_then_green_starts():
    match = Match("war_game", [DEFAULT.deck(seat, deck) for seat in SEATS for deck in DECKS])
    for deck in ("foreign", "domestic", "domestic", "domestic", "domestic"):
        match.do("green", "draw", deck=deck)
    assert match.state.cards["green"].hand == ("shelling", *["skirmish"] * 3, "raid")
    assert match.refused("green", "draw", deck="foreign").startswith("You draw only at the start")
    assert match.refused("green", "rebuild", card="raid") == "Blue must draw first."
    for _ in range(5):
        match.do("blue", "draw", deck="foreign")
    assert match.refused("blue", "rebuild", card="shelling") == "It is Green’s turn."
    assert match.refused("green", "rebuild", card="ambush") == "That card is not in your hand."


def test_flags_start_with_the_majority_and_a_tie_has_none():
    assert column(dealt((2, 1), (1, 2), (3, 3)), "flags") == ["green", "blue", None, None]


def test_removed_figures_of_both_colours_go_into_the_lake_and_leave_one_chip():
    match = attack(dealt((3, 4), removes=2, loses=1), "north")
    assert (figures(match)[0], match.summary["red_lake"]) == ((2, 2), {"green": 1, "blue": 2})
    assert column(match, "chips") == [1, 0, 0, 0]


def test_too_few_opposing_figures_is_no_obstacle_and_no_removal_leaves_no_chip():
    match = attack(dealt((0, 1), removes=3, reach=2), "north", "east")
    assert (match.summary["red_lake"]["blue"], column(match, "chips")) == (1, [1, 0, 0, 0])


@pytest.mark.parametrize("card", [{"needs": 3}, {"loses": 3}])
def test_own_figures_that_a_card_needs_or_loses_must_be_there(card):
    match = dealt((2, 1), (3, 1), **card)
    reason = match.refused("green", "attack", card="card", targets=["north"])
    assert reason == "card needs 3 of your figures in north."
    assert attack(match, "east").summary["turns"] == 1


def test_figures_move_first_so_arrivals_can_be_lost_and_the_flag_they_left_changes():
    match = attack(
        dealt((0, 2), (0, 0), (0, 0), (3, 1), moves=3, removes=1, loses=1),
        "north",
        **{"from": "west"},
    )
    assert figures(match) == [(2, 1), (0, 0), (0, 0), (0, 1)]
    assert column(match, "flags") == ["green", None, None, "blue"]
    assert column(match, "chips") == [1, 0, 0, 0]


@pytest.mark.parametrize(
    ("card", "fields", "reason"),
    [
        ({"moves": 2}, {}, "card moves figures: say where they come from."),
        ({"moves": 2}, {"from": "south"}, "south does not border north."),
        ({"moves": 2}, {"from": "north"}, "north does not border north."),
        ({"moves": 2}, {"from": "east"}, "card moves 2 of your figures, and east has fewer."),
        ({"moves": 1, "needs": 3}, {"from": "east"}, "card needs 3 of your figures in north."),
        ({}, {"from": "east"}, "card moves no figures."),
        ({}, {"targets": []}, "card needs at least one target, and can have at most 1."),
        (
            {},
            {"targets": ["north", "east"]},
            "card needs at least one target, and can have at most 1.",
        ),
        (
            {"reach": 2},
            {"targets": ["east", "east"]},
            "A card cannot hit the same territory twice.",
        ),
        ({}, {"targets": ["mars"]}, "There is no such territory on this map."),
    ],
)
def test_an_attack_that_the_card_does_not_allow_is_refused(card, fields, reason):
    match = dealt((2, 1), (1, 1), (5, 0), **card)
    assert (
        match.refused("green", "attack", **{"card": "card", "targets": ["north"]} | fields)
        == reason
    )


def test_a_tie_even_of_nobody_leaves_the_flag():
    match = attack(dealt((1, 3), (0, 2), (2, 3), removes=2, reach=3), "north", "east", "south")
    assert column(match, "flags") == ["blue", "blue", "green", None]


def test_the_last_chip_goes_to_the_target_named_first():
    match = dealt((0, 1), (0, 1), removes=1, reach=2)
    *lands, west = match.state.board
    match.state = replace(match.state, board=(*lands, replace(west, chips=49)))
    assert column(attack(match, "east", "north"), "chips") == [0, 1, 0, 49]


def test_the_attacked_side_must_draw_unless_its_decks_are_empty():
    match = attack(dealt(blue=6), "north")
    assert match.refused("blue", "rebuild", card="card") == "Blue must draw first."
    assert match.refused("blue", "draw", deck="foreign") == "That deck is empty."
    attack(match.do("blue", "draw", deck="domestic"), "north", seat="blue")
    assert match.do("green", "rebuild", card="card").summary["turns"] == 3


def test_rebuilding_takes_one_chip_or_none_and_brings_nobody_back():
    match = attack(dealt((0, 2), removes=1), "north")
    reason = match.refused("blue", "rebuild", card="card", territory="east")
    assert reason == "east has no destruction chip to take away."
    assert match.do("blue", "rebuild", card="card", territory=None).summary["chips"]["north"] == 1
    match.do("green", "rebuild", card="card", territory="north")
    assert (match.summary["chips"]["north"], figures(match)[0]) == (0, (0, 1))


def test_the_game_ends_with_empty_hands_whatever_is_left_in_the_decks():
    match = dealt(green=9, blue=9)
    for seat in SEATS * 5:
        match.do(seat, "rebuild", card="card")
    assert (match.to_act, match.summary["turns"]) == (set(), 10)


def test_a_player_with_no_cards_is_skipped_until_an_attack_makes_them_draw():
    match = dealt(green=9, blue=9)
    for _ in range(2):
        attack(match, "north").do("blue", "draw", deck="domestic").do(
            "blue", "rebuild", card="card"
        )
    for seat in (*SEATS * 3, "blue"):
        match.do(seat, "rebuild", card="card")
    attack(match, "north", seat="blue")
    assert match.to_act == {"green"}
    match.do("green", "draw", deck="domestic").do("green", "rebuild", card="card")
    assert (match.to_act, match.summary["turns"]) == (set(), 13)
