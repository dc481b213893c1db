"""The short path, what lies deeper, reading support, the estimate and new feedback."""

import ast
import re
from importlib import import_module
from pathlib import Path
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection

import debrief.games
from debrief.declarations import pace
from debrief.declarations.parts import Page, Reading, Task
from debrief.declarations.registry import READY, SETS, SOURCES
from debrief.models import Note, OwnPlan, Questionnaire
from debrief.reflection.journey import Journey
from debrief.reflection.prompts import choices_from
from debrief.sources.shelf import Shelf
from tests.lesson import answers_for, client_of, enrol, play_out, reflect, start, text_of, walk
from tests.readability import grade

pytestmark = pytest.mark.slow


@pytest.fixture
def pair(session):
    return enrol(session, "Ana", "Ben")


@pytest.fixture
def table(session, pair):
    [table] = start(session, "war_game", pair)
    play_out(table, style="always")
    return table


def keys(student):
    return {answer.key for answer in student.answers.given()}


def test_what_is_off_the_short_path_is_reached_during_the_debrief_and_after_it(pair, table):
    ana, ben = pair
    reflect(ana, "Short")
    reflect(ben, "All", deeper=True)
    assert {"who_decides", "thanks"} <= keys(ben) - keys(ana)
    device = client_of(ana)
    first = re.search(r'class="more.*?href="(.*?)"', device.get("/debrief/").text, re.S)[1]
    page = device.get(first)
    while (path := page.request["PATH_INFO"]) != "/debrief/":
        assert ana.reflections.get().deeper
        page = device.post(path, answers_for(page.text, "Later"), follow=True)
    assert keys(ana) == keys(ben)


def test_a_student_comes_back_to_their_step_and_the_wall_can_know_it(pair, table):
    steps = walk(pair[0], "Words")
    fourth = [next(steps) for _ in range(4)][-1].request["PATH_INFO"]
    assert fourth.endswith("/happened/turn/")
    assert client_of(pair[0]).get(f"/debrief/{table.round_id}/").url == fourth
    assert pair[0].reflections.get().step == 4


def test_a_page_that_is_gone_leads_to_its_phase(pair, table):
    gone = client_of(pair[0]).get(f"/debrief/{table.round_id}/learned/own-gone/")
    assert gone.url == f"/debrief/{table.round_id}/learned/"


def test_tapped_answers_reach_the_transcript_and_the_search(teacher, pair, table):
    reflect(pair[0], "Words")
    tapped = {one.kind: one.choice_label for one in pair[0].answers.filter(text="")}
    assert tapped["picture"].startswith("Turn 1: ")
    assert tapped["talk"] == "Less fighting"
    transcript = text_of(teacher.get(f"/tables/{table.pk}/transcript/"))
    assert tapped["picture"] in transcript
    assert "Talked over Less fighting" in transcript
    assert "Less fighting" in text_of(teacher.get("/search/", {"q": "fighting"}))


def test_turning_a_prompt_between_talk_and_writing_loses_no_answer(session, teacher, pair, table):
    reflect(pair[0], "Written")
    form = {}
    for key, talk in (("verdict", "on"), ("other_choice", "")):
        form |= {f"text-{key}": "Why?", f"asked-{key}": "on", f"ways-{key}": 1, f"talk-{key}": talk}
    teacher.post(f"/sessions/{session.pk}/prompts/?set=war_game", form)
    device = client_of(pair[0])
    page = device.get(f"/debrief/{table.round_id}/learned/").text
    assert "We partly agree" in page
    assert ">Written</textarea>" in page
    page = device.get(f"/debrief/{table.round_id}/what_if/").text
    device.post("/debrief/save/", answers_for(page, "More"))
    answer = pair[0].answers.get(key="other_choice")
    assert (answer.choice_label, answer.text) == ("Less fighting", "More")


def test_reading_support_is_the_classes_unless_a_student_has_their_own(
    session, teacher, pair, table
):
    ana, ben = pair

    def supported():
        pages = (client_of(one).get(f"/debrief/{table.round_id}/feel/") for one in pair)
        return ["Tap a word." in page.text and "data-starter" in page.text for page in pages]

    url = f"/sessions/{session.pk}/reading-support/"
    assert supported() == [False, False]
    teacher.post(url, {f"reading_support-{ben.pk}": 1})
    assert supported() == [False, True]
    teacher.post(url, {"reading_support": 1})
    assert supported() == [True, True]
    client_of(ana).post("/debrief/reading-support/", {"reading_support": 0})
    teacher.post(url, {f"reading_support-{ana.pk}": "", f"was-{ana.pk}": ""})
    assert supported() == [False, True]
    assert f'name="reading_support-{ana.pk}" value="0" checked' in teacher.get(url).text


def fitted_wordings():
    """Every text of a `moment` that a student with reading support can be given."""
    for file in Path(debrief.games.__file__).parent.glob("*/prompts.py"):
        calls = [one for one in ast.walk(ast.parse(file.read_bytes())) if isinstance(one, ast.Call)]
        usual = [call.args[0] for call in calls if getattr(call.func, "attr", "") == "say"]
        for call in calls:
            if getattr(call.func, "id", "") == "_" and call not in usual:
                yield re.sub(r"%\(\w+\)s", "Tom", call.args[0].value)


def test_every_plain_prompt_reads_at_grade_five_or_below():
    texts = list(fitted_wordings())
    assert len(texts) > 30
    for one in SETS.values():
        texts += [one.plain_step_out] if one.step_out else []
        for prompt in one.prompts:
            labels = dict(prompt.positions).values()
            texts += [prompt.plain or prompt.text, *prompt.starters, *labels]
    assert {text: grade(text) for text in texts if grade(text) > 5} == {}
    assert grade("Which question was hardest to answer, considering the tribunal’s authority?") > 5


def test_the_minutes_follow_from_the_stated_speeds():
    pages = [
        Page("read", [Reading("", words=128)]),
        Page("write", [Task("write", "word " * 128, lines=3)]),
        Page("talk", [Task("talk", "word " * 127, choices={"a": "A"}, lines=0, kind="talk")]),
    ]
    assert [pace.minutes([page]) for page in pages] == pytest.approx([1, 2, 2.5])


def estimate(response):
    minutes, available = re.search(r"About (\d+) of (\d+) minutes", response.text).groups()
    return int(minutes), int(available), "more than the time for reflection" in response.text


@pytest.mark.parametrize("key", READY)
def test_a_ready_plan_fits_its_minutes(teacher, key):
    minutes, available, warned = estimate(teacher.get(f"/plans/{key}/edit/"))
    assert available / 2 < minutes <= available
    assert not warned


def test_the_editors_warn_of_too_much_before_anything_is_saved(session, teacher):
    more = {f"new-{phase}": "Why?" for phase in ("feel", "happened", "learned", "next")}
    for url in ("/plans/war_game/edit/", f"/sessions/{session.pk}/prompts/?set=war_game"):
        minutes, available, warned = estimate(teacher.post(url, more | {"estimate": 1}))
        assert (minutes > 11, available, warned) == (True, 11, True)
    longer = {"estimate": 1, "debrief_minutes": 40, "reflection_minutes": 30}
    assert estimate(teacher.post("/plans/war_game/edit/", more | longer))[1:] == (30, False)
    assert not OwnPlan.objects.exists()
    assert not Questionnaire.of(session.pk).prompts


def test_a_plan_lists_no_hidden_source(owner, teacher):
    wall = teacher.post("/plans/war_game/teach/").url
    source = SOURCES["korean-armistice"]
    pages = ("/plans/war_game/", "/plans/war_game/edit/", f"{wall}plan/")
    assert all(source.title in text_of(teacher.get(url)) for url in pages)
    Shelf("war_game", owner.pk).choose([source], shown=False)
    assert not any(source.title in text_of(teacher.get(url)) for url in pages)


def test_feedback_is_signed_until_it_is_opened_or_deleted(session, teacher, pair, table):
    ana, ben = pair

    def signed():
        return list(session.students.filter(has_new_feedback=True))

    notes = f"/students/{ana.pk}/notes/"
    teacher.post(notes, {"text": "For myself"})
    assert signed() == []
    teacher.post(notes, {"text": "Well argued", "feedback": ""})
    assert "a note for you" in client_of(ana).get("/play/").text
    assert "a note for you" not in client_of(ben).get("/play/").text
    assert "Well argued" in client_of(ana).get("/debrief/").text
    assert signed() == []
    teacher.post(f"/students/{ben.pk}/notes/", {"text": "Not meant for you", "feedback": ""})
    assert signed() == [ben]
    teacher.post(f"/sessions/{session.pk}/notes/{Note.objects.last().pk}/")
    assert signed() == []


def test_a_session_and_a_plan_that_chose_nothing_keep_their_prompts(owner, session, pair, table):
    plan = OwnPlan.objects.create(owner=owner, data=READY["war_game"].stored)
    upgrade = import_module("debrief.migrations.0004_pages_and_pictures")
    upgrade.keep_prompts(apps, SimpleNamespace(connection=connection))
    plan.refresh_from_db()
    asked = ["feeling", "turning_point", "verdict", "who_decides", "other_choice", "take_away"]
    kept = Journey.of(pair[0], table.round, table).asked
    assert [(one.key, one.deeper, one.talk) for one in kept] == [
        (key, False, False) for key in [*asked, "thanks"]
    ]
    assert [one for one in choices_from("war_game", plan.data["prompts"]) if one.asked] == kept
