import re
from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from facilitation import codes
from facilitation.classroom import enrolment, erasure
from facilitation.classroom.generated_names import NAMES
from facilitation.models import Student
from facilitation.plumbing import addresses
from tests.lesson import client_of, enrol, start, text_of


def join(session, device=None, **form):
    return (device or Client()).post(f"/j/{session.code}/", form, follow=True)


def labels(session):
    return [student.label for student in session.students.all()]


def test_codes_hold_no_vowel_and_no_sign_that_passes_for_one():
    assert set(codes.ALPHABET).isdisjoint("AEIOUY0134")


@pytest.mark.parametrize("typed", ["cdf 279", " C-D-F 2 7 9 ", "ＣＤＦ２７９"])
def test_a_code_is_taken_in_any_case_and_spacing(session, client, typed):
    session.change(code="CDF279")
    assert client.post("/", {"code": typed}).url == "/j/CDF279/"


def test_a_wrong_code_is_named_and_kept(session, client):
    page = client.post("/", {"code": "nope"})
    assert page.status_code == 404
    assert "No open session has this code" in text_of(page)
    assert 'value="NOPE"' in page.text


def test_namesakes_stay_distinguishable(session):
    for name in ("Sam", " sam ", "Sam"):
        join(session, name=name)
    assert labels(session) == ["Sam", "sam (2)", "Sam (3)"]


def test_a_form_that_is_sent_twice_makes_one_student(session):
    token = re.search(r'name="token" value="(.*?)"', Client().get(f"/j/{session.code}/").text)[1]
    pages = [join(session, name="Ana", token=token) for _ in range(2)]
    assert labels(session) == ["Ana"]
    assert all("You are in, Ana" in text_of(page) for page in pages)


def test_a_device_that_joins_again_makes_no_second_student(session, client):
    join(session, client, name="Ana")
    assert "Continue as Ana" in text_of(join(session, client, name="Somebody else"))
    assert labels(session) == ["Ana"]


@pytest.mark.parametrize(
    ("name", "why"), [(" \u200b", "at least one letter"), ("x" * 61, "60 characters")]
)
def test_an_unfit_name_is_refused_with_its_cause(session, name, why):
    assert why in text_of(join(session, name=name))
    assert labels(session) == []


def test_a_name_stays_text(session, teacher):
    join(session, name="<img src=x>")
    assert "&lt;img src=x&gt;" in teacher.get(f"/sessions/{session.pk}/").text


def test_a_locked_session_admits_only_those_who_are_in_it(session, teacher, client):
    join(session, client, name="Ana")
    teacher.post(f"/sessions/{session.pk}/switch/", {"locked": 1})
    assert "locked" in text_of(join(session, name="Ben"))
    assert "Continue as Ana" in text_of(join(session, client))


def test_students_pick_a_listed_name_and_the_teacher_sees_who_is_missing(session, teacher):
    session.change(roster=["Ana Ito", "Ben Oz", "Ben Oz", "Cem Ak"])
    join(session, listed="Ben Oz", partner="Cem Ak")
    assert labels(session) == ["Ben Oz & Cem Ak"]
    assert "Not joined yet: Ana Ito, Ben Oz " in text_of(teacher.get(f"/sessions/{session.pk}/"))


def test_with_generated_names_no_typed_name_is_stored(session):
    session.change(generated_names=True)
    join(session, name="Ana", partner="Ben")
    assert labels(session)[0] in NAMES


def test_not_me_frees_the_device(session, client):
    join(session, client, name="Ana")
    old = client.cookies["student"].value
    client.post("/play/not-me/")
    client.cookies["student"] = old
    assert client.get("/play/").url == "/"


def test_a_device_code_works_once_shuts_out_the_old_device_and_is_in_the_transcript(
    session, teacher
):
    ana, ben = enrol(session, "Ana", "Ben")
    old = client_of(ana)
    [table] = start(session, "war_game", [ana, ben])
    code = enrolment.new_device_code(ana)
    assert old.get("/play/").status_code == 200
    assert Client().post("/", {"code": code}).url == "/play/"
    assert old.get("/play/").url == "/"
    assert Client().post("/", {"code": code}).status_code == 404
    assert "Ana moved to another device." in text_of(teacher.get(f"/tables/{table.pk}/transcript/"))


def test_a_device_code_expires(session, client):
    [ana] = enrol(session, "Ana")
    code = enrolment.new_device_code(ana)
    ana.change(device_code_until=timezone.now() - timedelta(seconds=1))
    assert client.post("/", {"code": code}).status_code == 404


def test_the_teacher_picks_one_of_the_servers_addresses(session, teacher, client, monkeypatch):
    monkeypatch.setattr(addresses, "lan_addresses", lambda: ["192.0.2.1", "192.0.2.2"])
    for origin in ("http://192.0.2.2", "http://elsewhere.example"):
        teacher.post(f"/sessions/{session.pk}/settings/", {"origin": origin})
    assert "192.0.2.2 and enter the code" in text_of(
        client.get(f"/projector/{session.projector_key}/")
    )


def test_a_device_code_that_is_sent_twice_by_one_form_lets_its_device_in(session):
    ana, ben = enrol(session, "Ana", "Ben")
    token = re.search(r'name="token" value="(.*?)"', Client().get("/").text)[1]
    form = {"code": enrolment.new_device_code(ana), "token": token}
    for device in (Client(), Client()):
        assert "You are in, Ana" in device.post("/", form, follow=True).text
    form["code"] = enrolment.new_device_code(ben)
    assert "You are in, Ben" in Client().post("/", form, follow=True).text


def test_a_name_tapped_by_mistake_is_free_again_after_not_me(session, client):
    session.change(roster=["Ana Ruiz"])
    join(session, client, listed="Ana Ruiz")
    client.post("/play/not-me/")
    join(session, Client(), listed="Ana Ruiz")
    assert labels(session) == ["Ana Ruiz"]


def test_not_me_keeps_a_student_who_has_played(session):
    ana, ben = enrol(session, "Ana", "Ben")
    start(session, "war_game", [ana, ben])
    client_of(ana).post("/play/not-me/")
    assert labels(session) == ["Ana", "Ben"]


def test_the_class_list_follows_a_new_name_and_outlasts_an_erased_namesake(session):
    session.change(roster=["Ana Ruiz", "Ben Ott"])
    wrong, ana, ben = enrol(session, "Ana Ruiz", "Ana Ruiz", "Ben Ott")
    enrolment.rename(ben, "Benny")
    erasure.erase_student(Student.objects.get(pk=wrong.pk))
    enrolment.rename(ana, "Ana Ruiz")
    session.refresh_from_db()
    assert session.roster == labels(session) == ["Ana Ruiz", "Benny"]
