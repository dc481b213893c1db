"""What is printed for a class, and the ready plans in each room."""

import re

import pytest
from django.http import HttpResponse

from debrief.declarations.registry import READY
from debrief.models import Answer
from debrief.plans.rooms import worded_for
from facilitation.classes import lessons, members
from facilitation.tables import play, rounds
from facilitation.tables.planned import Planned
from facilitation.values.modes import Mode
from games.registry import GAMES
from tests.debrief.paper.kit import RESULTS, enter, on_paper
from tests.lesson import enrol, play_out, start, text_of


def sheets(teacher, session, **query):
    page = teacher.get(f"/sessions/{session.pk}/take-home/", query)
    parts = page.text.split('<article class="worksheet home-sheet')[1:]
    return [text_of(HttpResponse(part)) for part in parts]


@pytest.mark.parametrize("game", RESULTS)
def test_each_table_gets_a_slip_and_a_kit_and_each_student_a_worksheet(teacher, session, game):
    on_paper(teacher, session, game)

    def counts(**query):
        page = teacher.get(f"/sessions/{session.pk}/print/", query).text
        return [page.count(one) for one in ("result-slip", '-kit">', '<div class="worksheet">')]

    assert counts() == [6, 6, 30]
    assert counts(students=29, no_kits="on") == [6, 0, 29]
    assert counts(students="many") == [6, 6, 30]


def test_sheets_from_paper_tell_each_table_its_own_story(teacher, session):
    first, second, *_ = on_paper(teacher, session, "amoc")
    enter(teacher, first, RESULTS["amoc"])
    enter(teacher, second, RESULTS["amoc"] | {"man": "edwin", "outcome": "died_in_prison"})
    printed = sheets(teacher, session, students=8)
    assert [("Owen" in one, "Edwin" in one, "Arthur Butler" in one) for one in printed] == [
        *[(True, False, False)] * 2,
        *[(False, True, True)] * 2,
        *[(False, False, False)] * 4,
    ]
    assert ["Entered from paper" in one for one in printed] == [True] * 4 + [False] * 4


def test_a_students_sheet_has_their_language_their_open_prompts_and_nothing_typed(teacher, session):
    ana, ben, gone = enrol(session, "Ana", "Ben", "Cem")
    ben.change(language="de")
    gone.change(removed=True)
    [table] = start(session, "war_game", [ana, ben])
    play_out(table, until=lambda snapshot: snapshot.index, style="always")
    for student, seat in ((ana, "green"), (ben, "blue")):
        answer = {"type": "answer", "green": "won", "blue": "lost", "criteria": ["flags"]}
        play.move(student, table.pk, seat, answer, text="Typed words")
    rounds.close_tables(session)
    feeling = "Which word comes closest to how you feel now?"
    before, bens = sheets(teacher, session)
    assert "Ana" in before and feeling in before and "Turn 1: Green attacks" in before
    assert 'lang="de"' in bens and "Ben" in bens
    assert "Typed words" not in before + bens
    Answer.objects.create(student=ana, round=table.round, table=table, key="feeling", text="Calm")
    assert feeling not in sheets(teacher, session)[0]


@pytest.mark.parametrize(("mode", "reading"), [("projector", False), ("paper", True)])
def test_a_class_that_never_joined_gets_a_sheet_each(teacher, session, mode, reading):
    session.change(planned=Planned(GAMES["amoc"], reading=reading).stored, roster=["Ana", "Ben"])
    teacher.post(f"/sessions/{session.pk}/round/start/", {"mode": mode})
    rounds.call_to_debrief(session)
    printed = sheets(teacher, session)
    assert [("Your table’s story" in one, "Real words" in one) for one in printed] == [
        (not reading, True)
    ] * 2


def test_a_game_that_declares_no_result_still_prints_its_kits(teacher, session, monkeypatch):
    monkeypatch.setattr(GAMES["conspirators"].play, "paper", None)
    table = on_paper(teacher, session, "conspirators")[0]
    assert "Enter the result" not in teacher.get(f"/sessions/{session.pk}/").text
    assert teacher.get(f"/tables/{table.pk}/result/").url == f"/tables/{table.pk}/"
    page = teacher.get(f"/sessions/{session.pk}/print/").text
    assert (page.count('-kit">'), "fill in this page" in page) == (6, False)


@pytest.mark.parametrize("key", READY)
def test_a_ready_plan_keeps_its_length_and_has_other_timings_in_each_room(key):
    plans = [worded_for(READY[key], mode) for mode in Mode]
    assert [plan.minutes for plan in plans] == [45] * 4
    assert len({plan.timings for plan in plans}) == 4
    assert len({plan.briefing for plan in plans}) == (1 if READY[key].reading else 4)
    assert plans[0] == READY[key].worded()


def test_a_sessions_plan_follows_its_room_and_a_teachers_own_plan_stays_as_written(teacher, owner):
    teacher.post("/plans/war_game/teach/")
    session = owner.sessions.get()
    session.change(mode="paper")
    page = text_of(teacher.get(f"/sessions/{session.pk}/plan/"))
    assert "You will play in two teams" in page and "Hand out the kits." in page
    own = READY["war_game"].worded()
    assert worded_for(own, Mode.PAPER) == own


def test_the_clock_offers_the_debrief_of_the_plan_in_that_room_until_it_is_set(teacher, owner):
    teacher.post("/plans/war_game/teach/")
    wall = f"/sessions/{owner.sessions.get().pk}/"

    def offered(address, **form):
        teacher.post(wall + address, form)
        return int(re.search(r'id="debrief".* value="(\d+)"', teacher.get(wall).text)[1])

    for mode in reversed(Mode):
        after_play = worded_for(READY["war_game"], mode).timings[3:]
        assert offered("mode/", mode=mode) == sum(one.minutes for one in after_play)
    assert offered("round/start/", mode="paper") == 23
    assert offered("clock/", minutes=45, debrief=10) == offered("mode/", mode="shared") == 10


def test_the_class_list_is_dealt_to_the_tables_and_keeps_its_rules(teacher, owner):
    nine_b, names = owner.classes.create(name="9b"), [f"Child{letter}" for letter in "ABCDEFG"]
    first, *others = members.add(nine_b, names)
    first.apart.add(*others[:4])
    session = lessons.open_session(nine_b, "First", None)
    on_paper(teacher, session, "conspirators")

    def groups():
        page = teacher.get(f"/sessions/{session.pk}/print/").text
        lines = page.split('id="groups"')[1].split("</section>")[0].split("<p>")[1:]
        return [re.findall(r"Child\w", line) for line in lines]

    printed = groups()
    assert sorted(name for group in printed for name in group) == names
    [with_first] = [group for group in printed if "ChildA" in group]
    assert set(with_first) <= {"ChildA", "ChildF", "ChildG"}
    assert groups() == printed
