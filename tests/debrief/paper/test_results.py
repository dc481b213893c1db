"""From Start to the transcript, for games that are played on paper."""

import json

import pytest

from debrief.discussion.deck import deck
from debrief.negotiation import computer
from debrief.units import recap
from facilitation.classroom import erasure
from facilitation.plumbing.refusals import Refused
from facilitation.tables import play, rounds
from facilitation.tables.replay import replayed
from games.step import Viewer
from tests.debrief.paper.kit import RESULTS, SIGNED, WAR, enter, on_paper
from tests.lesson import client_of, enrol, now, reflect, text_of

TOLD = {
    "war_game": "In the Red Lake: 1 green, 4 blue. Flags: 4 green, 3 blue. Destruction chips: 3. "
    "Figures left, green/blue: North Shore 1/10; Highlands 2/9; Capital 6/4; Farmland 6/4; "
    "Old Town 9/1; Marshes 7/2; Harbour 3/6. Signed by both sides: Both sides lost. "
    "Judged by: Figures in the Red Lake, Destruction.",
    "amoc": "Owen Prydderch (Absolutist). The tribunal ran out of cards: the objector outlasted "
    "it. He is marked for life by what he went through.",
    "peace_conference": "Peace was made. Path to destruction: 17 of 40 boxes marked. Accords: "
    "AB 3/10, AC 0/10, AD 0/10, BC 0/10, BD 0/10, CD 0/10, ABC 0/7, ABD 0/7, ACD 0/7, BCD 0/7, "
    "ABCD 6/6.",
    "conspirators": "Left outside: 3. White is left with 3 counters outside.",
}
ON_THE_SLIDE = {
    "war_game": "Both sides lost.",
    "amoc": "Table 1: Owen Prydderch",
    "peace_conference": "Peace was made Conflict: 17 of 40.",
    "conspirators": "Sheltered 37 Left outside 3",
}


def slide(teacher, session, key):
    teacher.post(f"/sessions/{session.pk}/discussion/1/show/", {"slide": key})
    return text_of(teacher.get(f"/projector/{session.projector_key}/slide/"))


def seated(table, name, seat=""):
    [student] = enrol(table.round.session, name)
    device = client_of(student)
    device.post("/play/tables/", {"table": table.pk, "seat": seat})
    student.refresh_from_db()
    return student, device


@pytest.mark.parametrize("game", RESULTS)
def test_a_result_is_one_line_that_reaches_the_slides_and_the_exports(teacher, session, game):
    table, *others = on_paper(teacher, session, game)
    assert (len(others), session.students.count()) == (5, 0)
    assert "On paper: no result entered" in text_of(teacher.get(f"/sessions/{session.pk}/"))

    for _twice in range(2):
        assert enter(teacher, table, RESULTS[game]) == []
    assert list(table.entries.values_list("kind", flat=True)) == ["start", "result"]
    assert now(table).over and replayed(table) == now(table)

    rounds.call_to_debrief(session)
    shown = " ".join(
        slide(teacher, session, one.key) for one in deck(table.round) if one.from_paper
    )
    assert "Entered from paper" in shown and ON_THE_SLIDE[game] in shown
    assert "Table 2" not in shown
    told = f"Entered from paper by: Teacher. {TOLD[game]}"
    assert told in text_of(teacher.get(f"/tables/{table.pk}/transcript/"))
    assert TOLD[game] in text_of(teacher.get(f"/tables/{table.pk}/replay/?at=2"))
    export = teacher.get(f"/sessions/{session.pk}/export/", {"format": "json"})
    first, second, *_ = json.loads(export.getvalue())["tables"]
    assert [line["sentence"] for line in first["lines"][1:]] == [told]
    assert first["result"].startswith("From paper: ") and first["record"] is None
    assert [line["sentence"] for line in second["lines"][1:]] == ["The teacher stopped the game."]
    assert [" ".join(one.sentences) for one in recap.frames(recap.table_to_show(table.round))] == [
        TOLD[game]
    ]


@pytest.mark.parametrize(
    ("game", "slip", "cause"),
    [
        (
            "war_game",
            {"lake-blue": 3},
            "Blue began with 40 figures, but 36 on the map and 3 in the Red Lake make 39. "
            "Count again.",
        ),
        ("war_game", {"chips-0": 3}, "Too many destruction chips: 6."),
        ("war_game", {"blue-2": 6, "lake-blue": 2}, "It is a tie in Capital."),
        ("war_game", {"green-0": "x"}, "North Shore, Green: write a whole number from 0 to 35."),
        ("war_game", {"lake-green": ""}, "Red Lake, Green: write a whole number from 0 to 35."),
        ("war_game", {"criteria": []}, "Choose at least one thing that you judge by."),
        ("amoc", {"reason": "civilian_work"}, "An absolutist never accepts service."),
        ("amoc", {"outcome": "killed_outright"}, "After that ending he entered the Resolution"),
        ("amoc", {"reason": "stopped"}, "A hearing that was stopped never reached"),
        ("amoc", {"man": "%(x)s"}, "Choose an answer: Whose role card did you use?"),
        ("peace_conference", {"conflict": 41}, "Boxes of conflict: write a whole number from 0"),
        ("peace_conference", {"ABC": 7, "BCD": 7}, "These grids are full: ABC, BCD, ABCD."),
        ("conspirators", {"white": 0}, "There are 39 sanctuaries for 40 counters"),
        ("conspirators", {"white": -1}, "White: write a whole number from 0 to 20."),
    ],
)
def test_an_impossible_result_is_refused_with_its_cause(teacher, session, game, slip, cause):
    table = on_paper(teacher, session, game)[0]
    [refusal] = enter(teacher, table, RESULTS[game] | slip)
    assert refusal.startswith(cause)
    assert now(table).lacks_result


def test_of_four_racers_two_are_safe_only_if_they_played_on(teacher, session):
    result = {"black": 0, "white": 0, "green": 2, "gold": 1}
    table = on_paper(teacher, session, "conspirators", players="4")[0]
    assert enter(teacher, table, result)[0].startswith("Only one colour can have 0")
    table = on_paper(teacher, session, "conspirators", players="4", play_on=True)[0]
    assert enter(teacher, table, result) == []


def test_a_tie_keeps_the_flag_that_the_table_names(teacher, session):
    table = on_paper(teacher, session, "war_game")[0]
    assert enter(teacher, table, WAR | {"blue-2": 6, "lake-blue": 2, "flag-2": "green"}) == []
    assert now(table).view().board[2].flag == "green"


def test_a_slip_is_corrected_and_only_the_correction_is_a_key_moment(teacher, session):
    table = on_paper(teacher, session, "conspirators")[0]
    enter(teacher, table, {"black": 0, "white": 13})
    assert 'value="13"' in teacher.get(f"/tables/{table.pk}/result/").text
    enter(teacher, table, {"black": 0, "white": 3})
    key, everything = text_of(teacher.get(f"/tables/{table.pk}/transcript/")).split("Everything")
    assert "outside: 13" not in key and "outside: 3" in key and "outside: 13" in everything
    assert replayed(table).view().board.sheltered("white") == 17


def test_two_devices_negotiate_over_the_map_and_a_correction_keeps_their_talks(teacher, session):
    table = on_paper(teacher, session, "war_game")[0]
    (ana, device), (ben, _) = seated(table, "Ana", "green"), seated(table, "Ben", "blue")
    with pytest.raises(Refused, match="played on paper"):
        play.move(ana, table.pk, "green", {"type": "open", "foreign": 2})
    assert device.post(f"/play/tables/{table.pk}/result/", WAR).url == "/play/"
    answer = {"type": "answer", "green": "won", "blue": "lost", "criteria": ["flags"]}
    play.move(ana, table.pk, "green", answer)
    play.move(ben, table.pk, "blue", answer)

    enter(teacher, table, WAR | {"blue-2": 3, "lake-blue": 5})
    talks = now(table).state
    assert (talks.facts.lake.blue, len(talks.answers), talks.ending) == (5, 2, None)
    screen = text_of(device.get("/play/"))
    assert "Entered from paper by: Ana." in screen and "Nobody attacked" not in screen
    view = now(table).step.view(talks, Viewer("blue"))
    assert {computer.choose(view, style)["reason"] for style in computer.TEMPERAMENTS} == {
        "lake_filled"
    }


def test_a_verdict_entered_by_mistake_can_be_taken_back(teacher, session):
    table = on_paper(teacher, session, "war_game")[0]
    endings = []
    for verdict in (SIGNED, {"verdict": "disagreed"}, {}):
        enter(teacher, table, WAR | verdict)
        endings.append((now(table).state.ending, table.over))
    assert endings == [("agreed", True), ("disagreed", True), (None, False)]


def test_a_result_may_come_after_the_next_round_has_begun(teacher, session):
    table = on_paper(teacher, session, "war_game")[0]
    later = on_paper(teacher, session, "amoc")
    assert enter(teacher, table, WAR) == []
    assert now(table).view().lake.total == 5
    assert rounds.unfinished(session) == later


@pytest.mark.slow
@pytest.mark.parametrize("game", RESULTS)
def test_a_debrief_on_a_device_tells_no_move(teacher, session, game):
    table, silent, *_ = on_paper(teacher, session, game)
    (ana, _), (ben, _) = seated(table, "Ana", "white"), seated(silent, "Ben")
    enter(teacher, table, RESULTS[game])
    rounds.call_to_debrief(session)
    pages = " ".join(map(text_of, reflect(ana, "Words", deeper=True).values()))
    for invented in ("round 0", "In turn", "In stage", "In move", "at random", "You watched"):
        assert invented not in pages
    assert ("Owen was a baker" in pages) == (game == "amoc")
    assert "hardly begun" not in pages
    assert "Your table’s story" not in " ".join(map(text_of, reflect(ben, "Words").values()))


def test_a_student_who_changes_table_can_report_only_for_the_new_one(teacher, session):
    first, second, *_ = on_paper(teacher, session, "conspirators")
    ana, device = seated(first, "Ana", "black")
    device.post("/play/tables/", {"table": second.pk, "seat": "white"})
    assert [now(one).seating.students for one in (first, second)] == [(-1, -2), (-3, -4, ana.pk)]
    for table in (first, second):
        device.post(f"/play/tables/{table.pk}/result/", RESULTS["conspirators"])
    assert [now(one).lacks_result for one in (first, second)] == [True, False]


def test_nobody_sits_down_to_a_sealed_answer_or_beside_one_kept_apart(teacher, session):
    table, other, *_ = on_paper(teacher, session, "war_game")
    (ana, _), (ben, device) = seated(table, "Ana", "green"), seated(table, "Ben", "blue")
    enter(teacher, table, WAR)
    device.post("/play/tables/", {"table": table.pk, "seat": "green"})
    assert now(table).seating.seats["green"].students == (-1, ana.pk)
    cem, device = seated(other, "Cem")
    cem.apart.add(ben)
    refused = device.post("/play/tables/", {"table": table.pk})
    assert "You cannot join this table. Ask your teacher." in text_of(refused)
    assert cem.pk in now(other).seating.students


def test_a_result_survives_the_erasure_of_the_student_who_entered_it(teacher, session):
    table = on_paper(teacher, session, "amoc")[0]
    ana, device = seated(table, "Ana")
    device.post(f"/play/tables/{table.pk}/result/", RESULTS["amoc"])
    assert "Hear another case" not in device.get("/play/").text
    assert device.post(f"/play/tables/{table.pk}/again/").status_code == 422
    erasure.erase_student(ana)
    transcript = text_of(teacher.get(f"/tables/{table.pk}/transcript/"))
    assert f"Entered from paper by: Erased student. {TOLD['amoc']}" in transcript
    assert "Ana" not in transcript


def test_the_tables_follow_the_class_list_and_can_be_changed(teacher, session):
    session.change(roster=[f"Child {number}" for number in range(12)])
    *_, third = on_paper(teacher, session, "amoc")
    address, tables = f"/sessions/{session.pk}/round/tables/", third.round.tables
    assert third.number == 3
    teacher.post(address, {"count": 5})
    assert list(tables.values_list("number", flat=True)) == [1, 2, 3, 4, 5]
    enter(teacher, third, RESULTS["amoc"])
    assert teacher.post(address, {"count": 2}).text == (
        "Table 3 has a result or a student, so it must stay."
    )
    assert teacher.post(address, {"count": 0}).status_code == 422
    teacher.post(address, {"count": 3})
    assert tables.count() == 3
