"""The teacher's controls, through their routes."""

from datetime import timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone

from facilitation.classroom import lesson_clock
from facilitation.models import Table
from facilitation.plumbing.refusals import Refused
from facilitation.tables import play
from games.seating import Holder
from tests.lesson import client_of, enrol, now, start, step, text_of


@pytest.fixture
def do(teacher, session):
    def post(what, **form):
        response = teacher.post(f"/sessions/{session.pk}/{what}", form)
        session.refresh_from_db()
        return response

    return post


def groups(session):
    tables = session.rounds.last().tables.all()
    return sorted(sorted(one.name for one in table.students.all()) for table in tables)


def war(**more):
    return {"setting-computer": "forgives", **more}


def test_only_students_who_are_present_are_seated(session, do):
    _, _, gone, removed = enrol(session, "Ana", "Ben", "Gone", "Removed")
    gone.change(present_until=None)
    removed.change(removed=True)
    do("round/", **war(after=0))
    assert groups(session) == [["Ana", "Ben"]]


def test_an_empty_room_is_told_why_nothing_starts(session, do):
    assert "Nobody is here yet" in text_of(do("round/", **war(after=0)))


def test_a_double_tap_starts_one_round(session, do):
    enrol(session, "Ana", "Ben")
    for _ in range(2):
        do("round/", **war(after=0))
    assert session.rounds.count() == 1


def test_groups_are_arranged_by_hand_and_kept_for_another_game(session, do):
    students = enrol(session, "Ana", "Ben", "Cem", "Dee")
    tables = {f"table-{one.pk}": number for one, number in zip(students, (1, 2, 2, 1), strict=True)}
    do("round/", **war(after=0, groups="hand", **tables))
    assert groups(session) == [["Ana", "Dee"], ["Ben", "Cem"]]
    options = {"setting-players": "2", "setting-drop": "random"}
    do("round/?game=conspirators", after=1, groups="keep", **options)
    assert session.rounds.last().game_id == "conspirators"
    assert groups(session) == [["Ana", "Dee"], ["Ben", "Cem"]]
    assert not Table.objects.filter(round__number=1, over=False)


def test_a_pair_that_is_kept_apart_is_parted_or_pointed_out(session, teacher, do):
    ana, ben = enrol(session, "Ana", "Ben")
    teacher.post(f"/students/{ana.pk}/", {"apart": ben.pk})
    together = war(after=0, groups="hand", **{f"table-{ana.pk}": 1, f"table-{ben.pk}": 1})
    assert "You asked to keep Ana and Ben apart" in text_of(do("round/", **together))
    do("round/", **war(after=0))
    assert groups(session) == [["Ana"], ["Ben"]]


def test_a_faulty_option_is_refused_with_its_field(session, do):
    enrol(session, "Ana")
    page = do("round/?game=amoc", after=0, **{"setting-table_size": 9})
    assert "less than or equal to 8" in text_of(page)
    assert not session.rounds.exists()


def test_a_pause_stops_moves_and_clocks(session, do):
    [table] = start(session, "war_game", enrol(session, "Ana"))
    do("clock/", minutes=45, debrief=15)
    do("pause/", on=1)
    with pytest.raises(Refused, match="paused"):
        step(table)
    table.refresh_from_db()
    week, due, debrief_at = timedelta(days=7), table.due_at, session.debrief_at
    session.change(paused_at=session.paused_at - week)
    do("pause/", on=0)
    table.refresh_from_db()
    assert ((table.due_at - due).days, (session.debrief_at - debrief_at).days) == (7, 7)
    assert step(table)


def test_the_lesson_clock_stops_the_games_and_leaves_the_negotiation(session, do):
    [table] = start(session, "war_game", enrol(session, "Ana", "Ben"))
    assert do("clock/", minutes=10, debrief=15).status_code == 422
    do("clock/", minutes=45, debrief=15)
    assert (session.ends_at - session.debrief_at, lesson_clock.due()) == (timedelta(minutes=15), [])
    session.change(debrief_at=timezone.now())
    [due] = lesson_clock.due()
    lesson_clock.ring(due)
    assert (now(table).step.id, now(table).over, lesson_clock.due()) == ("negotiation", False, [])
    do("round/close/")
    assert now(table).state.ending == "closed"


def test_a_seat_goes_to_the_computer_to_a_classmate_and_back(session, teacher):
    ana, ben, cem, dee = enrol(session, "Ana", "Ben", "Cem", "Dee")
    table, other = start(session, "war_game", [ana, ben], [cem, dee])

    def green(**form):
        assert teacher.post(f"/tables/{table.pk}/seats/green/", form).status_code == 200
        return now(table).seating.seats["green"]

    assert green(do="nudge") == Holder((ana.pk,))
    assert green(do="computer") == Holder((ana.pk,), "forgives")
    assert green(do="back") == Holder((ana.pk,))
    assert green(do="give", student=cem.pk) == Holder((cem.pk,))
    assert now(table).seating.observers == (ana.pk,)
    assert now(other).seating.seats["green"] == Holder((), "forgives")
    assert green(do="team", student=ana.pk) == Holder((cem.pk, ana.pk))
    story = text_of(teacher.get(f"/tables/{table.pk}/transcript/"))
    for told in ("A nudge from the teacher", "Green to: Computer.", "Green to: Cem & Ana."):
        assert told in story


def test_a_removed_student_is_shut_out_until_readmitted(session, teacher):
    ana, ben = enrol(session, "Ana", "Ben")
    device = client_of(ana)
    [table] = start(session, "war_game", [ana, ben])
    teacher.post(f"/students/{ana.pk}/switch/", {"removed": 1})
    assert now(table).seating.seats["green"] == Holder((), "forgives")
    assert device.post(f"/j/{session.code}/", {"name": "Ana again"}).url == "/"
    teacher.post(f"/students/{ana.pk}/switch/", {"removed": 0})
    assert "You are in, Ana" in text_of(device.get("/play/"))


def test_muting_and_turning_chat_off_refuse_with_the_reason(session, teacher, do):
    ana, ben = enrol(session, "Ana", "Ben")
    [table] = start(session, "war_game", [ana, ben])
    teacher.post(f"/students/{ana.pk}/switch/", {"muted": 1})
    ana.refresh_from_db()
    with pytest.raises(Refused, match="your messages"):
        play.chat(ana, table.pk, "Hello")
    do("switch/", chat_off=1)
    with pytest.raises(Refused, match="chat off"):
        play.chat(ben, table.pk, "Hello")


def test_a_flagged_message_is_hidden_from_students_and_kept_for_the_teacher(session, teacher):
    ana, ben = enrol(session, "Ana", "Ben")
    [table] = start(session, "war_game", [ana, ben])
    play.chat(ana, table.pk, "Something unkind")
    device = client_of(ben)
    device.post(f"/play/tables/{table.pk}/flag/2/")
    assert "Flagged at table 1: Ana Something unkind" in text_of(
        teacher.get(f"/sessions/{session.pk}/")
    )
    teacher.post(f"/tables/{table.pk}/hide/2/")
    assert "unkind" not in device.get("/play/").text
    assert "Something unkind Hidden" in text_of(teacher.get(f"/tables/{table.pk}/transcript/"))


def test_a_class_list_is_previewed_and_only_its_names_are_kept(session, do):
    rows = (
        "First name,Last name,Email,Role\nAna,Ito,a@x.example,Student\nMo,Lee,m@x.example,Teacher\n"
    )
    preview = do("class-list/", file=SimpleUploadedFile("class.csv", rows.encode()))
    assert "Ana Ito" in text_of(preview)
    assert "Skipped line 3 (a teacher or organiser): Mo Lee" in text_of(preview)
    assert session.roster == []
    do("class-list/", names="Ana Ito\r\n\r\n")
    assert session.roster == ["Ana Ito"]


def test_an_ambiguous_class_list_asks_and_an_unreadable_one_says_why(do):
    assert "Which column" in text_of(
        do("class-list/", pasted="Ana Ito\tMo Lee\nBen Oz\tJo Kim\nCem Ak\tAl Wu")
    )
    assert "cannot be read" in text_of(
        do("class-list/", file=SimpleUploadedFile("a.pdf", b"%PDF-1.7\0\0\1"))
    )


def test_a_session_is_shared_with_a_colleague_who_cannot_delete_it(session, outsider, do):
    colleague = client_of(outsider)
    do("settings/", colleagues=outsider.pk)
    assert "History 9b Shared by Owner" in text_of(colleague.get("/sessions/"))
    assert colleague.post(f"/sessions/{session.pk}/delete/").status_code == 403
    do("settings/")
    assert colleague.get(f"/sessions/{session.pk}/").status_code == 404


def test_muting_from_a_students_page_leads_back_to_it(session, teacher):
    [ana] = enrol(session, "Ana")
    page = teacher.post(f"/students/{ana.pk}/switch/", {"muted": "1", "return": "1"})
    ana.refresh_from_db()
    assert (page.url, ana.muted) == (f"/students/{ana.pk}/", True)
