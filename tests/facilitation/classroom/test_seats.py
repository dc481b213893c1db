"""Seats that change hands, and what the table is then told."""

from facilitation.classroom import seats
from facilitation.tables import play, rounds
from tests.lesson import client_of, enrol, now, start, step, text_of


def test_a_teammate_who_is_given_the_other_seat_leaves_the_team(session):
    students = enrol(session, "Ana", "Ben", "Cem")
    [table] = start(session, "war_game", students)
    stays, goes = now(table).seating.seats["green"].students
    seats.give(table, "blue", session.students.get(pk=goes), team=False)
    held = {seat: holder.students for seat, holder in now(table).seating.seats.items()}
    assert held == {"green": (stays,), "blue": (goes,)}


def test_a_student_with_both_seats_is_asked_for_each_first_answer(session):
    ana, ben = enrol(session, "Ana", "Ben")
    [table] = start(session, "war_game", [ana, ben])
    seats.give(table, "blue", ana, team=False)
    rounds.call_to_debrief(session)
    for seat in ("green", "blue"):
        page = client_of(ana).get("/play/").text
        assert f'class="stage who" data-as="{seat}"' in page
        assert 'id="who-answer"' in page
        assert step(table)


def test_a_sealed_answer_stays_sealed_when_the_table_is_closed(session, teacher):
    ana, ben = enrol(session, "Ana", "Ben")
    [table] = start(session, "war_game", [ana, ben])
    rounds.call_to_debrief(session)
    answer = {"type": "answer", "green": "won", "blue": "lost", "criteria": ["flags"]}
    play.move(ana, table.pk, "green", answer, text="For my eyes")
    rounds.close_tables(session)
    for url in ("/play/", f"/debrief/{table.round_id}/happened/"):
        assert "For my eyes" not in client_of(ben).get(url).text
    assert "For my eyes" in teacher.get(f"/tables/{table.pk}/transcript/").text


def test_casting_that_follows_a_change_of_seat_is_not_told_as_the_teachers(session, teacher):
    ana, ben, cem = enrol(session, "Ana", "Ben", "Cem")
    [table] = start(session, "amoc", [ana, ben, cem])
    seating = now(table).seating
    for student, part in ((ana, "objector"), (ben, "tribunal")):
        [seat] = seating.seats_of(student.pk)
        play.move(student, table.pk, seat, {"type": "choose", "part": part})
    seats.let_computer_play(table, *seating.seats_of(cem.pk), plays=True)
    transcript = text_of(teacher.get(f"/tables/{table.pk}/transcript/"))
    assert "The parts: Ana (Conscientious objector)" in transcript
    assert transcript.count("The teacher gave the seat") == 1
