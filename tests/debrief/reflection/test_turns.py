"""The debrief on a group's device: each in turn, and nobody reads another's."""

import pytest

from facilitation.tables import rounds
from tests.group import Device
from tests.lesson import answers_for, start, text_of


@pytest.fixture
def device(session):
    session.change(mode="shared")
    return Device(session, "Ana", "Ben")


@pytest.fixture
def debrief(session, device):
    """The address of the round's debrief."""
    start(session, "conspirators")
    rounds.call_to_debrief(session)
    return f"/debrief/{session.rounds.get().pk}/"


def write(device, debrief, student, words, until=lambda page: False):
    """Take the device and answer. Returns the addresses of the pages, and the page after them."""
    page, seen = device.client.post(f"{debrief}turn/", {"to": student.pk}, follow=True), []
    while not (path := page.request["PATH_INFO"]).endswith("/turn/") and not until(page):
        seen.append(path)
        page = device.client.post(path, answers_for(page.text, words), follow=True)
    return seen, page


def test_each_reflects_in_turn_and_the_next_can_open_nothing_of_it(device, debrief):
    ana, ben = device.students
    assert "Pass to Ana" in text_of(device.client.get(debrief, follow=True))
    seen, after = write(device, debrief, ana, "Only mine")
    assert "Pass to Ben" in text_of(after)
    assert ana.answers.filter(text="Only mine").exists()

    def readable():
        pages = [
            device.client.get(path, follow=True) for path in (*seen[::-1], debrief, "/debrief/")
        ]
        return any("Only mine" in page.text for page in pages)

    assert not readable()
    assert device.client.post(f"{debrief}turn/", {"to": ana.pk}).status_code == 422
    device.client.post(f"{debrief}turn/", {"to": ben.pk})
    assert not readable()
    assert "Everyone has had a turn" in text_of(write(device, debrief, ben, "Other words")[1])
    assert set(ben.answers.exclude(text="").values_list("text", flat=True)) == {"Other words"}


def test_a_draft_is_saved_and_closed_by_passing_on_until_the_teacher_opens_it(
    device, debrief, teacher
):
    ana, ben = device.students
    _, page = write(device, debrief, ana, "", until=lambda page: "<textarea" in page.text)
    path, draft = page.request["PATH_INFO"], answers_for(page.text, "Half a thou")
    assert device.client.post(path, draft | {"pass": ""}).url == f"{debrief}turn/"
    device.client.post("/debrief/save/", answers_for(page.text, "Sent late"))
    device.client.post("/play/group/", {"leave": ben.pk})
    assert device.client.get(path).url == f"{debrief}turn/"
    teacher.post(f"/students/{ana.pk}/device/reopen/")
    assert device.client.get(path).url == f"{debrief}turn/"
    page = device.client.post(f"{debrief}turn/", {"to": ana.pk}, follow=True)
    assert "Half a thou" in page.text
    assert "Half a thou" in device.client.get("/debrief/").text


def test_a_wrong_name_with_nothing_written_loses_nobody_their_turn(device, debrief):
    ana, ben = device.students
    page = device.client.post(f"{debrief}turn/", {"to": ben.pk}, follow=True)
    device.client.post(page.request["PATH_INFO"], {"pass": ""})
    write(device, debrief, ana, "First")
    assert write(device, debrief, ben, "Second")[0]


def test_a_new_game_ends_the_turn(session, device, debrief):
    _, page = write(
        device, debrief, device.students[0], "Mine", lambda page: "<textarea" in page.text
    )
    start(session, "conspirators")
    path = page.request["PATH_INFO"]
    assert device.client.post(path, answers_for(page.text, "Last words")).url == f"{debrief}turn/"
    assert device.client.post(f"{debrief}turn/", {"to": device.students[1].pk}).status_code == 302
    assert device.client.post(f"{debrief}turn/", {"to": device.students[0].pk}).status_code == 422
    assert device.students[0].answers.filter(text="Last words").exists()


def test_the_first_opinion_is_asked_of_each_once_and_never_shown(device):
    ana, ben = device.students
    pages = [
        device.client.post("/debrief/opinion/", {"to": one.pk, "opinion": value})
        for one, value in ((ana, 2), (ana, 5), (ben, 4))
    ]
    assert ["Pass to Ben" in text_of(page) for page in pages] == [True, True, False]
    assert not any(" checked" in page.text for page in pages)
    assert [one.opinions.get().before for one in (ana, ben)] == [2, 4]
