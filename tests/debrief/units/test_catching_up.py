"""Whoever missed a lesson."""

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from debrief.models import Answer
from debrief.units import recap
from facilitation.classroom import arrival, enrolment, starting
from facilitation.guards import personal
from facilitation.tables import play, rounds
from games.registry import GAMES
from tests.debrief.marking.kit import give
from tests.debrief.units import attend, begin_round, teach
from tests.lesson import answers_for, client_of, play_out, reflect, start, text_of

pytestmark = pytest.mark.slow


def device_of(member):
    device = Client()
    device.post("/me/", {"code": personal.standing_code(member)})
    return device


def offer(teacher, session, **fields):
    address = f"/classes/{session.school_class_id}/catch-up/{session.pk}/"
    return text_of(teacher.post(address, fields, follow=True))


def written(student):
    return set(student.answers.exclude(text="").values_list("key", flat=True))


@pytest.mark.parametrize("game", list(GAMES))
def test_an_absent_student_watches_a_table_and_answers_the_same_questions(
    teacher, school_class, game
):
    session = teach(teacher, school_class, plan=game)
    came = attend(session, 4 if game == "peace_conference" else 2)
    [table] = start(session, game, came, **session.planned["settings"])
    if game != "peace_conference":
        play.chat(came[0], table.pk, "Marzipan")
    play_out(table, until=lambda snapshot: snapshot.game_over)
    rounds.close_tables(session)
    reflect(came[0], "I was there")
    fay = school_class.members.last()
    device = device_of(fay)
    assert device.post(f"/me/catch-up/{session.pk}/").status_code == 404
    page = text_of(teacher.get(f"/classes/{school_class.pk}/"))
    assert "Eli Stern, Fay Wong Not finished Ben Roth" in page
    assert "Catch-up offered" in offer(teacher, session)
    assert "A lesson that you missed" in device.get("/me/").text
    for _ in range(2):
        page = device.post(f"/me/catch-up/{session.pk}/", follow=True)
    seen = page.text + device.get("/catch-up/?at=99").text
    assert "How it ended" in seen
    frames = recap.frames(table)
    assert 3 <= len(frames) <= recap.MOST_FRAMES
    seen += "".join(str(one.picture) + " ".join(one.sentences) for one in frames)
    assert [one for one in ("Marzipan", "Lind", "Roth", "Acar", "Okoro") if one in seen] == []
    page = device.get(f"/debrief/{table.round_id}/", follow=True)
    while (path := page.request["PATH_INFO"]) != "/debrief/":
        page = device.post(path, answers_for(page.text, "I was ill"), follow=True)
    student = fay.students.get()
    assert written(student) == written(came[0])
    assert {one.round_id for one in Answer.objects.filter(student=student)} == {table.round_id}
    assert student not in starting.present(session)
    assert "A lesson that you missed" not in device.get("/me/").text
    assert "Caught up Fay Wong" in text_of(teacher.get(f"/classes/{school_class.pk}/"))
    written_on = student.answers.exclude(text="").exclude(phase="feel").last()
    give(teacher, table.round, student, 1, 2, 3, key=written_on.key)
    gradebook = teacher.get(f"/classes/{school_class.pk}/gradebook/?format=csv").text
    assert '"Fay Wong",6,' in gradebook
    assert '"Eli Stern","Absent",' in gradebook


def test_a_catch_up_leaves_a_running_lesson_alone(teacher, school_class):
    session = teach(teacher, school_class, plan="war_game")
    attend(session, 2)
    begin_round(teacher, session)
    offer(teacher, session)
    fay = school_class.members.last()
    device = device_of(fay)
    assert "still going on" in device.post(f"/me/catch-up/{session.pk}/").text
    rounds.close_tables(session)
    device.post(f"/me/catch-up/{session.pk}/")
    fay.students.update(present_until=timezone.now())
    assert [one.name for one in starting.present(session)] == ["Ana Lind", "Ben Roth"]


def test_one_who_joins_the_class_later_has_missed_nothing(teacher, school_class):
    session = teach(teacher, school_class, plan="amoc-reading")
    attend(session)
    begin_round(teacher, session)
    school_class.members.create(name="Gus")
    assert "Offer a catch-up" not in teacher.get(f"/classes/{school_class.pk}/").text


def test_the_class_page_takes_as_many_queries_for_six_lessons_as_for_one(teacher, school_class):
    counts = []
    for _ in range(6):
        session = teach(teacher, school_class, plan="amoc-reading")
        attend(session, len(counts) + 1)
        begin_round(teacher, session)
        offer(teacher, session)
        with CaptureQueriesContext(connection) as queries:
            teacher.get(f"/classes/{school_class.pk}/")
        counts.append(len(queries))
    assert len(set(counts)) == 1


@pytest.fixture
def missed_lesson(teacher, school_class):
    session = teach(teacher, school_class, plan="war_game")
    attend(session, 2)
    begin_round(teacher, session)
    rounds.close_tables(session)
    offer(teacher, session)
    return session


def test_one_who_caught_up_gets_a_seat_when_the_session_goes_on(school_class, missed_lesson):
    fay = school_class.members.last()
    device = device_of(fay)
    device.post(f"/me/catch-up/{missed_lesson.pk}/")
    assert device.get("/play/")["Location"] == "/debrief/"
    arrival.move(enrolment.new_device_code(fay.students.get()), "another device")
    assert fay.students.get() in starting.present(missed_lesson)


def test_a_catch_up_takes_nobody_out_of_todays_lobby(teacher, school_class, missed_lesson):
    fay, today = school_class.members.last(), teach(teacher, school_class, plan="conspirators")
    device = client_of(attend(today)[-1])
    device.post("/me/", {"code": personal.standing_code(fay)})
    assert "Catch up after it." in device.post(f"/me/catch-up/{missed_lesson.pk}/").text
    assert [one.session for one in fay.students.all()] == [today]


def test_a_catch_up_is_marked_with_its_lesson(teacher, school_class, missed_lesson):
    fay, round_ = school_class.members.last(), missed_lesson.rounds.get()
    device_of(fay).post(f"/me/catch-up/{missed_lesson.pk}/")
    reflect(fay.students.get(), "I was ill")
    question = fay.students.get().answers.exclude(text="").last().key
    address = f"/sessions/{missed_lesson.pk}/marking/{round_.pk}/"
    assert "I was ill" in teacher.get(address, {"question": question}).text


def test_an_offer_can_be_withdrawn(teacher, school_class, missed_lesson):
    assert "Absent Cem Acar" in offer(teacher, missed_lesson, withdraw=1)
    device = device_of(school_class.members.last())
    assert device.post(f"/me/catch-up/{missed_lesson.pk}/").status_code == 404
