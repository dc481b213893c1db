"""A student who has joined twice is made one, and loses nothing."""

import re

import pytest

from debrief.models import Answer, Note, Opinion
from facilitation.classroom import seats
from facilitation.models import Entry
from facilitation.tables import play
from facilitation.tables.replay import replayed
from games.registry import GAMES
from tests.lesson import client_of, enrol, now, play_out, reflect, start, step, text_of

pytestmark = pytest.mark.slow


def merge(teacher, one, other):
    page = teacher.post(f"/students/{one.pk}/merge/?with={other.pk}", follow=True)
    assert "The two are now one: Ana." in page.text


def story_of(teacher, table):
    return text_of(teacher.get(f"/tables/{table.pk}/transcript/")).split("Debrief: ")[0]


@pytest.mark.parametrize("game", GAMES)
def test_the_new_device_takes_the_old_seat_and_the_game_goes_on(session, teacher, game):
    ana, ben, cem = enrol(session, "Ana", "Ben", "Cem")
    [table] = start(session, game, [ana, ben, cem])
    for _ in range(5):
        step(table)
    held = now(table).seating.seats_of(ana.pk)
    story = story_of(teacher, table)
    [again] = enrol(session, "ana")
    phone = client_of(again)
    merge(teacher, ana, again)
    assert [one.label for one in session.students.all()] == ["Ben", "Cem", "Ana"]
    assert now(table).seating.seats_of(again.pk) == held
    assert story_of(teacher, table) == story
    assert f'data-table="{table.pk}"' in phone.get("/play/").text
    assert step(table)
    assert replayed(table) == now(table)


def test_two_at_one_table_become_one_whose_words_are_erased_together(session, teacher):
    ana, ben = enrol(session, "Ana", "Ben")
    [table] = start(session, "war_game", [ana, ben])
    [again] = enrol(session, "Ana")
    play.chat(ana, table.pk, "Zebra one")
    [seat] = now(table).seating.seats_of(ana.pk)
    seats.give(table, seat, again, team=False)
    again.refresh_from_db()
    play.chat(again, table.pk, "Zebra two")
    merge(teacher, again, ana)
    story = story_of(teacher, table)
    assert "Erased" not in story
    assert "Ana (2)" not in story
    assert set(now(table).seating.students) == {again.pk, ben.pk}
    assert now(table).seating.seats_of(again.pk) == (seat,)
    teacher.post(f"/students/{again.pk}/erase/")
    assert not Entry.objects.filter(text__contains="Zebra")


def test_answers_opinions_notes_and_keep_apart_of_both_are_kept(session, teacher):
    ana, ben = enrol(session, "Ana", "Ben")
    [table] = start(session, "war_game", [ana, ben])
    [again] = enrol(session, "Ana")
    play_out(table)
    reflect(ana, "First words")
    old = client_of(ana)
    old.get("/play/")
    given = ana.answers.first()
    given.pk, given.student, given.text = None, again, "Later words"
    given.save()
    ana.opinions.create(statement="War is", before=2, after=3)
    again.opinions.create(statement="War is", before=4, after=5)
    Note.objects.create(session=session, student=ana, text="A note")
    ana.apart.add(ben)
    phone, answers = client_of(again), Answer.objects.count()
    merge(teacher, ana, again)
    assert again.answers.count() == answers
    assert again.answers.get(key=given.key).text == "Later words"
    assert list(Opinion.objects.values_list("student", "before", "after")) == [(again.pk, 2, 5)]
    assert (again.notes.get().text, again.apart.get()) == ("A note", ben)
    assert again.reflections.get().finished_at
    assert all(words in phone.get("/debrief/").text for words in ("First words", "Later words"))
    assert "moved to another device" in text_of(old.get("/play/", follow=True))


def test_merging_asks_first_and_stays_within_the_session(session, owner, teacher):
    ana, again = enrol(session, "Ana", "Ana")
    [stranger] = enrol(owner.sessions.create(title="Other"), "Ana")
    page = teacher.get(f"/students/{ana.pk}/merge/?with={again.pk}")
    assert "Are Ana and Ana (2) the same person?" in text_of(page)
    for other in (stranger, ana):
        assert teacher.post(f"/students/{ana.pk}/merge/?with={other.pk}").status_code == 404
    assert session.students.count() == 2


def test_the_wall_offers_the_merge_until_the_teacher_says_that_they_are_two(session, teacher):
    session.change(roster=["Ben", "Ben"])
    ana, ben, again, _ = enrol(session, "Ana", "Ben", "Ana", "Ben")

    def offers():
        return re.findall(r"Are (.*?) the same", text_of(teacher.get(f"/sessions/{session.pk}/")))

    assert offers() == []
    for student in (ana, ben):
        student.change(present_until=None)
    assert offers() == ["Ana and Ana (2)"]
    teacher.post(f"/students/{again.pk}/switch/", {"distinct": 1})
    assert offers() == []
