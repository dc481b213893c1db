import re
from itertools import product

import pytest

from debrief.narratives.story import PASSAGES, plot, tell
from games.amoc.roles import ROLES
from games.words import ENGLISH
from tests.debrief.narratives.kit import ENDINGS, hearing

#: Every passage has at most five alternatives, and so many tables in a row use them all.
TABLES = range(6)

# What a reader would take each fact from. A story must hold its own, and none of the others.
STANCE_WORDS = {
    "non_combatant": "nobody put a weapon in his hands|But he would not kill",
    "alternativist": "not the army that gave the orders|not to be made part of the army",
    "absolutist": "do nothing for the war|exempted from all of it",
}
REASON_WORDS = {
    "outlasted": "ran out of questions|tried everything",
    "out_of_cards": "nothing left to say|arguments gave out",
    "resolve_broken": "resolve broke|broke him",
    "soldier": "go as a soldier|serve as a soldier",
    "stretcher_bearer": "carry stretchers|as a stretcher-bearer",
    "civilian_work": "civilian work",
}
OUTCOME_WORDS = {
    "died_in_prison": "died of his injuries",
    "unscathed": "unharmed",
    "scarred": "marked him for life",
    "disabled_in_prison": "disabled from then on|left him disabled",
    "killed_outright": "was killed|killed him",
    "died_of_disease": "died of pneumonia|died of influenza|their influenza, and died",
    "permanent_disability": "came home disabled",
    "serious_injury": "badly wounded",
    "mental_scars": "scars in his mind",
}
VOLUNTEERING = "agreeing to|said that he would (go|carry|take)|his rifle|learned to drill|armband"


def text(view, table=0):
    return " ".join(tell(view, table, ENGLISH).paragraphs)


def found(words, story):
    return [key for key, pattern in words.items() if re.search(pattern, story)]


def test_every_reachable_ending_gets_a_story_that_tells_it_and_no_other():
    assert len(ENDINGS) == 70
    for (stance, reason, outcome), table in product(ENDINGS, TABLES):
        story = text(hearing(stance, reason, outcome), table)
        told = [found(words, story) for words in (STANCE_WORDS, REASON_WORDS, OUTCOME_WORDS)]
        assert told == [[stance], [reason], [outcome]], story
        accepted = reason in ("soldier", "stretcher_bearer", "civilian_work")
        assert bool(re.search(VOLUNTEERING, story)) == accepted, story


def test_a_story_is_about_the_man_on_the_role_card_and_nobody_else():
    for role in ROLES.values():
        story = text(hearing("absolutist", "outlasted", "scarred", role=role.id))
        assert [one.id for one in ROLES.values() if one.first_name in story] == [role.id]
        assert all(word in story for word in (role.name, role.town, role.kin))


def test_stories_are_short_and_in_the_third_person():
    for ending, table in product(ENDINGS, TABLES):
        story = text(hearing(*ending), table)
        assert 200 < len(story.split()) < 340
        assert not re.search(r"\b(I|you|your)\b|%", story)


def test_thirty_tables_with_the_very_same_game_get_thirty_stories():
    for ending in ENDINGS:
        assert len({text(hearing(*ending), table) for table in range(7, 37)}) == 30


@pytest.mark.parametrize(
    ("stages", "keys"),
    [
        ((), ["undecided.early"]),
        (("hung",), ["undecided.divided"]),
        (("sympathy",), ["attacks.none", "sympathy.once"]),
        (("attack", "attack", "hung"), ["sympathy.none", "attacks.often"]),
        (("attack", "sympathy", "sympathy"), ["attacks.once", "sympathy.often"]),
    ],
)
def test_the_tribunal_is_told_as_the_table_met_it(stages, keys):
    view = hearing("non_combatant", "soldier", "mental_scars", stages)
    assert plot(view)[1] == ["stance.non_combatant", *keys]


@pytest.mark.parametrize(
    ("stance", "reason"), [(None, None), ("absolutist", None), ("alternativist", "soldier")]
)
def test_a_stopped_hearing_is_told_only_as_far_as_it_went(stance, reason):
    for table in TABLES:
        story = tell(hearing(stance, reason), table, ENGLISH)
        whole = " ".join(story.paragraphs)
        assert not story.finished
        assert found(STANCE_WORDS, whole) == ([stance] if stance else [])
        assert found(REASON_WORDS, whole) == ([reason] if reason else [])
        assert found(OUTCOME_WORDS, whole) == []
        assert re.search("what became of him|no ending yet", story.paragraphs[-1])


def test_every_passage_can_be_reached():
    stages = [(), ("hung",), ("attack",), ("sympathy",), ("attack", "sympathy") * 2]
    views = [hearing(*ending) for ending in ENDINGS]
    views += [hearing("absolutist", stages=some) for some in stages]
    views += [hearing("absolutist", "outlasted", role=role) for role in ROLES]
    assert {key for view in views for keys in plot(view) for key in keys} == set(PASSAGES)
