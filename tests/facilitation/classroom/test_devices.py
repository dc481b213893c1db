"""A device speaks for one student at a time, and is told when that ends."""

import re
from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from facilitation.classroom import devices
from facilitation.models import Session, Student
from facilitation.tables import rounds
from tests.lesson import enrol, start, text_of


def joined(session, name, **form):
    device = Client()
    device.post(f"/j/{session.code}/", {"name": name, **form})
    return device, session.students.last()


def seen_by(device):
    return text_of(device.get("/play/", follow=True))


def ago(**time):
    return timezone.now() - timedelta(**time)


def codes_on(page):
    return re.findall(r'join-code">(.*?)<', page.text)


@pytest.mark.parametrize("way", ["front", "scanned", "typed", "posted", "other", "other typed"])
def test_a_device_that_has_a_student_asks_who_holds_it(session, owner, way):
    tablet, _ = joined(session, "Ana")
    code = owner.sessions.create(title="Other").code if "other" in way else session.code
    if "typed" in way:
        page = tablet.post("/", {"code": code}, follow=True)
    elif way == "posted":
        page = tablet.post(f"/j/{code}/", {"name": "Ben"}, follow=True)
    else:
        page = tablet.get("/" if way == "front" else f"/j/{code}/", follow=True)
    assert "Are you Ana? Continue as Ana Not me" in text_of(page)


def test_the_next_student_goes_on_to_the_name_and_the_same_one_to_the_other_session(session, owner):
    tablet, _ = joined(session, "Ana")
    other = owner.sessions.create(title="Other")
    assert "Other Who are you?" in text_of(tablet.get(f"/j/{other.code}/?me"))
    page = tablet.post("/play/not-me/", {"code": session.code}, follow=True)
    assert "History 9b Who are you?" in text_of(page)
    assert 'id="farewell"' not in page.text


def test_the_last_students_form_does_not_open_their_seat_to_the_next(session):
    form = {"token": "t" * 32, "ask": 1}
    tablet, _ = joined(session, "Ana", **form)
    assert tablet.post(f"/j/{session.code}/", {"name": "Ana", **form}).url == "/play/"
    assert "Are you Ana?" in text_of(tablet.post(f"/j/{session.code}/", {"name": "Ben", **form}))
    assert "You are in, Ben" in seen_by(joined(session, "Ben", **form)[0])
    assert "You are in, Ana" in seen_by(tablet)


def test_not_me_keeps_a_student_who_has_had_the_device_for_a_while(session):
    tablet, ana = joined(session, "Ana")
    ana.change(held_since=ago(minutes=11))
    tablet.post("/play/not-me/")
    assert list(session.students.values_list("name", "token")) == [("Ana", "")]


def test_the_pause_cover_has_not_me(session):
    tablet, _ = joined(session, "Ana")
    rounds.pause(session)
    assert (
        "/play/not-me/" in re.search(r'id="cover".*?</section>', tablet.get("/play/").text, re.S)[0]
    )


def test_one_tap_frees_every_device_of_the_session_and_pauses_its_games(session, owner, teacher):
    (one, ana), (two, ben) = joined(session, "Ana"), joined(session, "Ben")
    elsewhere, _ = joined(owner.sessions.create(title="Other"), "Cem")
    start(session, "war_game", [ana, ben])
    teacher.post(f"/sessions/{session.pk}/devices/free/")
    assert all("free for the next student" in seen_by(device) for device in (one, two))
    assert "You are in, Cem" in seen_by(elsewhere)
    assert Session.objects.get(pk=session.pk).paused_at


@pytest.mark.parametrize(
    ("state", "over"),
    [
        ({}, False),
        ({"ends_at": 1}, False),
        ({"ends_at": 3}, True),
        ({"ends_at": 3, "paused_at": 10}, False),
        ({"paused_at": 31}, True),
        ({"active_at": 61}, True),
    ],
)
@pytest.mark.parametrize("shared", [True, False])
def test_shared_devices_are_freed_when_the_lesson_ends(session, teacher, shared, state, over):
    teacher.post(f"/sessions/{session.pk}/devices/shared/", {"on": int(shared)})
    (_, ana), (_, back) = joined(session, "Ana"), joined(session, "Back for the next lesson")
    ana.change(held_since=ago(hours=2))
    session.change(**{name: ago(minutes=minutes) for name, minutes in state.items()})
    for due in devices.due():
        devices.free_left_behind(due)
    holders = list(session.students.exclude(token=""))
    assert holders == ([back] if shared and over else [ana, back])
    assert devices.due() == []


@pytest.mark.parametrize("end", ["silence", "archive", "browser"])
def test_a_shared_device_is_freed_without_the_clock(session, teacher, end):
    tablet, ana = joined(session, "Ana")
    teacher.post(f"/sessions/{session.pk}/devices/shared/", {"on": 1})
    assert "You are in, Ana" in seen_by(tablet)
    if end == "silence":
        ana.change(present_until=ago(minutes=31))
    elif end == "archive":
        teacher.post(f"/sessions/{session.pk}/archive/", {"on": 1})
    else:
        assert (tablet.cookies["student"]["max-age"], tablet.cookies["student"]["expires"]) == (
            "",
            "",
        )
        del tablet.cookies["student"]
    assert "free for the next student" in seen_by(tablet)


@pytest.mark.parametrize(
    ("what", "why"),
    [
        ("device/free", "free for the next student"),
        ("device-code", "moved to another device"),
        ("switch", "taken you out of this session"),
        ("erase", "erased your name"),
        ("delete", "deleted this session"),
    ],
)
def test_a_device_is_told_why_it_lost_its_seat(session, teacher, what, why):
    phone, ana = joined(session, "Ana")
    whose = f"sessions/{session.pk}" if what == "delete" else f"students/{ana.pk}"
    for code in codes_on(teacher.post(f"/{whose}/{what}/", {"removed": 1})):
        Client().post("/", {"code": code})
    assert why in text_of(phone.post("/debrief/save/", follow=True))
    assert why in seen_by(phone)
    assert "Ana" not in seen_by(phone)


def ask_back(session, student):
    device = Client()
    form = {"name": student.name.upper(), "back": student.pk}
    page = device.post(f"/j/{session.code}/", form, follow=True)
    return device, re.search(r'id="claim-number">(\d+)', page.text)[1]


def test_a_known_name_is_asked_about_before_it_makes_a_second_student(session):
    enrol(session, "Ana")
    page = Client().post(f"/j/{session.code}/", {"name": "ana", "ask": 1})
    assert "Yes, I am Ana No, I am new here" in text_of(page)
    assert session.students.count() == 1


def test_a_name_opens_its_seat_only_on_the_device_that_the_teacher_lets_in(session, teacher):
    old, ana = joined(session, "Ana")
    classmate, _ = ask_back(session, ana)
    assert classmate.get("/debrief/").url == "/"
    own, number = ask_back(session, ana)
    assert "Show your teacher this number" in seen_by(own)
    answer = f"/students/{ana.pk}/device/claim/"
    assert teacher.post(answer, {"number": int(number) + 1, "on": 1}).status_code == 422
    for _ in range(2):
        teacher.post(answer, {"number": number, "on": 1})
    assert "You are in, Ana" in seen_by(own)
    assert "was not let in" in seen_by(classmate)
    assert "moved to another device" in seen_by(old)


def test_a_device_that_is_turned_away_or_gives_up_changes_nothing(session, teacher):
    phone, ana = joined(session, "Ana")
    classmate, number = ask_back(session, ana)
    teacher.post(f"/students/{ana.pk}/device/claim/", {"number": number, "on": 0})
    assert "was not let in" in seen_by(classmate)
    ask_back(session, ana)[0].post("/", {"cancel": 1})
    assert Student.objects.get().claim == ""
    assert "You are in, Ana" in seen_by(phone)


def test_only_absent_students_of_the_class_list_are_offered_by_name(session, client):
    session.change(roster=["Ana", "Ben", "Cem"])
    ana, _, cem, dee = enrol(session, "Ana", "Ben", "Cem", "Dee")
    for student in (ana, cem, dee):
        student.change(present_until=None, removed=student == cem)
    page = client.get(f"/j/{session.code}/")
    assert [name for name in ("Ana", "Ben", "Cem", "Dee") if name in text_of(page)] == ["Ana"]
    assert client.post(f"/j/{session.code}/", {"back": dee.pk}).status_code == 422


@pytest.mark.parametrize(
    "path", ["sessions/{0.session_id}/device-codes", "students/{0.pk}/device-code"]
)
def test_printed_codes_stand_until_the_teacher_cancels_them(session, teacher, path):
    path = f"/{path.format(*enrol(session, 'Ana', 'Ben')[:1])}/"
    first, again = teacher.post(path), teacher.post(path)
    assert codes_on(first) == codes_on(again) != []
    cancel = {"replace": re.search(r'name="replace" value="(\w+)"', first.text)[1]}
    new, reloaded = teacher.post(path, cancel), teacher.post(path, cancel)
    assert codes_on(new) == codes_on(reloaded)
    assert Client().post("/", {"code": codes_on(first)[0]}).status_code == 404
    assert Client().post("/", {"code": codes_on(new)[0]}).url == "/play/"


@pytest.mark.parametrize("played", [True, False])
def test_an_archived_sessions_projector_shows_no_code(session, teacher, client, played):
    if played:
        start(session, "war_game", enrol(session, "Ana", "Ben"))
    session.change(code="CDF279")
    teacher.post(f"/sessions/{session.pk}/archive/", {"on": 1})
    shown = text_of(client.get(f"/projector/{session.projector_key}/"))
    assert "This lesson is over." in shown
    assert "CDF" not in shown


def test_whatever_cannot_be_taken_back_asks_first(session, teacher):
    _, ana = joined(session, "Ana")
    pages = teacher.get(f"/students/{ana.pk}/").text
    pages += teacher.get(f"/sessions/{session.pk}/settings/").text
    asking = re.findall(r'action="/\w+/\d+/(\S+)/"[^>]* data-confirm', pages)
    assert asking == ["device/free", "switch", "erase", "devices/free", "archive", "delete"]
