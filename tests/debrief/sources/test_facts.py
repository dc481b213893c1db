import json
import re
from pathlib import Path

import pytest

from debrief.declarations.registry import DEBRIEFS, SOURCES, shipped
from debrief.declarations.source import STANDPOINTS, VOICES
from debrief.sources.reading import select
from debrief.sources.topics import headings_of
from games.registry import GAMES

FACT_BASE = json.loads((Path(__file__).parent / "fact_base.json").read_text(encoding="utf-8"))
RECORDS = {record["id"]: record for record in FACT_BASE}


def read_by_students(source_id):
    source = SOURCES[source_id]
    return " ".join((*source.summary, source.mind))


def usual(game, without=()):
    return [source for source in shipped(game) if not source.optional and source.id not in without]


def test_every_record_of_the_fact_base_is_shipped_for_its_games():
    assert {key: list(source.games) for key, source in SOURCES.items()} == {
        key: record["game"] for key, record in RECORDS.items()
    }
    assert {game: len(shipped(game)) for game in GAMES} == {
        "amoc": 35,
        "war_game": 6,
        "peace_conference": 6,
        "conspirators": 5,
    }


def test_every_shipped_quotation_equals_its_record():
    ours = {
        key: (quoted.words, quoted.speaker, quoted.context.lower(), quoted.seen_at)
        for key, source in SOURCES.items()
        if (quoted := source.quotation)
    }
    theirs = {
        key: (quoted["text"], quoted["speaker"], quoted["context"].lower(), quoted["seen_at"])
        for key, record in RECORDS.items()
        if (quoted := record.get("quotation"))
    }
    assert ours == theirs


def test_citations_equal_their_records():
    for key, record in RECORDS.items():
        source = SOURCES[key]
        assert (source.url, list(source.see_also)) == (record["url"], record["corroborated_by"])
        assert source.publisher == re.sub(r" \(a pacifist \w+\)", "", record["publisher"])


def test_a_summary_departs_from_its_record_only_where_a_caution_asks():
    changed = [
        key for key, record in RECORDS.items() if list(SOURCES[key].summary) != record["facts"]
    ]
    assert changed == ["conspirators-origin"]
    assert "traditionally linked to" in SOURCES["conspirators-origin"].summary[0]


def test_every_caution_became_a_teachers_note_in_other_words():
    for key, record in RECORDS.items():
        note = SOURCES[key].note
        assert bool(note) == ("caution" in record), key
        assert note != record.get("caution")
        assert not re.search(r"Against the published rules|\btag\b|_", note), key


def test_what_the_cautions_forbid_is_not_said():
    assert not re.search("pneumonia|diabetes|aged|21", read_by_students("henry-firth-dartmoor"))
    assert "died_of_disease" not in SOURCES["henry-firth-dartmoor"].topics
    assert "1915" not in read_by_students("charles-cobb")
    assert "stretcher" not in read_by_students("non-combatant-corps")
    assert "stretcher_bearer" not in SOURCES["non-combatant-corps"].topics
    assert "quota" not in read_by_students("kindertransport")


def test_every_source_names_a_voice_and_its_publishers_standpoint():
    assert {source.voice for source in SOURCES.values()} == set(VOICES)
    assert {source.standpoint for source in SOURCES.values()} == set(STANDPOINTS)
    pacifist = {key for key, record in RECORDS.items() if "pacifist" in record["publisher"]}
    assert {key for key, source in SOURCES.items() if source.standpoint == "pacifist"} == pacifist


def test_holocaust_history_and_sources_to_preview_are_optional():
    assert {key for key, source in SOURCES.items() if source.optional} == {
        "evian-1938",
        "kindertransport",
        "archibald-baxter",
        "camp-david-1978",
    }


@pytest.mark.parametrize("game", GAMES)
def test_a_games_reading_opens_with_its_first_sources_and_folds_the_rest(game):
    selection = select(game, usual(game))
    assert tuple(source.id for source in selection.open) == DEBRIEFS[game].first_sources
    accounts = [selection.two_accounts] if selection.two_accounts else []
    assert len(selection.open + selection.more + accounts) == len(usual(game))


def test_another_source_moves_up_for_a_hidden_one():
    selection = select("war_game", usual("war_game", without=["korean-armistice"]))
    assert [source.id for source in selection.open][:2] == ["war-of-1812", "live-and-let-live"]
    assert len(selection.open) == 3


def test_an_optional_source_that_is_switched_on_is_laid_open():
    selection = select("conspirators", [*usual("conspirators"), SOURCES["kindertransport"]])
    assert [source.id for source in selection.open] == [
        *DEBRIEFS["conspirators"].first_sources,
        "kindertransport",
    ]


def test_percy_hall_is_only_ever_read_as_two_accounts():
    selection = select("amoc", [SOURCES["percy-hall-two-accounts"]])
    assert (selection.open, selection.more) == ([], [])
    assert selection.two_accounts.id == "percy-hall-two-accounts"


def test_every_source_lies_under_a_topic():
    assert [key for key, source in SOURCES.items() if not headings_of([source])] == []
