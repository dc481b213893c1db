"""The sources that a teacher adds: for one session, or for all their classes."""

import html
import re

import pytest

from debrief.models import OwnSource
from debrief.sources.shelf import Shelf
from facilitation.classroom import erasure
from tests.debrief.sources.test_library import OWN, read_after
from tests.lesson import client_of, text_of


def link(page, label):
    return html.unescape(re.search(rf'href="([^"]+)">{label}</a>', page.text)[1])


def shelf_of(browser, session):
    return browser.get(f"/sessions/{session.pk}/sources/?game=war_game")


def add(browser, session, **fields):
    """As a teacher does it: by the button on the session's own page of sources."""
    return browser.post(link(shelf_of(browser, session), "Add a source"), OWN | fields)


def offered(session):
    return [source.title for source in Shelf.of(session, "war_game").shown() if source.own]


@pytest.fixture
def other(owner):
    return owner.sessions.create(title="History 9c")


def test_a_source_added_for_one_session_is_offered_to_that_session_alone(session, other, teacher):
    saved = add(teacher, session)
    assert saved["Location"].startswith(f"/sessions/{session.pk}/sources/")
    assert OWN["title"] in read_after(session, "war_game")
    assert offered(other) == []
    assert OWN["title"] not in text_of(teacher.get("/sources/?game=war_game"))


def test_the_teacher_can_choose_all_their_classes_at_once_or_later(session, other, teacher):
    add(teacher, session, title="Later")
    edit = link(shelf_of(teacher, session), "Edit or delete")
    add(teacher, session, title="At once", everywhere="on")
    assert offered(other) == ["At once"]
    teacher.post(edit, OWN | {"title": "Later", "everywhere": "on"})
    assert offered(other) == ["Later", "At once"]


def test_a_library_source_stays_with_every_class_when_edited_from_one(session, other, teacher):
    teacher.post("/sources/add/war_game/", OWN)
    edit = link(shelf_of(teacher, session), "Edit or delete")
    assert "all your sessions" in text_of(teacher.get(edit))
    saved = teacher.post(edit, OWN | {"title": "Edited"})
    assert saved["Location"].startswith(f"/sessions/{session.pk}/sources/")
    assert offered(other) == ["Edited"]


def test_a_sessions_source_is_deleted_with_it(session, teacher):
    add(teacher, session)
    add(teacher, session, title="Kept", everywhere="on")
    erasure.delete_session(session)
    assert [own.title for own in OwnSource.objects.all()] == ["Kept"]


def test_a_co_teacher_adds_and_edits_the_sessions_sources_only(session, other, teacher, outsider):
    teacher.post("/sources/add/war_game/", OWN | {"title": "The owner’s"})
    library_source = OwnSource.objects.get()
    session.colleagues.add(outsider)
    colleague = client_of(outsider)
    add(colleague, session, everywhere="on")
    colleague.post(link(shelf_of(colleague, session), "Edit or delete"), OWN | {"title": "Ours"})
    theirs = f"/sources/own/{library_source.pk}/?session={session.pk}"
    assert colleague.post(theirs, OWN).status_code == 404
    outsider.delete()
    assert (offered(session), offered(other)) == (["The owner’s", "Ours"], ["The owner’s"])


def test_another_teacher_reaches_none_of_a_sessions_sources(session, teacher, outsider):
    add(teacher, session)
    page, stranger = shelf_of(teacher, session), client_of(outsider)
    for label in ("Add a source", "Edit or delete"):
        assert stranger.post(link(page, label), OWN | {"title": "Mine"}).status_code == 404
    assert offered(session) == [OWN["title"]]


def test_deleting_asks_first_and_says_who_loses_the_source(session, teacher):
    teacher.post("/sources/add/war_game/", OWN)
    edit = link(shelf_of(teacher, session), "Edit or delete")
    [question] = re.findall(r'name="delete"[^>]*data-confirm="([^"]+)"', teacher.get(edit).text)
    assert "all your sessions" in question
    teacher.post(edit, {"delete": "1"})
    assert offered(session) == []


def test_a_source_that_is_sent_twice_is_saved_once(session, teacher):
    address = link(shelf_of(teacher, session), "Add a source")
    ticket = re.findall(r'name="once" value="([^"]+)"', teacher.get(address).text)[-1]
    for _ in range(2):
        teacher.post(address, OWN | {"once": ticket})
    assert offered(session) == [OWN["title"]]
