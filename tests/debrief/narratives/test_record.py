"""The fiction, and what is said around it, stays within what happened to real men."""

import re
from itertools import product

import pytest
from django.utils import translation

from debrief.declarations.parts import Played
from debrief.declarations.plan import Plan
from debrief.declarations.registry import SOURCES, shipped
from debrief.games.amoc.plans import AMOC_SOURCES
from debrief.games.amoc.prompts import part
from debrief.narratives.matching import match
from debrief.narratives.story import road_to, tell
from facilitation.plumbing.language import tr
from games.amoc.outcomes import OUTCOMES
from tests.debrief.narratives.kit import ENDINGS, hearing
from tests.lesson import enrol, play_out, reflect, start, text_of

WORN_DOWN = ("out_of_cards", "resolve_broken")
BATTLE = ("killed_outright", "serious_injury")
both_languages = pytest.mark.parametrize("language", ["en", "de"])


def stories(language="en", reasons=None, outcomes=None):
    """Every telling of every ending with one of these reasons and outcomes."""
    endings = [
        (stance, reason, outcome)
        for stance, reason, outcome in ENDINGS
        if reason in (reasons or [reason]) and outcome in (outcomes or [outcome])
    ]
    assert endings
    with translation.override(language):
        return [tell(hearing(*ending), table, tr) for ending, table in product(endings, range(12))]


def texts(*args, **kwargs):
    return [" ".join(story.paragraphs) for story in stories(*args, **kwargs)]


@both_languages
def test_a_man_who_goes_on_refusing_is_neither_shipped_to_france_nor_shelled(language):
    front = "France|Frankreich|shell|Granate|barrage|Trommelfeuer|the guns|Geschütze"
    held = [one for one in OUTCOMES if one not in BATTLE]
    assert [text for text in texts(language, WORN_DOWN, held) if re.search(front, text)] == []


def test_only_a_man_who_gave_in_is_killed_or_wounded_at_the_front():
    for text in texts("en", WORN_DOWN, BATTLE):
        assert "he gave in" in text
        assert not re.search("guardroom|cellar|under guard|his escort", text)


@both_languages
def test_a_man_who_loses_his_farm_job_keeps_his_exemption_and_is_given_time(language):
    for text in texts(language, ["civilian_work"], ["died_in_prison"]):
        assert not re.search("went with the job|turned him off", text)
        assert re.search("two months|zwei Monate", text)


def test_a_man_goes_to_prison_only_after_his_appeal():
    assert all("appeal" in text for text in texts("en", ["outlasted"]))


def test_every_finished_story_says_which_real_roads_the_game_leaves_out(session):
    pair = enrol(session, "Ana", "Ben")
    play_out(start(session, "amoc", pair, hearing=False)[0])
    read = text_of(reflect(pair[0], "Words")["world"])
    for road in ("refused could appeal", "as in the Non-Combatant Corps", "or for a time"):
        assert road in read


@pytest.mark.parametrize(
    "path", ["/games/amoc/rules/", "/games/amoc/kit/", "/games/amoc/worksheet/"]
)
def test_rules_kit_and_worksheet_say_where_the_game_departs_from_the_law(teacher, path):
    read = text_of(teacher.get(path))
    assert "more power than the law did" in read
    assert "absolute exemption" in read


@both_languages
def test_no_story_says_that_a_mind_cannot_heal(language):
    for text in texts(language, outcomes=["mental_scars"]):
        assert not re.search("never healed|heilte nie", text)
        assert re.search("scars in his mind|Narben", text)
    assert "for life" not in OUTCOMES["mental_scars"].fate


def test_a_soldier_who_lost_his_sight_or_a_leg_stands_beside_the_disabled_veterans():
    for service in ("soldier", "stretcher_bearer"):
        view = hearing("non_combatant", service, "permanent_disability")
        assert match(view, shipped("amoc"))[0].source.id == "disabled-veterans"
        rest = [source for source in shipped("amoc") if source.id != "disabled-veterans"]
        assert "shell-shock" not in [found.source.id for found in match(view, rest)]


def test_the_military_representative_is_told_that_he_was_no_member():
    asked = part(Played(hearing("absolutist", "outlasted", "scarred"), ("mr",)))
    assert "You led" not in asked
    assert "was not a member" in asked
    assert "more power than the law did" in asked


def test_the_briefing_counts_those_who_objected_and_those_who_served_unarmed():
    assert "16,000 objected" in AMOC_SOURCES.briefing
    assert "About 3,400" in AMOC_SOURCES.briefing
    assert "About 3,400" in " ".join(SOURCES["non-combatant-corps"].summary)


def test_war_service_also_lifted_the_voting_ban_and_both_needed_a_certificate():
    read = " ".join(SOURCES["disenfranchisement-1918"].summary)
    assert "war service" in read
    assert "certificate from the Central Tribunal" in read


def test_the_diary_is_dated_before_its_writers_rescue():
    quoted = SOURCES["kindertransport"].quotation
    assert "later rescued" in quoted.speaker
    assert "before she left Prague on 14 March 1939" in quoted.context


def test_a_session_that_stored_the_faulty_briefing_shows_the_corrected_one():
    faulty = (
        "From 1916, men in Britain could be made to join the army. More than 16,000 refused on "
        "grounds of conscience. Today nobody plays a part. You will read what objectors, soldiers, "
        "families and officials said. They disagree, so ask of each source: who is speaking, and "
        "what do they want me to believe?"
    )
    stored = Plan.load(AMOC_SOURCES.stored | {"briefing": faulty})
    assert "16,000 objected" in stored.worded().briefing


def test_a_man_who_offered_to_serve_unarmed_is_locked_up_only_for_refusing_to_fight():
    for (stance, reason, outcome), table in product(ENDINGS, range(2)):
        if stance == "non_combatant" and road_to(reason, outcome) in ("prison", "taken"):
            road = tell(hearing(stance, reason, outcome), table, tr).paragraphs[3]
            assert re.search("a rifle|fight", road)
            assert "uniform" not in road
