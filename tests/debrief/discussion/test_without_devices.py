"""The debrief of a class that has only the teacher's computer."""

import html
import io
import re
from datetime import timedelta

import pytest
from django.urls import reverse
from docx import Document

from debrief.discussion.deck import deck
from debrief.exports import documents, sheets
from debrief.exports.report import report
from debrief.narratives.story import tell
from debrief.review import index
from facilitation.classroom import erasure
from facilitation.plumbing.refusals import Refused
from facilitation.tables import play, rounds
from facilitation.tables.planned import Planned
from facilitation.tables.replay import replayed
from games.registry import GAMES
from games.words import ENGLISH
from tests.lesson import enrol, now, start, text_of
from tests.teams import board_of, enter_game, start_teams

SETTINGS = {"peace_conference": {"length": "custom", "track": 9, "pair": 2, "triple": 2, "all": 2}}
HANDS = {"type": "hands", "green": "7", "blue": "", "nobody": "020"}
STATEMENT = {"type": "class_statement", "green": "lost", "blue": "lost", "criteria": ["lake"]}


def turn_the_slides(teacher, address):
    """The pages that "Next slide" leads through."""
    pages = [teacher.get(address)]
    while onward := re.search(r'rel="next" href="(.*?)"', pages[-1].text):
        pages.append(teacher.get(address + html.unescape(onward[1])))
    return pages


@pytest.fixture
def war(teacher, session):
    table = start_teams(teacher, session, "war_game")
    rounds.call_to_debrief(session)
    return table


@pytest.mark.slow
@pytest.mark.parametrize("game_id", ["war_game", "amoc", "peace_conference", "conspirators"])
def test_a_lesson_runs_from_start_to_transcript(teacher, session, game_id):
    table = start_teams(teacher, session, game_id, **SETTINGS.get(game_id, {}))
    first = teacher.post(f"/sessions/{session.pk}/hands/", {"hands4": 20, "hands2": 9})
    assert first["Location"] == f"/tables/{table.pk}/board/"
    enter_game(table)
    if not now(table).over:
        play.move_for(table.pk, None, HANDS)
        play.move_for(table.pk, None, STATEMENT)
    assert now(table).over
    assert not now(table).stopped
    [begin] = re.findall(r'action="(\S+/begin/)"', board_of(table))
    slides = teacher.post(begin)["Location"]
    pages = turn_the_slides(teacher, slides)
    keys = [slide.key.partition("-")[0] for slide in deck(table.round)]
    assert (keys[0], keys[-1], len(pages)) == ("step", "opinion", len(keys))
    assert {"ask", "source"} <= set(keys)
    assert ("story" in keys) == (game_id == "amoc")
    assert "Nobody has to answer aloud." in text_of(pages[1])

    [form] = re.findall(r'id="hands".*? action="(.*?)"', pages[-1].text)
    last = teacher.post(form, {"hands1": 25, "hands4": 4, "words": "All can lose"}, follow=True)
    assert "How our opinion moved" in text_of(last)
    transcript = text_of(teacher.get(re.search(r'href="(\S+/transcript/)"', last.text)[1]))
    assert "Strongly disagree: 0, Disagree: 9, Not sure: 0, Agree: 20" in transcript
    assert "All can lose" in transcript
    assert "Team 1" in transcript
    assert replayed(table) == now(table)


def test_the_story_on_the_slides_is_that_of_the_hearing(teacher, session):
    table = start_teams(teacher, session, "amoc", hearing=False)
    assert not any(slide.key.startswith("story") for slide in deck(table.round))
    enter_game(table)
    told = [slide.context["words"] for slide in deck(table.round) if slide.key.startswith("story")]
    story = tell(now(table).view(), table.pk, ENGLISH)
    assert " ".join(told).split() == " ".join(story.paragraphs).split()


def test_a_lesson_without_play_has_its_sources_and_prompts_as_slides(teacher, session):
    session.change(planned=Planned(GAMES["amoc"], reading=True).stored)
    session.owner.own_sources.create(game_id="amoc", title="Our town", text="It was cold.")
    teacher.post(f"/sessions/{session.pk}/round/start/", {"mode": "projector"})
    pages = turn_the_slides(teacher, f"/sessions/{session.pk}/discussion/1/slides/")
    words = " ".join(map(text_of, pages))
    assert "Step out of role" not in words
    assert all(one in words for one in ("If a man said no", "It was cold.", "Show of hands"))


def test_the_hands_and_the_statement_on_who_won_are_in_the_transcript(teacher, war):
    play.move_for(war.pk, None, HANDS)
    play.move_for(war.pk, None, STATEMENT, text="The lake is full")
    transcript = text_of(teacher.get(f"/tables/{war.pk}/transcript/"))
    assert "Green won and Blue lost. (7) Blue won and Green lost. (0)" in transcript
    assert "Both sides lost. (20)" in transcript
    assert "The class’s statement: Both sides lost." in transcript
    assert "The lake is full" in transcript
    assert "Teacher The lake is full" not in transcript
    assert "in private" not in transcript
    [hands] = (slide for slide in deck(war.round) if slide.key == "hands-1")
    assert [count for _, count in hands.context["rows"]] == [7, 0, 0, 0, 20]


def test_a_class_need_not_agree(teacher, war):
    assert 'id="who-hands"' in board_of(war)
    play.move_for(war.pk, None, HANDS)
    assert 'id="who-class"' in board_of(war)
    play.move_for(war.pk, None, {"type": "class_divided"})
    assert "The class does not agree" in board_of(war)
    assert (now(war).over, now(war).view(1).statement) == (True, None)
    teacher.post(f"/tables/{war.pk}/undo/{war.seq}/")
    assert 'id="who-class"' in board_of(war)


@pytest.mark.parametrize("count", ["-1", "1.5", "1000", "²", True, [3], "", 0])
def test_hands_that_are_no_count_are_refused(war, count):
    with pytest.raises(Refused, match=r"whole number" if count else r"Count the hands"):
        play.move_for(war.pk, None, {"type": "hands", "green": count})


def test_a_student_cannot_speak_for_the_class(session):
    ana, ben = enrol(session, "Ana", "Ben")
    [table] = start(session, "war_game", [ana, ben])
    rounds.call_to_debrief(session)
    with pytest.raises(Refused, match="not one of the choices"):
        play.move(ana, table.pk, "green", STATEMENT)


@pytest.mark.parametrize(("count", "cause"), [("x", "whole number"), (-1, "whole"), ("", "Count")])
def test_an_unfit_show_of_hands_keeps_the_last_one(teacher, session, count, cause):
    teacher.post(f"/sessions/{session.pk}/hands/", {"hands1": 3})
    assert cause in text_of(teacher.post(f"/sessions/{session.pk}/hands/", {"hands1": count}))
    assert session.class_opinions.get().before == [3, 0, 0, 0, 0]


def test_the_classs_statement_is_exported_pseudonymised_and_erased(teacher, session, war):
    [ana] = enrol(session, "Anastasia")
    form = {"hands5": 2, "words": "Anastasia is right"}
    teacher.post(f"/sessions/{session.pk}/discussion/1/hands/", form)
    whole = report(session)
    written = Document(io.BytesIO(documents.as_docx(whole)))
    for text in (
        documents.as_html(whole).decode(),
        sheets.as_csv(whole).decode(),
        " ".join(paragraph.text for paragraph in written.paragraphs),
    ):
        assert "Strongly agree: 2" in text
        assert "Anastasia is right" in text
    assert report(session, pseudonymised=True).hands[0].words == "[Student 1] is right"
    erasure.erase_student(ana)
    assert session.class_opinions.get().words == "[…] is right"


def test_the_classs_statement_is_found_also_through_the_index(teacher, session, war):
    form = {"hands5": 2, "words": "Quarrels cost"}
    teacher.post(f"/sessions/{session.pk}/discussion/1/hands/", form)
    session.change(active_at=session.active_at - timedelta(days=1))
    index.store(index.gather_next())

    def hits(**asked):
        return teacher.get(reverse("search"), asked).text.count("Quarrels cost")

    assert [hits(q="quarrels"), hits(q="peace"), hits(q="quarrels", student="Ana")] == [1, 0, 0]
