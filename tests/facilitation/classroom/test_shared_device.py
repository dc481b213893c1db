"""One device a table: a group names its members, passes it round, and plays every game on it."""

from random import Random

import pytest
from django.test import Client
from django.urls import reverse

from facilitation.classes import lessons, members
from facilitation.classroom import erasure, seats, starting
from facilitation.live import presence
from facilitation.live.messages import Act, _carry_out
from facilitation.live.room import load_room
from facilitation.live.screens import Overlay, StudentScreen
from facilitation.models.student import PRESENCE
from facilitation.plumbing.refusals import Refused
from facilitation.tables import play, rounds
from tests.group import Device
from tests.lesson import enrol, now, start, text_of


@pytest.fixture(autouse=True)
def one_device_a_table(session):
    session.change(mode="shared")


def names_at(table):
    return sorted(one.name for one in table.students.all())


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game_id", "settings", "size", "covers"),
    [
        ("war_game", {}, 2, True),
        ("war_game", {}, 5, True),
        ("peace_conference", {"length": "custom", "track": 8}, 4, True),
        ("amoc", {}, 8, True),
        ("conspirators", {}, 3, False),
    ],
)
def test_a_group_plays_on_one_device(session, game_id, settings, size, covers):
    device = Device(session, *"ABCDEFGH"[:size])
    [table] = start(session, game_id, **settings)
    moves = 0
    while not now(table).over and moves < 30:
        device.play_once(table, Random(moves))
        moves += 1
    rounds.call_to_debrief(session)
    while not now(table).over:
        device.play_once(table, Random(0))
    assert bool(device.covers) == covers
    movers = set(table.entries.filter(kind="move").values_list("data__deed__seat", flat=True))
    played = {seat for seat, holder in now(table).seating.seats.items() if holder.players}
    assert movers >= played


def test_a_hearing_is_covered_only_while_parts_are_chosen(session):
    device = Device(session, "Ana", "Ben", "Cem")
    [table] = start(session, "amoc")
    for _ in range(12):
        device.play_once(table)
    assert device.covers == ["Ana", "Ben", "Cem"]


def answer(device, table, name, green):
    assert device.cover() == name
    student = device.session.students.get(name=name)
    device.take(student)
    assert "Words of" not in device.screen()
    action = {"type": "answer", "green": green, "blue": "lost", "criteria": ["lake"]}
    [seat] = now(table).seating.seats_of(student.pk)
    play.move(student, table.pk, seat, action, text=f"Words of {name}")
    return "Words of" in device.screen()


def test_each_of_a_team_says_who_won_unseen_and_the_side_opens_with_the_commonest(session, teacher):
    device = Device(session, *"ABCDE")
    [table] = start(session, "war_game")
    rounds.call_to_debrief(session)
    verdicts = {"A": "won", "B": "neither", "C": "lost", "D": "won", "E": "lost"}
    shown = [answer(device, table, name, green) for name, green in verdicts.items()]
    assert shown == [False, False, False, False, True]
    assert {seat: one.words for seat, one in now(table).state.answers.items()} == {
        "green": "Words of C",
        "blue": "Words of B",
    }
    transcript = teacher.get(reverse("transcript", args=[table.pk])).text
    assert [f"Words of {name}" in transcript for name in verdicts] == [True] * 5


def test_a_team_does_not_wait_for_the_answer_of_one_who_has_left(session):
    device = Device(session, *"ABC")
    [table] = start(session, "war_game")
    rounds.call_to_debrief(session)
    answer(device, table, "A", "won")
    answer(device, table, "B", "lost")
    seats.leave(device.students[2])
    assert now(table).state.revealed


def test_groups_get_a_table_each_and_the_others_are_shuffled(session):
    Device(session, "Ana", "Ben", "Cem")
    Device(session, "Dee", "Eli")
    alone = Device(session, "Fay").students[0]
    enrol(session, "Gus")
    assert not alone.passes
    tables = start(session, "war_game")
    assert list(map(names_at, tables)) == [["Ana", "Ben", "Cem"], ["Dee", "Eli"], ["Fay", "Gus"]]


def test_a_group_is_not_split_by_hand_and_may_sit_with_another_device(session):
    device = Device(session, "Ana", "Ben")
    (ana, ben), (cem, dee) = device.students, enrol(session, "Cem", "Dee")
    table, other = start(session, "peace_conference", [ana, cem], [ben, dee])
    assert (names_at(table), names_at(other)) == (["Ana", "Ben", "Cem"], ["Dee"])


def test_only_one_who_is_waited_for_can_lift_the_cover(session):
    device = Device(session, "Ana", "Ben")
    ana, ben = device.students
    [table] = start(session, "war_game")
    device.play_once(table)
    assert device.cover() == "Ben"
    assert device.take(ana).status_code == 422
    assert device.take(enrol(session, "Stranger")[0]).status_code == 422
    assert device.cover() == "Ben"
    assert [device.take(ben).status_code for _ in range(2)] == [200, 200]
    assert device.cover() is None
    device.client.post("/play/pass/")
    assert device.cover() == "Ben"


def test_a_deal_that_the_clock_makes_comes_covered(session):
    device = Device(session, "Ana", "Ben")
    [table] = start(session, "peace_conference")
    while now(table).time_limit is None:
        device.play_once(table)
    assert device.cover() is None
    play.move_for(table.pk, None, {"type": "deal"})
    assert device.cover()
    assert "pc-hand-" not in device.screen()


def test_a_device_moves_only_for_its_own_students(session):
    device = Device(session, "Ana", "Ben")
    ana, [cem] = device.students[0], enrol(session, "Cem")
    [table] = start(session, "peace_conference", [ana, cem], dummies="computer")
    [seat] = now(table).seating.seats_of(cem.pk)
    act = Act("1", table.pk, now(table).moment(seat), {"type": "play"}, seat, student=cem.pk)
    with pytest.raises(Refused, match="not at this table"):
        _carry_out(StudentScreen(session.pk, "en", ana.pk, ana.token), act)


def test_a_students_own_page_is_shut_when_another_takes_the_device(session):
    device = Device(session, "Ana", "Ben")
    ana, ben = device.students
    start(session, "war_game")
    pages = [kind(session.pk, "en", ana.pk, ana.token) for kind in (Overlay, StudentScreen)]
    device.take(ana)
    assert [page.allowed(load_room(session.pk)) for page in pages] == [True, True]
    device.client.post("/play/pass/")
    device.take(ben)
    assert [page.allowed(load_room(session.pk)) for page in pages] == [False, True]


def test_erasing_the_holder_leaves_the_device_covered(session):
    device = Device(session, "Ana", "Ben", "Cem")
    ana, ben, _ = device.students
    start(session, "peace_conference")
    device.take(ana)
    device.client.post("/play/pass/")
    device.take(ben)
    erasure.erase_student(ben)
    assert device.cover() == "Cem"


def test_a_latecomer_is_added_to_the_device_and_seated_at_its_table(session):
    device = Device(session, "Ana", "Ben")
    [table] = start(session, "war_game")
    device.client.post("/play/group/", {"typed": "Cem"})
    assert device.cover() == "Ana"
    starting.seat_latecomers(session)
    assert list(map(names_at, session.rounds.get().tables.all())) == [["Ana", "Ben", "Cem"]]
    assert [len(holder.students) for holder in now(table).seating.seats.values()] == [2, 1]


def test_a_group_taps_its_names_on_the_class_list_and_a_resend_adds_nobody(owner):
    nine_b = owner.classes.create(name="9b")
    members.add(nine_b, ["Amara", "Benedikt", "Cemile"])
    lesson = lessons.open_session(nine_b, "First", None, mode="shared")
    form = {"group": 1, "token": "t" * 32, "tapped": ["Amara", "Cemile"], "typed": ["", "Guest"]}
    for _ in range(2):
        assert Client().post(f"/j/{lesson.code}/", form).url == "/play/"
    joined = [(one.name, bool(one.member), one.passes) for one in lesson.students.all()]
    assert joined == [("Amara", True, True), ("Cemile", True, True), ("Guest", False, True)]


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        (["Ana", "ana"], "Two of these names are the same"),
        (list("ABCDEFGHI"), "At most 8 students"),
        (["Ana", "?!"], "at least one letter"),
        ([" "], "at least one letter"),
    ],
)
def test_bad_names_are_refused_whole_and_stay_in_the_form(session, client, names, cause):
    page = client.post(f"/j/{session.code}/", {"group": 1, "typed": names})
    assert cause in text_of(page)
    assert f'value="{names[0]}"' in page.text
    assert not session.students.exists()


def test_a_group_moves_to_a_new_device_with_the_teachers_word(session, teacher):
    old = Device(session, "Ana", "Ben")
    start(session, "war_game")
    session.students.update(present_until=None)
    new = Device(session, "ana", "Ben")
    assert new.client.get("/play/").url == "/"
    for one in session.students.all():
        teacher.post(f"/students/{one.pk}/device/claim/", {"number": one.claim_number, "on": 1})
    assert (session.students.count(), new.cover()) == (2, "Ana")
    assert old.client.get("/play/").url == "/"


def test_a_device_that_is_heard_from_keeps_its_whole_group_present(session):
    device, _ = Device(session, "Ana", "Ben"), Device(session, "Cem", "Dee")
    session.students.update(present_until=None)
    presence._store({device.students[0].pk: PRESENCE})
    assert [one.name for one in starting.present(session)] == ["Ana", "Ben"]


def test_generated_names_need_only_a_number(session, client):
    session.change(generated_names=True)
    assert client.post(f"/j/{session.code}/", {"group": 1, "count": 3}).url == "/play/group/"
    assert len({one.name for one in session.students.all() if one.passes}) == 3


def test_the_group_practises_and_signs_out_together(session):
    device = Device(session, "Ana", "Ben")
    device.client.post("/practice/war_game/")
    assert [one.practised for one in session.students.all()] == [["war_game"]] * 2
    device.client.post("/play/not-me/")
    assert not session.students.exists()


def test_pairs_from_an_earlier_round_do_not_bring_two_devices_to_one_table(session):
    first, second = Device(session, "Ana", "Ben"), Device(session, "Cem", "Dee")
    tables = start(
        session, "war_game", *map(list, zip(first.students, second.students, strict=True))
    )
    assert sorted(map(names_at, tables)) == [["Ana", "Ben"], ["Cem", "Dee"]]


def test_a_team_with_a_device_to_itself_also_answers_unseen(session):
    green, blue = Device(session, "A", "C"), Device(session, "B", "D")
    [table] = start(session, "war_game", sorted(green.students + blue.students, key=str))
    assert now(table).seating.seats["green"].students == tuple(one.pk for one in green.students)
    rounds.call_to_debrief(session)
    assert not answer(green, table, "A", "won")
    assert green.take(green.students[0]).status_code == 422
