import html

import pytest

from debrief.models import Answer
from facilitation.tables import play
from tests.debrief.review.test_review import found
from tests.lesson import enrol, start

SAID = {"Don’t cross the Straße", "Cross? I don't", "Gruesse aus dem Cafe"}


@pytest.fixture
def search(session, teacher):
    zoe, sean = enrol(session, "Zoë Müller", "Sean O’Brien")
    [table] = start(session, "war_game", [zoe, sean])
    for text in SAID:
        play.chat(zoe, table.pk, text)
    Answer.objects.create(student=sean, round=table.round, phase="feel", text="Müde,\nsehr müde")
    return lambda **query: set(map(html.unescape, found(teacher, **query)))


@pytest.mark.parametrize(
    ("query", "hits"),
    [
        ("don't cross", {"Don’t cross the Straße", "Cross? I don't"}),
        ("strasse", {"Don’t cross the Straße"}),
        ("Grüße CAFÉ", {"Gruesse aus dem Cafe"}),
        ('"don\'t cross"', {"Don’t cross the Straße"}),
        ("“don't cross” the", {"Don’t cross the Straße"}),
        ("„i don’t", {"Cross? I don't"}),
        ('"cross don\'t"', set()),
    ],
)
def test_search_is_generous_with_spelling_and_takes_a_phrase(search, query, hits):
    assert search(q=query) == hits


def test_the_student_filter_is_as_generous(search):
    assert search(student="zoe mueller") == SAID


def test_answers_are_searched_in_the_same_way(search, teacher):
    page = teacher.get("/search/", {"q": '"muede, sehr"', "student": "o'brien"}).text
    assert "Müde,\nsehr müde" in page
