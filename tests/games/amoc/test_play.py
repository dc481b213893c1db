import pytest

from games.amoc.questions import QUESTIONS
from games.contract.table import Table
from games.rules import Refusal
from games.seating import Holder
from games.words import ENGLISH


def choose(table, **parts):
    """`choose(table, objector=[1], tribunal=[2, 3])`"""
    for part, students in parts.items():
        for student in students:
            seat = next(iter(table.seating.seats_of(student)), None)
            table.do(seat, "choose", student=student, part=part)
    return table


def cast(seating):
    """Each seat's students, with a * where the computer plays."""
    return {
        seat: "".join(map(str, holder.students)) + "*" * bool(holder.computer)
        for seat, holder in seating.seats.items()
    }


def three(**settings):
    return choose(Table("amoc", [1, 2, 3], **settings), objector=[2], tribunal=[1, 3])


def test_nothing_begins_until_all_have_answered_the_note():
    table = choose(Table("amoc", [1, 2, 3]), objector=[2], tribunal=[1])
    assert (table.view().phase, table.view().undecided) == ("note", 1)
    with pytest.raises(Refusal, match="now_note"):
        table.do("mr", "turn")
    assert cast(choose(table, tribunal=[3]).seating) == {"co": "2", "mr": "1", "panel1": "3"}


def test_with_no_volunteer_the_computer_is_the_objector_even_if_the_teacher_hurries():
    table = Table("amoc", [1, 2])
    table.do(None, "begin", by="teacher")
    assert cast(table.seating) == {"co": "*", "mr": "1", "panel1": "2"}


def test_volunteers_share_the_part_against_a_computer_tribunal():
    table = choose(
        Table("amoc", [1, 2, 3], casting="computer_tribunal"), objector=[1, 3], observer=[2]
    )
    assert cast(table.seating) == {"co": "13", "mr": "*", "panel1": "*", "panel2": "*"}


def test_stepping_out_is_told_to_the_teacher_alone_and_the_seat_can_be_taken_again():
    table = three()
    table.events.clear()
    assert cast(choose(table, observer=[2]).seating)["co"] == "*"
    assert cast(choose(table, objector=[2]).seating)["co"] == "2"
    told = [(event.code, event.audience) for event in table.events]
    assert told == [("stepped_out", "teacher"), ("came_back", "teacher")]


def test_a_student_put_in_the_objectors_seat_is_asked_first():
    table = three()
    table.reseat(table.seating.rearranged(table.seating.seats | {"co": Holder((9,))}))
    view = table.view("co", 9)
    assert (view.must_choose, view.parts) == (True, ("objector", "observer"))


def test_the_hearing_goes_ahead_when_the_last_undecided_student_leaves():
    table = choose(Table("amoc", [1, 2, 3]), objector=[2], tribunal=[3])
    table.reseat(table.seating.without(1, "stern"))
    assert (table.view().phase, cast(table.seating)) == ("stance", {"co": "2", "mr": "3"})


def test_a_rematch_passes_the_roles_on():
    table = three()
    again = table.game.rematch(table.seating)
    assert cast(again) == {"co": "*", "mr": "2", "panel1": "1", "panel2": "3"}


def test_computer_students_keep_their_seats_beside_a_person_and_in_the_rematch():
    table = choose(Table("amoc", [1, 2, 3], computers=[1, 3]), objector=[2])
    assert cast(table.seating) == {"co": "2", "mr": "1*", "panel1": "3*"}
    again = table.game.rematch(table.play_out().seating)
    assert cast(again) == {"co": "*", "mr": "2", "panel1": "1*", "panel2": "3*"}


def test_the_hearing_enters_the_transcript_and_not_the_record():
    table = three(stance="absolutist")
    with pytest.raises(Refusal, match="no_text"):
        table.do("co", "speak", how="written", text=" ")
    table.do("co", "speak", how="written", text="I will not kill.")
    with pytest.raises(Refusal, match="not_speaker"):
        table.do("panel1", "ask", how="aloud")
    table.do("mr", "ask", how="aloud", question="not in the bank")
    with pytest.raises(Refusal, match="now_answer"):
        table.do("mr", "turn")
    table.do("co", "speak", how="silent")
    table.do("mr", "turn", note="mine")
    assert [table.step.describe(event, table.state, ENGLISH) for event in table.events[3:5]] == [
        "Military Representative puts a question aloud.",
        "The objector stays silent.",
    ]
    assert table.view().opening.text == "I will not kill."
    assert table.recorded == [{"seat": "mr", "type": "turn"}]


def test_the_hearing_can_be_switched_off_and_deals_the_same_cards():
    spoken, silent = three(stance="absolutist"), three(stance="absolutist", hearing=False)
    assert (spoken.view().phase, silent.view().phase) == ("opening", "turn")
    assert spoken.state.cards == silent.state.cards


def test_the_bank_has_a_new_question_for_every_stage_of_the_longest_game():
    assert len(QUESTIONS) >= 24


def test_a_stern_computer_tribunal_attacks_more_than_a_gentle_one():
    def share_of_attacks(style):
        games = [
            Table(
                "amoc",
                [],
                seed=seed,
                style=style,
                computer=style,
                hearing=False,
                stance="absolutist",
            )
            for seed in range(25)
        ]
        cards = [table.play_out().state.cards for table in games]
        return sum(one.attacks for one in cards) / sum(len(one.stages) for one in cards)

    assert share_of_attacks("stern") > 0.7 > 0.4 > share_of_attacks("gentle")
