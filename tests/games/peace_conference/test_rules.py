import pytest

from games.peace_conference.pieces import DECK, HANDS, LENGTHS, Boxes
from games.peace_conference.scoring import score
from tests.games.match import Match

#: Every hand holds 1 to 6.
EVEN = [1, 2, 3, 4, 5, 6] * 4


def conference(track=99, pair=9, triple=9, everyone=9):
    boxes = {"track": track, "pair": pair, "triple": triple, "all": everyone}
    return Match("peace_conference", [EVEN, list(DECK)], length="short", boxes=boxes)


def rounds(match, *played):
    for cards in played:
        for hand, card in zip(HANDS, cards, strict=True):
            match.do(hand, "play", card=int(card))
    return match


@pytest.mark.parametrize(
    ("cards", "conflict", "accords"),
    [
        ("1234", 0, "ABCD"),
        ("2356", 0, "AB CD"),
        ("3451", 0, "ABC"),
        ("2236", 1, "AC BC"),
        ("1223", 1, "ABD ACD"),
        ("1122", 2, "AC AD BC BD"),
        ("4441", 3, ""),
        ("5555", 4, ""),
        ("6133", 1, ""),
    ],
)
def test_a_round_marks_its_conflicts_and_its_longest_sequences(cards, conflict, accords):
    scored = score(tuple(map(int, cards)))
    assert (scored.conflict, " ".join(scored.grids)) == (conflict, accords)


def test_the_two_lengths():
    assert {"full": Boxes(100, 22, 16, 15), "short": Boxes(40, 10, 7, 6)} == LENGTHS
    assert Match("peace_conference", [EVEN]).state.sheet.boxes == LENGTHS["full"]


def test_cards_go_down_in_any_order_stay_down_and_are_spent():
    match = conference().do("C", "play", card=3)
    assert match.refused("C", "play", card=4).endswith("a card once down stays down.")
    assert (match.to_act, match.summary["rounds"]) == ({"A", "B", "D"}, 0)
    match.do("A", "play", card=1).do("D", "play", card=4).do("B", "play", card=2)
    assert match.summary["accords"]["ABCD"] == 1
    assert match.refused("A", "play", card=1) == "Hand A holds no 1."


def test_after_six_rounds_the_next_shuffle_is_dealt_in_sixes():
    match = rounds(conference(), *(card * 4 for card in "123456"))
    assert match.state.hands[:2] == ((1, 1, 1, 1, 2, 2), (2, 2, 3, 3, 3, 3))


def test_a_full_grid_takes_no_more_marks():
    assert rounds(conference(pair=1), "1246", "2364").summary["accords"]["AB"] == 1


@pytest.mark.parametrize(
    ("sizes", "played"),
    [
        ({"pair": 1}, ["2356", "1624"]),
        ({"triple": 1}, ["3451", "1345"]),
        ({"everyone": 2}, ["1234", "2345"]),
    ],
)
def test_three_pairs_two_triples_or_the_grid_of_four_win(sizes, played):
    match = conference(**sizes)
    assert [rounds(match, cards).summary["result"] for cards in played] == [None, "won"]
    assert match.to_act == set()


def test_the_last_box_of_the_track_loses_and_no_more_are_marked():
    summary = rounds(conference(track=5), "1111", "2222").summary
    assert (summary["result"], summary["conflict"]) == ("lost", 5)


def test_winning_and_losing_in_one_round_is_losing():
    summary = rounds(conference(track=2, pair=1), "1122").summary
    assert (summary["result"], summary["accords"]["AC"]) == ("lost", 1)


def test_a_game_that_ends_with_a_deal_needs_no_further_shuffle():
    match = Match("peace_conference", [EVEN], boxes={"track": 24, "pair": 1, "triple": 1, "all": 1})
    assert rounds(match, *(card * 4 for card in "123456")).summary["result"] == "lost"
