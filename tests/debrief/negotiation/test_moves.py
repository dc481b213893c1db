import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from debrief.negotiation.moves import MOVES
from debrief.negotiation.position import Position
from debrief.negotiation.state import LastWord
from debrief.negotiation.step import NEGOTIATION
from games.rules import Refusal
from games.step import Move, Viewer
from games.words import ENGLISH
from tests.debrief.negotiation.kit import BLUE_WON, BOTH_LOST, GREEN_WON, Talks
from tests.games.war_game.kit import played


@pytest.fixture
def talks():
    return Talks().revealed()


def test_a_whole_negotiation_reads_as_a_record(talks):
    talks.move("green", "propose", **GREEN_WON, turns=[3, 1, 3])
    talks.move("green", "withdraw", number=1)
    talks.move("green", "propose", **GREEN_WON)
    talks.move("blue", "note", remarks=["changed", "blame"])
    talks.move("blue", "propose", **BOTH_LOST, suppliers="won", people="neither", turns=[2])
    talks.move("green", "accept", number=3)
    statement = (
        "Both sides lost. Whoever supplied the foreign cards won. "
        "Judged by: Figures in the Red Lake. Evidence: turn 2."
    )
    assert talks.log == [
        "Who won? Each side first answers in private.",
        "Green has answered.",
        "Green’s first answer: Green won and Blue lost. Judged by: Flags held.",
        "Blue has answered.",
        "Blue’s first answer: Blue won and Green lost. Judged by: Figures left standing.",
        "The first answers are revealed, and the verdicts differ.",
        "Green makes proposal 1: Green won and Blue lost. Judged by: Flags held. "
        "Evidence: turns 1, 3.",
        "Green withdraws proposal 1.",
        "Green makes proposal 2: Green won and Blue lost. Judged by: Flags held.",
        "Blue notes what was said. We argued about who started it. One of us changed their mind.",
        f"Blue counters with proposal 3: {statement}",
        "Green accepts proposal 3.",
        f"Signed by both sides: {statement}",
    ]
    assert talks.view().statement == Position(
        {"green": "lost", "blue": "lost", "suppliers": "won"}, ("lake",), (2,)
    )
    assert talks.refused("blue", "propose", **BLUE_WON) == "over"


@pytest.mark.parametrize("viewer", [Viewer("blue"), Viewer(), Viewer(revealed=True)])
def test_nobody_else_can_tell_one_sealed_answer_from_another(viewer):
    one = Talks().move("green", "answer", "mine", **GREEN_WON)
    other = Talks().move("green", "answer", "ours", **BOTH_LOST)
    assert NEGOTIATION.view(one.state, viewer) == NEGOTIATION.view(other.state, viewer)
    public = [[event for event in t.events if event.audience == "table"] for t in (one, other)]
    assert public[0] == public[1]
    assert [event.code for event in public[0] if event.quotes] == []
    assert one.view("green").answers["green"].words == "mine"


def test_both_answers_are_revealed_with_the_second(talks):
    assert [held.sides for held in talks.view().answers.values()] == [
        ("won", "lost"),
        ("lost", "won"),
    ]


def test_matching_answers_still_have_to_be_proposed_and_signed():
    talks = Talks().move("green", "answer", **BOTH_LOST).move("blue", "answer", **BOTH_LOST)
    assert talks.log[-1] == "The first answers are revealed, and the verdicts match."
    assert NEGOTIATION.waiting_for(talks.state) == {"green", "blue"}


def test_bargaining_waits_for_both_answers_and_an_answer_is_final():
    talks = Talks().move("green", "answer", **GREEN_WON)
    assert talks.refused("green", "propose", **GREEN_WON) == "answers_first"
    assert talks.refused("green", "answer", **BOTH_LOST) == "already_answered"
    assert talks.refused(None, "answer", **BOTH_LOST) == "no_seat"


def test_accepting_a_replaced_or_withdrawn_proposal_is_refused(talks):
    talks.move("green", "propose", **BOTH_LOST).move("green", "propose", **GREEN_WON)
    assert talks.refused("blue", "accept", number=1) == "replaced"
    talks.move("green", "withdraw", number=2)
    assert talks.refused("blue", "accept", number=2) == "withdrawn"


def test_a_side_cannot_accept_its_own_proposal_or_withdraw_the_others(talks):
    talks.move("green", "propose", **GREEN_WON)
    assert talks.refused("green", "accept", number=1) == "your_own"
    assert talks.refused("blue", "withdraw", number=1) == "not_yours"


def test_a_withdrawn_proposal_is_no_longer_where_a_side_stands(talks):
    talks.move("green", "propose", **BOTH_LOST).move("green", "withdraw", number=1)
    assert talks.view().final("green").sides == ("won", "lost")


def test_disagreement_needs_a_proposal_and_then_both_last_words(talks):
    assert talks.refused("green", "last_word") == "propose_first"
    talks.move("green", "propose", **BOTH_LOST).move("blue", "last_word", "Never.")
    assert talks.refused("blue", "last_word") == "last_word_given"
    assert NEGOTIATION.waiting_for(talks.state) == {"green"}
    talks.move("green", "last_word", " Look at the lake. ")
    assert talks.view().ending == "disagreed"
    assert talks.view().statement is None
    assert talks.view().last_words == {
        "blue": LastWord("Never."),
        "green": LastWord("Look at the lake."),
    }
    assert talks.log[-3:] == [
        "Blue’s last word: Blue won and Green lost.",
        "Green’s last word: Both sides lost.",
        "The two sides did not agree.",
    ]


def test_a_new_proposal_reopens_talks_that_were_breaking_off(talks):
    talks.move("green", "propose", **GREEN_WON).move("blue", "last_word")
    talks.move("green", "propose", **BOTH_LOST)
    assert talks.view().last_words == {}
    assert NEGOTIATION.waiting_for(talks.state) == {"blue"}


def test_the_teacher_closes_without_a_verdict_or_a_reveal():
    talks = Talks().move("green", "answer", **GREEN_WON).stop()
    assert NEGOTIATION.finished(talks.state)
    assert (talks.view().ending, talks.view().answers) == ("closed", {})
    assert NEGOTIATION.progress(talks.view(), ENGLISH) == "Closed by the teacher"


def test_closing_does_not_turn_a_proposal_into_a_statement(talks):
    assert talks.move("green", "propose", **GREEN_WON).stop().view().statement is None


def test_a_game_stopped_before_its_first_turn_is_negotiated_without_evidence():
    talks = Talks(played("never", "never", turns=0)).revealed()
    assert talks.refused("green", "propose", **GREEN_WON, turns=[1]) == "no_such_turn"
    talks.move("green", "propose", **GREEN_WON).move("blue", "accept", number=1)
    assert talks.view().ending == "agreed"


def test_only_a_sides_own_move_makes_its_screen_stale(talks):
    before = {seat: NEGOTIATION.moment(talks.state, seat) for seat in ("green", "blue")}
    talks.move("green", "note", "We shouted.")
    assert NEGOTIATION.moment(talks.state, "green") != before["green"]
    assert NEGOTIATION.moment(talks.state, "blue") == before["blue"]


def test_typed_words_stay_out_of_events_and_survive_a_snapshot(talks):
    talks.move("green", "propose", "Typed by hand", **GREEN_WON).move("blue", "last_word", "Typed")
    assert "Typed" not in repr(talks.events)
    snapshot = msgspec.json.encode(talks.state)
    assert msgspec.json.decode(snapshot, type=NEGOTIATION.state_type) == talks.state


def test_a_student_cannot_speak_as_the_computer(talks):
    talks.move("green", "propose", **GREEN_WON, reason="more_flags")
    assert talks.view().standing.position.reason == ""


@pytest.mark.parametrize(
    ("kind", "fields", "code"),
    [
        ("propose", {"green": "won", "criteria": ["flags"]}, "verdict_incomplete"),
        ("propose", GREEN_WON | {"people": "maybe"}, "not_understood"),
        ("propose", GREEN_WON | {"criteria": []}, "no_criteria"),
        ("propose", GREEN_WON | {"criteria": "flags"}, "not_understood"),
        ("propose", GREEN_WON | {"turns": [7]}, "no_such_turn"),
        ("propose", GREEN_WON | {"turns": [True]}, "no_such_turn"),
        ("accept", {"number": 1}, "no_such_proposal"),
        ("note", {"text": "  "}, "empty_note"),
        ("surrender", {}, "not_understood"),
    ],
)
def test_a_faulty_move_is_refused_with_its_cause(talks, kind, fields, code):
    assert talks.refused("green", kind, **fields) == code


JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 3) | st.sampled_from([*MOVES, "won", "flags"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.just("a"), inner),
    max_leaves=3,
)
FIELDS = ["type", "green", "people", "criteria", "turns", "number", "remarks", "reason"]
OPEN = Talks().revealed().move("blue", "propose", **BLUE_WON)


@given(st.sampled_from(list(MOVES)), st.dictionaries(st.sampled_from(FIELDS), JSON, max_size=2))
def test_any_json_is_applied_or_refused_in_words(kind, fields):
    move = Move("green", {"type": kind, **GREEN_WON, **fields}, "computer")
    try:
        events = NEGOTIATION.apply(OPEN.state, move, OPEN.context).events
        words = NEGOTIATION.describe(events[0], OPEN.state, ENGLISH)
    except Refusal as refusal:
        words = NEGOTIATION.explain(refusal, ENGLISH)
    assert words.endswith(".")
