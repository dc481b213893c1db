"""Earlier words open to a personal code, and to nothing else."""

import re
from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from debrief.models import Answer
from facilitation.classes import lessons
from facilitation.classroom import sessions
from facilitation.models import Member, Student
from facilitation.tables import rounds
from tests.facilitation.classes.kit import join, page_of, with_code
from tests.lesson import answers_for, reflect, start

pytestmark = pytest.mark.slow

WORDS = "I was afraid of losing"


@pytest.fixture
def earlier(lesson):
    """Amara and Cemile's seat in a lesson that is over."""
    both, other = join(lesson, "Amara", partner="Cemile")[0], join(lesson, "Benedikt")[0]
    start(lesson, "war_game", [both, other])
    rounds.close_tables(lesson)
    rounds.call_to_debrief(lesson)
    reflect(both, WORDS)
    both.notes.create(session=lesson, text="Well argued", feedback=True)
    sessions.archive(lesson)
    return both


def opened(device, student):
    return device.post(f"/me/lessons/{student.pk}/", follow=True)


def has_code(device):
    return 'id="code"' not in device.get("/me/").text


def test_a_name_opens_nothing_and_a_code_only_its_own(nine_b, earlier):
    _, device = join(lessons.open_session(nine_b, "Second", None), "Amara")
    assert WORDS not in device.get("/debrief/").text + opened(device, earlier).text
    assert opened(with_code(nine_b.members.get(name="Benedikt")), earlier).status_code == 404
    for member in (earlier.member, earlier.partner_member):
        page = opened(with_code(member), earlier).text
        assert WORDS in page
        assert "Well argued" in page


def test_an_earlier_debrief_can_be_finished(nine_b, lesson, earlier):
    student = lesson.students.get(name="Benedikt")
    device = with_code(student.member)
    opened(device, student)
    page = device.get(f"/debrief/{lesson.rounds.get().pk}/", follow=True)
    while (path := page.request["PATH_INFO"]) != "/debrief/":
        page = device.post(path, answers_for(page.text, "At home"), follow=True)
    assert Answer.objects.filter(student=student, text="At home").exists()


def test_slips_stay_the_same_until_they_are_renewed(nine_b, earlier, teacher):
    def slips(**fields):
        url = f"/classes/{nine_b.pk}/codes/?member={earlier.member_id}"
        page = teacher.post(url, fields).text
        [code] = re.findall(r'join-code">(.*?)<', page)
        return code, re.search(r'name="replace" value="(.*?)"', page)[1]

    code, printing = slips()
    assert slips() == (code, printing)
    device = Client()
    assert "Open this lesson" in device.post("/", {"code": code.lower()}, follow=True).text
    opened(device, earlier)
    renewed = slips(replace=printing)
    assert renewed[0] != code
    assert slips(replace=printing) == renewed
    assert not has_code(device)
    assert device.get("/debrief/").url == "/"
    assert device.post("/me/", {"code": code}).status_code == 404


def test_guessing_is_slowed(nine_b):
    device = Client()
    device.get("/me/")
    tries = [device.post("/me/", {"code": "C" * 10}).status_code for _ in range(13)]
    assert (tries[0], tries[-1]) == (404, 429)


def test_only_an_own_device_remembers(nine_b, lesson):
    amara = nine_b.members.get(name="Amara")
    assert with_code(amara, remember="on").cookies["member"]["max-age"] == 60 * 24 * 3600
    assert with_code(amara).cookies["member"]["max-age"] == ""
    lesson.change(shared_devices=True)
    device = with_code(amara, join(lesson, "Amara")[1], remember="on")
    assert device.cookies["member"]["max-age"] == ""
    amara.refresh_from_db()
    assert amara.token_until < timezone.now() + timedelta(minutes=16)


def test_a_visit_ends_by_itself(earlier):
    device = with_code(earlier.member)
    opened(device, earlier)
    assert device.cookies["student"]["max-age"] == ""
    long_ago = timezone.now() - timedelta(minutes=31)
    Member.objects.update(token_until=long_ago)
    Student.objects.update(present_until=long_ago)
    assert not has_code(device)
    assert device.get("/debrief/").url == "/"


@pytest.mark.parametrize(
    "way", ["not me", "sign out", "free one", "free all", "shared", "classmate", "left"]
)
def test_a_remembered_code_is_dropped(way, nine_b, lesson, teacher):
    amara = nine_b.members.get(name="Amara")
    student, device = join(lesson, "Amara", with_code(amara, remember="on"))
    key = device.cookies["member"].value
    assert has_code(device)
    {
        "not me": lambda: device.post("/play/not-me/"),
        "sign out": lambda: device.post("/me/leave/"),
        "free one": lambda: teacher.post(f"/students/{student.pk}/device/free/"),
        "free all": lambda: teacher.post(f"/sessions/{lesson.pk}/devices/free/"),
        "shared": lambda: teacher.post(f"/sessions/{lesson.pk}/devices/shared/", {"on": 1}),
        "classmate": lambda: join(lessons.open_session(nine_b, "", None), "Dorota", device),
        "left": lambda: teacher.post(f"{page_of(amara)}leave/", {"on": 1}),
    }[way]()
    device.cookies["member"] = key
    assert not has_code(device)


def test_freeing_devices_reaches_one_that_has_gone_to_an_earlier_lesson(nine_b, earlier, teacher):
    today = lessons.open_session(nine_b, "Second", None)
    _, device = join(today, "Amara")
    assert WORDS in opened(with_code(earlier.member, device), earlier).text
    teacher.post(f"/sessions/{today.pk}/devices/free/")
    assert device.get("/debrief/").url == "/"
