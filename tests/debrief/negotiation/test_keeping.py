"""What a side has said stays as it was said."""

import re
from itertools import product

import pytest

from debrief.negotiation.computer import TEMPERAMENTS
from debrief.negotiation.position import OUTCOMES
from facilitation.live.feed import Feed
from facilitation.tables import play
from facilitation.tables.scene import Scene
from facilitation.tables.sitters import Names
from tests.debrief.negotiation.kit import BLUE_WON, BOTH_LOST, GREEN_WON, Talks
from tests.games.war_game.kit import played
from tests.lesson import enrol, now, play_out, start


def test_withdrawing_after_the_last_word_leaves_the_last_word_as_it_was_given():
    talks = Talks().revealed().move("green", "propose", **BOTH_LOST).move("green", "last_word")
    talks.move("green", "withdraw", number=1).move("blue", "last_word")
    assert "Green’s last word: Both sides lost." in talks.log
    assert talks.view().final("green").sides == ("lost", "lost")


def test_talks_that_reopen_after_such_a_withdrawal_log_what_they_always_did():
    talks = Talks().revealed().move("green", "propose", **BOTH_LOST).move("green", "last_word")
    talks.move("green", "withdraw", number=1).move("blue", "propose", **BLUE_WON)
    assert talks.move("green", "last_word").log[-1] == "Green’s last word: Green won and Blue lost."


@pytest.mark.parametrize("style", TEMPERAMENTS)
@pytest.mark.parametrize("other", ["always", "never"])
def test_no_computer_signs_every_counter_proposal(style, other):
    war, replies = played(other, style), set()
    for green, blue in product(OUTCOMES, repeat=2):
        talks = Talks(war).move("green", "answer", **GREEN_WON)
        talks.computer("blue", style)
        talks.computer("blue", style)
        talks.move("green", "propose", green=green, blue=blue, criteria=["other"])
        replies.add(talks.computer("blue", style)["type"])
    assert replies == {"accept", "propose"}


@pytest.fixture
def table(session):
    [table] = start(session, "war_game", enrol(session, "Ana", "Ben"))
    play_out(table, until=lambda snapshot: snapshot.game_over)
    return table


def say(table, seat, kind, text="", **fields):
    student = table.students.get(pk=now(table).seating.seats[seat].students[0])
    play.move(student, table.pk, seat, {"type": kind, **fields}, text=text)


def scene(table):
    table.refresh_from_db()
    return Scene.of(table, Names.of(table.students.all()))


def test_changing_a_proposal_starts_from_its_words_and_turns(table):
    say(table, "green", "answer", **GREEN_WON)
    say(table, "blue", "answer", **BLUE_WON)
    say(table, "green", "propose", "Look at <the lake>", **BOTH_LOST, turns=[2, 3])
    board = scene(table).board(("green",), None, live=True)
    assert re.search(r'id="offer-1-words".*?>(.*?)<', board)[1] == "Look at &lt;the lake&gt;"
    assert re.findall(r'id="offer-1-turn-(\d+)"[^>]* checked', board) == ["2", "3"]
    assert ">Withdraw<" in board
    say(table, "green", "last_word")
    assert ">Withdraw<" not in scene(table).board(("green",), None, live=True)


def test_first_answers_are_marked_as_private_only_until_they_are_revealed(table):
    feed, seen = Feed(table.pk, []), []
    for seat, words in (("green", "We hold more land"), ("blue", "")):
        say(table, seat, "answer", words, **GREEN_WON)
        feed.add(table.entries.last().line)
        marks = re.findall(r"Only \w+ see this", feed.draw(scene(table), teacher=True))
        seen.append((len(marks), "We hold more land" in feed.draw(scene(table))))
    assert seen == [(1, False), (0, True)]
