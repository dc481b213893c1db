"""Who gets which part when the teacher hurries, and in a group's next hearing."""

import pytest

from debrief.declarations.parts import Played
from debrief.games.amoc.prompts import SET, part
from facilitation.tables import play, rounds
from games.amoc.roles import ROLES
from games.contract.table import Table
from games.step import Viewer
from games.words import ENGLISH
from tests.debrief.narratives.kit import hearing
from tests.games.amoc.test_play import cast, choose, three
from tests.lesson import enrol, now, start


def hurry(table):
    [(_, action)] = table.step.teacher_actions(table.view(), ENGLISH)
    fields = dict(action)
    table.do(None, fields.pop("type"), by="teacher", **fields)
    return table


def test_a_student_who_has_not_chosen_gets_no_seat_when_the_teacher_begins():
    table = hurry(choose(Table("amoc", [1, 2, 3, 4]), objector=[2], tribunal=[3, 4]))
    assert cast(table.seating) == {"co": "2", "mr": "3", "panel1": "4"}
    assert table.seating.observers == (1,)


def test_a_slow_reader_still_gets_the_note_and_can_share_a_panel_seat():
    table = hurry(choose(Table("amoc", [1, 2, 3, 4]), objector=[2], tribunal=[3, 4]))
    view = table.view(None, 1)
    assert (view.must_choose, view.parts) == (True, ("tribunal", "observer"))
    assert cast(choose(table, tribunal=[1]).seating) == {"co": "2", "mr": "3", "panel1": "41"}


def test_the_computer_takes_no_hearing_from_a_table_at_which_nobody_has_chosen_yet():
    assert cast(hurry(Table("amoc", [1, 2])).seating) == {"co": "*", "mr": "1", "panel1": "2"}


def test_a_logged_begin_of_the_first_release_casts_as_it_did():
    table = choose(Table("amoc", [1, 2, 3]), objector=[2], tribunal=[3])
    table.do(None, "begin", by="teacher")
    assert cast(table.seating) == {"co": "2", "mr": "1", "panel1": "3"}


def test_an_observer_is_waited_for_in_the_next_hearing():
    table = choose(three(), observer=[3])
    assert table.game.rematch(table.seating).seats_of(3) != ()


def hear(table, **parts):
    """The students choose these parts. Returns the names in the two leading seats."""
    for chosen, students in parts.items():
        for student in students:
            student.refresh_from_db()
            seat = next(iter(now(table).seating.seats_of(student.pk)), None)
            play.move(student, table.pk, seat, {"type": "choose", "part": chosen})
    names = dict(table.students.values_list("pk", "name"))
    seats = now(table).seating.seats
    return tuple("".join(names[one] for one in seats[seat].students) for seat in ("co", "mr"))


def next_hearing(table, students):
    rounds.close_tables(table.round.session)
    for student in students:
        student.refresh_from_db()
        rounds.rematch(student, table.pk)
    table.refresh_from_db()
    return table.rematch


def test_the_same_lone_volunteer_does_not_leave_the_same_student_in_charge(session):
    group = a, b, c = enrol(session, *"ABC")
    (table,) = start(session, "amoc", group)
    assert hear(table, objector=[a], tribunal=[b, c]) == ("A", "B")
    assert hear(next_hearing(table, group), objector=[a], tribunal=[b, c]) == ("A", "C")


def test_a_pair_that_chooses_as_before_still_passes_the_roles_on(session):
    group = a, b = enrol(session, *"AB")
    (table,) = start(session, "amoc", group)
    assert hear(table, objector=[a], tribunal=[b]) == ("A", "B")
    table = next_hearing(table, group)
    assert now(table).step.view(now(table).state, Viewer(None, a.pk)).was_objector
    assert hear(table, objector=[a], tribunal=[b]) == ("", "A")


def test_volunteers_take_turns_and_no_man_is_heard_again_until_all_have_been(session):
    group = enrol(session, *"ABC")
    (table,) = start(session, "amoc", group)
    leads, men = [], []
    for _ in range(2 * len(ROLES)):
        leads.append(hear(table, objector=group))
        men.append(now(table).state.role_id)
        table = next_hearing(table, group)
    assert [sorted(seat) for seat in zip(*leads[:3], strict=True)] == [list("ABC")] * 2
    assert sorted(men) == sorted([*ROLES] * 2)


def test_an_observer_can_be_the_next_objector_however_fast_the_others_choose(session):
    group = a, b, c = enrol(session, *"ABC")
    (table,) = start(session, "amoc", group)
    hear(table, objector=[a], tribunal=[b], observer=[c])
    assert hear(next_hearing(table, group), tribunal=[a], objector=[b, c]) == ("C", "A")


def test_a_computer_student_who_watched_holds_up_no_next_hearing(session):
    people = enrol(session, *"ABCDEFG")
    (table,) = start(session, "amoc", [*people, *enrol(session, "H", is_computer=True)])
    hear(table, tribunal=people)
    table = next_hearing(table, people)
    hear(table, tribunal=people)
    assert now(table).state.cast


@pytest.mark.parametrize(
    ("seats", "held", "opening"),
    [
        ((), ("co",), "You spoke for Edwin for part of the hearing."),
        (("panel1",), ("co", "panel1"), "You spoke for Edwin for part of the hearing."),
        ((), ("mr",), "You put the army’s case against Edwin."),
        ((), ("panel1",), "You sat on the panel"),
        ((), (), "You watched the hearing"),
    ],
)
def test_a_student_who_stepped_out_is_asked_about_the_part_that_they_had(seats, held, opening):
    assert part(Played(hearing("absolutist"), seats, held=held)).startswith(opening)


def test_a_hearing_is_named_after_its_man():
    assert SET.subject(Played(hearing("absolutist"))) == "The hearing of Edwin Thackray"
