from itertools import product

import pytest

from debrief.negotiation.computer import TEMPERAMENTS
from debrief.negotiation.position import OUTCOMES
from tests.debrief.negotiation.kit import BLUE_WON, GREEN_WON, Talks
from tests.games.war_game.kit import GAME, played

ONE_SIDED = played("always", "never")


def test_every_way_of_playing_has_a_way_of_negotiating():
    assert set(TEMPERAMENTS) == set(GAME.styles)


@pytest.mark.parametrize(("green", "blue"), list(product(TEMPERAMENTS, repeat=2)))
@pytest.mark.parametrize("turns", [0, 1, 7, None])
def test_two_computers_reach_an_end_whoever_speaks_first(green, blue, turns):
    war = played(green, blue, turns=turns)
    for order in (1, -1):
        talks = Talks(war)
        for seat, style in [("green", green), ("blue", blue)][::order] * 5:
            talks.computer(seat, style)
        assert talks.view().ending in ("agreed", "disagreed")
        assert all(talks.log)


@pytest.mark.parametrize(
    ("seat", "style", "sides", "reason"),
    [
        ("green", "always", ("won", "lost"), "more_flags"),
        ("blue", "always", ("neither", "neither"), "still_standing"),
        ("blue", "never", ("lost", "lost"), "lake_filled"),
        ("blue", "retaliates", ("lost", "neither"), "you_began"),
        ("green", "retaliates", ("lost", "neither"), "i_began"),
    ],
)
def test_temperaments_judge_the_same_war_differently(seat, style, sides, reason):
    talks = Talks(ONE_SIDED)
    talks.computer(seat, style)
    answer = talks.view(seat).answers[seat]
    assert (answer.sides, answer.reason, answer.words) == (sides, reason, "")


def test_it_argues_then_concedes_a_step_then_stands_firm():
    talks = Talks(ONE_SIDED).move("blue", "answer", **BLUE_WON)
    talks.computer("green", "always")
    said = []
    for _ in range(3):
        action = talks.move("blue", "propose", **BLUE_WON).computer("green", "always")
        said.append((action["type"], action.get("blue"), action["reason"]))
    assert said == [
        ("propose", "lost", "more_flags"),
        ("propose", "neither", "concedes"),
        ("last_word", None, "stands_firm"),
    ]
    assert talks.log[-1] == (
        "Green’s last word: Green won. Blue neither won nor lost. The computer says: "
        "“We judge this by different things, and I will go no further.”"
    )


def test_it_signs_its_own_view_at_once():
    talks = Talks(ONE_SIDED).move("blue", "answer", **BLUE_WON)
    talks.computer("green", "always")
    action = talks.move("blue", "propose", **GREEN_WON).computer("green", "always")
    assert action == {"type": "accept", "number": 1, "reason": "same_view"}


@pytest.mark.parametrize("style", TEMPERAMENTS)
@pytest.mark.parametrize(("green", "blue"), list(product(OUTCOMES, repeat=2)))
def test_it_answers_every_proposal_and_then_waits(style, green, blue):
    talks = Talks(ONE_SIDED).move("green", "answer", **GREEN_WON)
    talks.computer("blue", style)
    while talks.view().proposals < 6 and not talks.view().ending:
        talks.move("green", "propose", green=green, blue=blue, criteria=["other"])
        assert talks.computer("blue", style) is not None
        assert talks.computer("blue", style) is None
