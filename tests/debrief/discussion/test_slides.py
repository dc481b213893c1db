"""Which slides a round has, and where the remote leads."""

import re

import pytest
from django.urls import reverse

from debrief.discussion.deck import deck, kept_deck
from debrief.sources.shelf import Shelf
from facilitation.classroom import starting
from facilitation.models.session import revise
from facilitation.tables import rounds
from games.registry import GAMES
from tests.debrief.discussion.kit import answer
from tests.lesson import client_of, enrol, start, step, text_of

SCRIPT = {"HX-Request": "true"}


@pytest.fixture
def pair(session):
    return enrol(session, "Ana", "Ben")


@pytest.fixture
def round_(session, pair):
    return start(session, "war_game", pair)[0].round


def ways(page):
    return dict(re.findall(r'id="remote-(back|next)"[^>]*value="([^"]+)"', page.text))


def test_a_long_letter_is_parted_between_sentences_and_keeps_its_marked_line(round_, pair):
    letter = " ".join(f"This is sentence {number} of my letter home." for number in range(60))
    answer(pair[0], round_, letter, spotlighted=True, kind="line", choice_label="I will not.")
    pages = [slide.context for slide in deck(round_) if slide.key.startswith("answer")]
    assert " ".join(page["words"] for page in pages) == letter
    assert {(page["words"][-5:], page["marked"]) for page in pages} == {("home.", "I will not.")}
    assert [bool(page["prompt"]) for page in pages[:3]] == [True, False, False]


def test_a_lesson_without_play_has_no_slide_about_the_game(session, pair):
    round_ = starting.start(session, starting.Planned(GAMES["amoc"], reading=True))
    chosen = answer(pair[0], round_, "He was brave", spotlighted=True)
    timeline, claim, *voices, last = [slide.key for slide in deck(round_)]
    assert (timeline, claim, last) == ("timeline", "claim", f"answer-{chosen.pk}")
    assert {key.partition("-")[0] for key in voices} == {"voice"}
    shelf = Shelf.of(session, "amoc")
    shelf.choose(shelf.sources(), shown=False)
    assert [slide.key for slide in deck(round_)] == [timeline, claim, last]


def test_each_table_counts_once_for_what_it_agreed_and_only_from_three_tables(session):
    students = enrol(session, *"ABCDEF")
    round_ = start(session, "war_game", students[:2], students[2:4], students[4:])[0].round

    def agree(student, label):
        answer(student, round_, "", "talk", kind="talk", choice=label, choice_label=label)
        return [slide.context["rows"] for slide in deck(round_) if slide.key == "agreed-1"]

    assert [agree(student, "Yes") for student in students[:4]] == [[]] * 4
    assert agree(students[4], "No") == [[("Yes", 2), ("No", 1)]]
    round_.answers.update(readers="teacher")
    assert [slide.key for slide in deck(round_)] == ["tables-1"]


@pytest.mark.parametrize("change", ["unshared", "erased"])
def test_back_and_next_go_on_from_an_answer_that_has_gone(session, teacher, round_, pair, change):
    _first, gone, last = (answer(pair[0], round_, key, key, spotlighted=True) for key in "abc")
    remote = f"/sessions/{session.pk}/discussion/1/"
    teacher.post(f"{remote}show/", {"slide": f"answer-{gone.pk}"})
    if change == "erased":
        gone.delete()
    else:
        round_.answers.filter(pk=gone.pk).update(shareable=False)
    revise()
    page = teacher.get(remote)
    assert ways(page) == {"back": f"answer-{_first.pk}", "next": f"answer-{last.pk}"}
    assert "That slide has left the projector" in text_of(page)


def test_a_pause_covers_the_slide_and_resuming_brings_it_back(session, teacher, client, round_):
    teacher.post(f"/sessions/{session.pk}/discussion/1/show/", {"slide": "tables-1"})
    slide = f"/projector/{session.projector_key}/slide/"
    rounds.pause(session)
    assert text_of(client.get(slide)).strip() == "Paused. Please look up."
    rounds.resume(session)
    assert "From the emptiest lake" in text_of(client.get(slide))


def test_an_answer_that_was_rewritten_since_it_was_read_is_not_shown(
    session, teacher, round_, pair
):
    rewritten = answer(pair[0], round_, "Rude", revision=2)
    address = f"/sessions/{session.pk}/discussion/1/answers/{rewritten.pk}/1/"
    refusal = teacher.post(address, headers=SCRIPT)
    assert (refusal.status_code, "just been changed" in refusal.text) == (422, True)
    assert [slide.key for slide in deck(round_)] == ["tables-1"]


def test_a_deck_is_made_again_only_after_a_change(session, teacher, round_, pair):
    shared = answer(pair[0], round_, "Peace", spotlighted=True)
    kept = kept_deck(round_)
    teacher.post(f"/sessions/{session.pk}/discussion/1/show/", {"slide": "tables-1"})
    assert kept_deck(round_) is kept
    for change in (
        lambda: step(round_.tables.get()),
        lambda: pair[1].change(name="Benno"),
        lambda: client_of(pair[0]).post(reverse("my_debriefs"), {"unshare": shared.pk}),
    ):
        change()
        assert kept_deck(round_) is not kept
        kept = kept_deck(round_)
    assert [slide.key for slide in kept] == ["tables-1"]
