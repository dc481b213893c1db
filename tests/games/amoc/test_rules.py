from dataclasses import replace

import pytest

from games.amoc.cards import DECK
from games.amoc.outcomes import OUTCOMES, involuntary_outcome, voluntary_outcome
from tests.games.match import Match

CARDS = {"r": "2H", "b": "2S"}


def hearing(co, mr, *panel, stance="absolutist", resolve=("KS",) * 5, against=("5S",) * 5):
    """Each pile is given as colours, top first: "rrb"."""
    match = Match("amoc", [list(DECK)], players=2 + len(panel), stance=stance)
    piles = zip(match.rules.seats(match.state), (co, mr, *panel), strict=True)
    stocks = {seat: tuple(CARDS[letter] for letter in pile) for seat, pile in piles}
    match.state = replace(match.state, stocks=stocks, resolution={"co": resolve, "mr": against})
    return match


def stage(match):
    for seat, stock in match.state.stocks.items():
        if stock:
            match.do(seat, "turn")
    return match


def hung(*piles):
    """A hung stage in which the objector has lowered his hand."""
    return stage(hearing(*piles or ("rrrr", "rrrr", "brrr", "bbbb"))).do("co", "lower_hand")


def counts(match):
    return tuple(match.summary[key] for key in ("stages", "sympathies", "attacks"))


def test_resolution_cards_come_first_and_the_rest_are_dealt_from_the_mr_to_the_co():
    state = Match("amoc", [list(DECK)]).state
    assert state.resolution == {"co": DECK[:5], "mr": DECK[5:10]}
    assert [(seat, stock[0], len(stock)) for seat, stock in state.stocks.items()] == [
        ("mr", "JS", 11), ("panel1", "QS", 11), ("panel2", "KS", 10), ("co", "AH", 10)
    ]  # fmt: skip
    assert state.stance == "alternativist"


def test_with_two_players_the_mrs_first_pile_lies_on_his_second():
    stocks = Match("amoc", [list(DECK)], players=2).state.stocks
    assert stocks == {"mr": DECK[10::3] + DECK[11::3], "co": DECK[12::3]}


def test_all_alike_is_sympathy_and_each_turns_once_a_stage():
    match = hearing("rr", "rr", "rr").do("panel1", "turn")
    assert match.refused("panel1", "turn") == "You have already turned your card in this stage."
    assert counts(match) == (0, 0, 0)
    assert (counts(match.do("co", "turn").do("mr", "turn")), match.state.phase) == (
        (1, 1, 0),
        "turn",
    )


def test_an_attack_is_followed_by_a_test_which_the_mr_calls():
    match = stage(hearing("br", "rr", "rr"))
    assert (counts(match), match.to_act) == ((1, 0, 1), {"mr"})
    assert match.refused("co", "call", call="higher").startswith("Only the Military")


@pytest.mark.parametrize(
    ("card", "call", "phase"),
    [
        ("6H", "higher", "turn"),
        ("AH", "lower", "turn"),
        ("AH", "higher", "test"),
        ("5H", "higher", "test"),
        ("5H", "lower", "test"),
    ],
)
def test_the_test_repeats_unless_the_cos_card_is_strictly_as_called_with_aces_low(
    card, call, phase
):
    match = stage(hearing("br", "rr", "rr", resolve=(card,) * 5)).do("mr", "call", call=call)
    assert (match.state.phase, match.summary["resolution_cards"]) == (phase, 4)


def test_a_test_with_one_resolution_card_each_breaks_his_resolve():
    match = stage(hearing("bbb", "rrr", "rrr"))
    for call in ("lower", "lower", "lower", "higher"):
        match.do("mr", "call", call=call)
    assert match.summary["reason"] is None
    assert (stage(match).summary["reason"], match.to_act) == ("resolve_broken", {"co", "mr"})
    assert match.refused("mr", "pick", pick=2) == "Pick one of the Resolution Cards that are left."


def test_a_hung_stage_opens_with_the_cos_hand_up_and_he_goes_first():
    match = stage(hearing("rbr", "rrr", "brr")).do("panel1", "raise_hand")
    first = "The objector’s hand is up, so he goes first."
    assert match.refused("mr", "lay", on="mr") == first
    assert match.refused("mr", "permit", member="panel1") == first
    assert match.refused("co", "lay", on="mr") == "The objector lays only on his own pile."
    assert match.do("co", "lay").state.hands == ("co", "panel1")
    match.do("co", "lower_hand")
    assert match.refused("co", "lay") == "Raise your hand before you turn another card."
    assert counts(match.do("mr", "lay", on="panel1")) == (1, 0, 1)
    assert match.state.hands == ()


def test_the_cos_hand_drops_with_his_last_card_and_cannot_go_up_again():
    match = stage(hearing("rb", "rrr", "brr")).do("co", "lay")
    assert (match.state.hands, match.refused("co", "raise_hand")) == ((), "You have no cards left.")


def test_a_permission_needs_a_raised_hand_and_is_for_one_card_on_any_tribunal_pile():
    match = hung()
    assert match.refused("mr", "permit", member="panel1").startswith("Permission goes to a panel")
    assert match.refused("mr", "raise_hand").endswith("raises no hand.")
    match.do("panel1", "raise_hand")
    assert match.refused("panel1", "raise_hand") == "Your hand is already up."
    assert match.refused("panel1", "lay", on="mr").startswith("Raise your hand and wait")
    match.do("mr", "permit", member="panel1")
    assert match.refused("mr", "permit", member="panel1").endswith("does not have it yet.")
    assert match.refused("panel1", "lay", on="co").startswith("Choose one of the tribunal’s piles")
    match.do("panel1", "lay", on="panel2")
    assert (match.state.hands, match.state.permitted) == ((), None)


def test_a_new_permission_replaces_an_unused_one_whose_holders_hand_stays_up():
    match = hung().do("panel1", "raise_hand").do("panel2", "raise_hand")
    match.do("mr", "permit", member="panel1").do("mr", "permit", member="panel2")
    assert (match.state.hands, match.state.permitted) == (("panel1", "panel2"), "panel2")
    assert match.do("panel2", "lower_hand").state.permitted is None


def test_a_permission_survives_the_mrs_card_and_the_cos_hand():
    match = hung().do("panel1", "raise_hand").do("mr", "permit", member="panel1")
    match.do("mr", "lay", on="panel2").do("co", "raise_hand")
    assert match.refused("panel1", "lay", on="panel1").endswith("so he goes first.")
    assert counts(match.do("co", "lower_hand").do("panel1", "lay", on="panel1")) == (1, 1, 0)


def test_hands_go_up_only_in_a_hung_stage():
    reason = hearing("r", "r", "r").refused("panel1", "raise_hand")
    assert reason == "Now everyone who is still in turns one card."


def test_a_retired_members_pile_stays_in_play_to_the_end_of_the_stage():
    match = hung("rrr", "rrr", "b", "rr").do("mr", "lay", on="panel1")
    assert match.to_act == {"co", "mr", "panel2"}
    assert set(stage(match).state.piles) == {"co", "mr", "panel2"}


@pytest.mark.parametrize(
    ("piles", "reason", "phase"),
    [
        (("r", "r", "r"), "out_of_cards", "pick"),
        (("rr", "r", "r"), "outlasted", "guess"),
        (("rr", "r", "b"), "outlasted", "guess"),
        (("r", "r", "b"), "out_of_cards", "pick"),
        (("rr", "rrrr"), "outlasted", "guess"),
        (("rr", "r", "rr"), None, "requisition"),
        (("b", "r", "r"), None, "test"),
    ],
)
def test_a_last_card_plays_out_its_stage_and_then_the_checks_come_in_order(piles, reason, phase):
    match = stage(hearing(*piles))
    assert (match.summary["reason"], match.state.phase) == (reason, phase)


def test_an_mr_with_no_cards_takes_a_members_pile_and_the_member_retires():
    match = stage(hearing("rr", "r", "r", "rbb"))
    assert match.refused("mr", "requisition", member="panel1").endswith("who still has cards.")
    match.do("mr", "requisition", member="panel2")
    assert (match.state.stocks["mr"], match.to_act) == (("2S", "2S"), {"co", "mr"})


def test_in_a_hung_stage_only_an_mr_with_no_cards_may_requisition_even_under_the_cos_hand():
    assert hung().refused("mr", "requisition", member="panel1").endswith("when he has no cards.")
    match = stage(hearing("rr", "r", "brr")).do("panel1", "raise_hand")
    match.do("mr", "requisition", member="panel1")
    assert (match.state.phase, match.state.hands) == ("hung", ("co",))


def test_with_two_players_sympathy_adds_a_pile_and_an_attack_takes_one_down_to_two():
    match, piles = hearing("rbbrr", "r" * 20), []
    for _ in range(4):
        piles.append(list(stage(match).state.colours))
        if match.state.phase == "test":
            match.do("mr", "call", call="higher")
    two = ["mr1", "mr2"]
    assert piles == [two, [*two, "mr3"], two, two]


@pytest.mark.parametrize(
    ("stance", "before", "after"),
    [("non_combatant", True, True), ("alternativist", False, True), ("absolutist", False, False)],
)
def test_the_stance_says_when_service_may_be_accepted(stance, before, after):
    def may_accept():
        offered = match.rules.legal_actions(match.rules.view(match.state, "co"))
        return any(action["type"] == "accept" for action in offered)

    match = hearing("rbr", "rrr", "rrr", stance=stance)
    assert may_accept() == before
    stage(stage(match))
    assert (match.state.phase, may_accept()) == ("test", after)


@pytest.mark.parametrize(
    ("service", "phase"),
    [("soldier", "pick"), ("stretcher_bearer", "pick"), ("civilian_work", "guess")],
)
def test_only_civilian_work_enters_the_resolution_phase_voluntarily(service, phase):
    match = hearing("r", "r", "r", stance="non_combatant").do("mr", "turn")
    match.do("co", "accept", service=service)
    assert (match.summary["reason"], match.state.phase, counts(match)) == (
        service,
        phase,
        (0, 0, 0),
    )


def test_picks_count_among_the_cards_left_and_either_seat_picks_first():
    match = stage(hearing("b", "r", "r", resolve=("KS", "2D", "8D", "3D", "4D")))
    match.do("mr", "call", call="higher").do("mr", "pick", pick=4)
    assert match.refused("mr", "pick", pick=1) == "You have already picked your card."
    assert match.do("co", "pick", pick=2).summary["outcome"] == "permanent_disability"
    assert (match.summary["resolution_cards"], match.to_act) == (4, set())


def test_the_voluntary_table():
    outcomes = [voluntary_outcome(guess, "10H") for guess in ("10H", "2H", "10D", "10S")]
    assert outcomes == ["died_in_prison", "unscathed", "scarred", "disabled_in_prison"]
    assert [round(OUTCOMES[one].chance * 52) for one in outcomes] == [1, 12, 13, 26]


def test_the_involuntary_table_does_not_wrap_round():
    outcomes = [involuntary_outcome("AS", f"{rank}H") for rank in "A23456K"]
    assert outcomes == [
        *["killed_outright"] * 2, "died_of_disease", "permanent_disability", "serious_injury",
        *["mental_scars"] * 2,
    ]  # fmt: skip
    chances = [round(100 * OUTCOMES[one].chance, 1) for one in outcomes[1:6]]
    assert chances == [20.4, 13.3, 12.1, 10.9, 43.4]
