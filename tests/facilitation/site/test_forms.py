"""What holds for every form: it acts once, and a refusal names its cause."""

import re
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from debrief.models import Note, OwnPlan, OwnSource
from facilitation.models import Entry, Receipt, Session, Teacher
from tests import devices
from tests.debrief.test_plans import FORM as PLAN
from tests.lesson import client_of, enrol, start, text_of

IN_PLACE = {"HX-Request": "true"}
RELEASED_PAGE = {"In-Place": "1"}


def ticket_on(page):
    return {"once": re.search(r'name="once" value="([^"]+)"', page.text)[1]}


@pytest.fixture
def ticket(teacher):
    return ticket_on(teacher.get("/colleagues/"))


def test_a_form_that_is_sent_twice_acts_once_and_gets_the_same_answer(teacher, session, ticket):
    [ada, ben] = enrol(session, "Ada", "Ben")
    [table] = start(session, "war_game", [ada, ben])
    source = {"title": "A letter", "text": "Dear Mother", "citation": "1916"}
    forms = [
        ("/plans/war_game/edit/", PLAN, OwnPlan),
        ("/plans/war_game/teach/", {}, Session),
        (reverse("new_session"), {"game": "amoc"}, Session),
        (reverse("add_source", args=["amoc"]), source, OwnSource),
        (reverse("note_student", args=[ada.pk]), {"text": "Well put", "feedback": ""}, Note),
        (reverse("note_table", args=[table.pk]), {"text": "Quiet"}, Note),
        (reverse("message_table", args=[table.pk]), {"text": "Two minutes"}, Entry),
        ("/colleagues/", {"username": "Kim"}, Teacher),
    ]
    for path, fields, model in forms:
        before = model.objects.count()
        first, second = (teacher.post(path, fields | ticket) for _ in range(2))
        assert model.objects.count() == before + 1, path
        assert (second.status_code, second.get("Location")) == (
            first.status_code,
            first.get("Location"),
        )


def test_a_second_reset_does_not_cancel_the_link_that_the_first_made(teacher, outsider, ticket):
    passwords = set()
    for _ in range(2):
        page = teacher.post(f"/colleagues/{outsider.pk}/reset/", ticket, follow=True)
        passwords.add(Teacher.objects.get(pk=outsider.pk).password)
    assert len(passwords) == 1
    assert "That was sent twice, and done once." in text_of(page)


def test_another_page_other_words_or_another_teacher_are_a_new_act(teacher, outsider, ticket):
    path, fields = reverse("new_session"), {"game": "amoc"}
    teacher.post(path, fields | ticket)
    teacher.post(path, fields | ticket_on(teacher.get("/colleagues/")))
    teacher.post(path, fields | ticket | {"title": "Other"})
    client_of(outsider).post(path, fields | ticket)
    assert Session.objects.count() == 4


def test_two_files_of_one_name_are_two_acts(owner, teacher, ticket):
    toml = teacher.get("/games/war_game/scenarios/download/").content
    for content in (toml, toml, toml.replace(b"Capital", b"City")):
        file = SimpleUploadedFile("Lake.toml", content)
        teacher.post("/games/war_game/scenarios/", ticket | {"file": file})
    assert owner.scenarios.count() == 2


def test_a_refused_form_can_be_sent_again(teacher, outsider, ticket):
    fields = {"username": "Outsider"} | ticket
    assert "already exists" in teacher.post("/colleagues/", fields).text
    outsider.delete()
    assert teacher.post("/colleagues/", fields).status_code == 302


def test_a_form_whose_worker_died_is_acted_on_and_old_receipts_go(teacher, ticket):
    teacher.post("/plans/amoc/teach/", ticket)
    Session.objects.all().delete()
    Receipt.objects.update(status=0, taken_at=timezone.now() - timedelta(minutes=1))
    Receipt.objects.create(key="old", status=200, taken_at=timezone.now() - timedelta(days=3))
    teacher.post("/plans/amoc/teach/", ticket)
    assert (Session.objects.count(), Receipt.objects.count()) == (1, 1)


def test_a_form_that_arrives_six_times_at_once_acts_once(server):
    teacher = devices.Teacher(server)
    with ThreadPoolExecutor(6) as threads:
        answers = threads.map(lambda _: teacher.post("/plans/amoc/teach/", once="a"), range(6))
        assert len({answer.url.path for answer in answers}) == 1
    assert server.query("SELECT count(*) FROM facilitation_session") == [(2,)]


def test_in_place_answers_use_htmx_s_headers_and_a_released_page_still_gets_its_own(
    teacher, session
):
    [ada] = enrol(session, "Ada")
    note, words = reverse("note_student", args=[ada.pk]), {"text": "Good"}
    assert teacher.post(note, words, headers=IN_PLACE)["HX-Refresh"] == "true"
    assert teacher.post(note, words, headers=RELEASED_PAGE)["Refresh"] == "0"
    for headers, name in ((IN_PLACE, "HX-Redirect"), (RELEASED_PAGE, "Go-To")):
        answer = teacher.post("/plans/amoc/teach/", headers=headers)
        assert (answer.status_code, answer[name]) == (
            200,
            f"/sessions/{Session.objects.latest('pk').pk}/",
        )


@pytest.mark.parametrize(
    ("headers", "name"), [({}, "Location"), (IN_PLACE, "HX-Redirect"), (RELEASED_PAGE, "Go-To")]
)
@pytest.mark.parametrize(
    ("referer", "page"), [("http://testserver/plans/?a=1", "/plans/"), ("", "/sessions/")]
)
def test_signing_in_after_a_timed_out_form_leads_to_its_page(
    owner, client, headers, name, referer, page
):
    refused = client.post("/plans/amoc/teach/", headers=headers | {"Referer": referer})
    login = {"username": "Owner", "password": "a long password"}
    back = client.post(refused[name], login, follow=True)
    assert (back.status_code, back.request["PATH_INFO"]) == (200, page)


@pytest.mark.parametrize("headers", [{}, IN_PLACE, RELEASED_PAGE])
def test_behind_an_unknown_https_proxy_a_form_names_the_setting(db, headers):
    browser = Client(enforce_csrf_checks=True)
    token = {"csrfmiddlewaretoken": browser.get("/").cookies["csrftoken"].value}
    refused = browser.post("/", token, headers=headers | {"Origin": "https://testserver"})
    assert refused.status_code == 403
    assert "over HTTPS from https://testserver" in refused.text
    assert "set PEACETABLE_PUBLIC_URL to it" in refused.text
    assert refused["Content-Type"].startswith("text/plain" if headers else "text/html")
    assert "This form has expired" in browser.post("/", headers=headers).text


def test_the_limit_that_is_named_is_the_limit_that_applies(teacher):
    assert teacher.post("/colleagues/", {"username": "x" * 2_700_000}).status_code == 200
    refused = teacher.post("/colleagues/", {"username": "x" * 8 * 2**20}, headers=IN_PLACE)
    assert (refused.status_code, refused.text) == (
        413,
        "That is too large. The server takes up to 8 MB at a time. Nothing was saved.",
    )
    many = teacher.post("/colleagues/", {f"field{number}": "" for number in range(1001)})
    assert "forms of up to 1000 fields" in many.text


def test_the_address_of_a_form_explains_itself_when_it_is_opened(teacher):
    page = teacher.get("/plans/amoc/teach/")
    assert (page.status_code, page["Allow"]) == (405, "POST")
    assert "This address only takes what a form sends." in page.text
