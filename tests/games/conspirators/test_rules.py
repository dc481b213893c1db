from dataclasses import replace

import pytest

from games.conspirators.board import COLUMNS, DROP_ZONE, SANCTUARIES
from games.conspirators.state import COLOURS, State
from games.conspirators.words import describe
from games.contract.table import Table
from games.words import ENGLISH
from tests.games.conspirators.kit import played
from tests.games.match import Match

BOARD = """
S S . S . S . S S S . S . S . S S
S . . . . . . . . . . . . . . . S
. . . . . . . . . . . . . . . . .
S . . . . . . . . . . . . . . . S
. . . . . . . . . . . . . . . . .
S . . . . . . . . . . . . . . . S
. . . . d d d d d d d d d . . . .
S . . . d d d d d d d d d . . . S
S . . . d d d d d d d d d . . . S
S . . . d d d d d d d d d . . . S
. . . . d d d d d d d d d . . . .
S . . . . . . . . . . . . . . . S
. . . . . . . . . . . . . . . . .
S . . . . . . . . . . . . . . . S
. . . . . . . . . . . . . . . . .
S . . . . . . . . . . . . . . . S
S S . S . S . S . S . S . S . S S
"""


class Few(State):
    """A position in the move phase with only the counters that matter."""

    to_drop = 0


def position(*counters, play_on=False):
    match = Match("conspirators", players=len(counters))
    placed = {seat: tuple(points.split()) for seat, points in zip(COLOURS, counters, strict=False)}
    match.state = Few(placed, play_on, "black")
    return match


def move(match, seat, path):
    return match.do(seat, "move", path=path.split())


def test_the_sanctuaries_and_the_drop_zone_lie_as_drawn():
    marks = dict.fromkeys(SANCTUARIES, "S") | dict.fromkeys(DROP_ZONE, "d")
    rows = (" ".join(marks.get(f"{x}{y}", ".") for x in COLUMNS) for y in range(17, 0, -1))
    assert "\n".join(rows) == BOARD.strip()


@pytest.mark.parametrize("players", [2, 4])
def test_forty_counters_are_dropped_in_turn_before_any_moves(players):
    match = Match("conspirators", players=players)
    assert match.refused("white", "drop", to="I9") == "Black is to move."
    assert match.refused("black", "drop", to="D9").startswith("D9 is outside the drop zone")
    for number, point in enumerate(DROP_ZONE[:40]):
        seat = COLOURS[number % players]
        assert match.refused(seat, "move", path=["E7", "D7"]).startswith("No counter moves until")
        if number:
            assert match.refused(seat, "drop", to="E7") == "There is already a counter on E7."
        match.do(seat, "drop", to=point)
    assert match.refused("black", "drop", to="M11").startswith("All 40 counters are down.")
    assert move(match, "black", "E7 D6").to_act == {"white"}


@pytest.mark.parametrize("path", ["E5 D4", "E5 E7", "E5 E7 G7", "E5 E7 G7 G5", "E5 G5 G7"])
def test_a_counter_steps_or_jumps_any_colour_by_any_route_and_captures_nothing(path):
    match = move(position("E5 E6", "F7 G6 F5"), "black", path)
    assert set(match.state.counters["black"]) == {"E6", path.split()[-1]}
    assert match.state.counters["white"] == ("F7", "G6", "F5")


@pytest.mark.parametrize(
    ("path", "reason"),
    [
        ("E5", "A move names the point where the counter starts, and every landing."),
        ("F5 F4", "You have no counter on F5."),
        ("E5 F5", "There is already a counter on F5."),
        ("E5 C5", "There is no counter on D5 to jump over."),
        ("E5 F3", "From E5 to F3 is neither a step nor a jump."),
        ("E5 E7 E8", "A move is one step or a chain of jumps. The two never mix."),
        ("E5 F6 H6", "A move is one step or a chain of jumps. The two never mix."),
        ("E5 E7 G7 G5 E5", "A counter may not return to E5, where it has stood in this move."),
        ("E5 E7 G7 E7", "A counter may not return to E7, where it has stood in this move."),
        ("E5 e4", "A point is a letter from A to Q and a number from 1 to 17, such as I9."),
    ],
)
def test_a_move_against_the_rules_is_refused(path, reason):
    assert position("E5 E6", "F7 G6 F5").refused("black", "move", path=path.split()) == reason


def test_a_sheltered_counter_may_be_jumped_and_may_move_again():
    match = move(move(position("C1 I9", "D1 J9"), "black", "C1 E1"), "white", "D1 D2")
    assert match.summary["sheltered"] == {"black": 0, "white": 0}


def test_a_player_with_no_move_is_skipped():
    match = position("A2 A3 B1 B2 C1 C3 I9", "A1")
    assert move(match, "black", "I9 I8").to_act == {"black"}
    assert describe(match.events[-1], ENGLISH) == "White cannot move and is skipped."


def test_the_first_to_shelter_every_counter_wins():
    match = move(position("A1 B3", "I9", "J9", "K9"), "black", "B3 A4")
    assert (match.to_act, match.summary["home"]) == (set(), ["black"])


def test_four_play_on_without_the_finished_until_one_remains():
    match = move(position("B3", "I9", "P3", "C16", play_on=True), "black", "B3 A4")
    move(move(move(match, "white", "I9 I8"), "green", "P3 Q4"), "gold", "C16 C15")
    assert match.to_act == {"white"}
    move(move(match, "white", "I8 I7"), "gold", "C15 B15")
    move(move(match, "white", "I7 I6"), "gold", "B15 A16")
    assert (match.to_act, match.summary["home"]) == (set(), ["black", "green", "gold"])


def test_a_stopped_game_ranks_by_counters_sheltered_with_ties_shared():
    state = position("I9 I8", "A1 J9", "A2 K9", "A4 A6", play_on=True).state
    standings = replace(state, home=("gold",)).standings(stopped=True)
    ranks = {row.seat: row.rank for row in standings}
    assert ranks == {"gold": 1, "white": 2, "green": 2, "black": 4}


def test_the_teacher_can_have_the_rest_dropped_at_random_as_ordinary_drops():
    table = Table("conspirators", [1, 2], drop="by_hand")
    table.do("black", "drop", to="I9")
    table.do(None, "scatter", by="teacher")
    assert (len(table.recorded), table.state.to_drop, table.replayed()) == (40, 0, table.state)


@pytest.mark.parametrize("players", [2, 4])
def test_the_computer_races_home_by_jumps_in_about_four_moves_a_counter(players):
    board = played(players).board
    assert len(board.home) == 1
    assert board.moves < 5 * 40
    assert board.longest_chain.jumps >= 2
