import html
import json
import re
from random import Random

import pytest
from django.utils import translation

from debrief.declarations.registry import STATEMENTS
from debrief.models import Answer, Opinion
from facilitation.classroom import enrolment
from facilitation.plumbing.mentions import Finder
from facilitation.tables import play, rounds
from games.records import replay
from games.registry import GAMES
from games.war_game.scenario import DEFAULT
from tests.lesson import enrol, play_out, reflect, start, step


def exported(teacher, session):
    return teacher.get(f"/sessions/{session.pk}/export/?format=json&pseudonyms&notes").json()


def said(report):
    lines = [line["words"] for table in report["tables"] for line in table["lines"]]
    return [re.sub(r"Student \d+", "S", words) for words in lines if words]


def chat(session, *texts, names=("Will Hall", "Zoë Müller")):
    students = enrol(session, *names)
    [table] = start(session, "war_game", students)
    for text in texts:
        play.chat(students[0], table.pk, text)
    return students


def test_former_names_other_spellings_and_absent_children_are_replaced(session, teacher):
    session.change(roster=["Will Hall", "Jürgen Özil"])
    students = chat(session, "Zoe Mueller!", "Juergen is ill", "Hi Kim", "I will, Will")
    enrolment.rename(students[1], "Kim Park")
    assert said(exported(teacher, session)) == [
        "[S]!",
        "[a classmate] is ill",
        "Hi [S]",
        "I will, [S]",
    ]


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.slow
def test_our_own_wording_is_never_altered(session, teacher, language):
    names = ("Will Hall", "Percy Secretary", "Krieg Spiel", "Game Conflict")
    students = enrol(session, *names, language=language)
    play_out(start(session, "amoc", students)[0])
    reflect(students[0], "Yes", deeper=True)
    Opinion.objects.create(student=students[0], statement=STATEMENTS["any"], after=2)
    with translation.override("en"):
        [mine] = [one for one in exported(teacher, session)["students"] if one["answers"]]
    prompts = [answer["prompt"] for answer in mine["answers"]]
    assert sorted(prompts) == sorted(Answer.objects.given().values_list("prompt", flat=True))
    assert any("Percy Hall" in prompt for prompt in prompts)
    assert mine["opinions"][0]["statement"] == STATEMENTS["any"]


def test_a_teachers_wording_loses_names_wherever_an_answer_kept_it(session, teacher):
    ana, _ = chat(session, names=("Ana Look", "Ben"))
    asked = {"student": ana, "round": session.rounds.get(), "phase": "world", "text": "Yes"}
    frame = "Look closely at “%s”. Pick the line that strikes you most, and write a note on it."
    Answer.objects.create(**asked, key="verdict", prompt="Was Ben right?")
    Answer.objects.create(**asked, key="source-note-own-1", prompt=frame % "Ben’s letter")
    Answer.objects.create(**asked, key="source-likeness", choice="own-1", choice_label="By Ben")
    [mine] = [one for one in exported(teacher, session)["students"] if one["answers"]]
    assert [re.sub(r"\d", "", one["prompt"] + one["choice"]) for one in mine["answers"]] == [
        "Was [Student ] right?",
        frame % "[Student ]’s letter",
        "By [Student ]",
    ]


def test_a_scenario_named_after_students_loses_the_names_and_still_replays(session, teacher):
    scenario = DEFAULT.as_json()
    for row in (*scenario["territories"], *scenario["cards"]):
        row |= {"id": f"zelda_{row['id']}", "name": f"Zelda’s {row['name']}".ljust(40, "!")}
    students = enrol(session, "Zelda", "Ben")
    [table] = start(session, "war_game", students, scenario=scenario)
    session.rounds.update(scenario_name="Zelda’s war")
    play_out(table)
    report = exported(teacher, session)
    assert "zelda" not in json.dumps(report).lower()
    assert re.fullmatch(r"\[Student \d\]’s war", report["tables"][0]["scenario"])
    assert replay(report["tables"][0]["record"]).finished


def ticks(page, section):
    [part] = re.findall(f'<section id="{section}".*?</section>', page, re.DOTALL)
    found = re.findall(r'value="([^"]*)"( checked)?> <span dir="auto">(.*?)</span>', part)
    return {
        html.unescape(re.sub("</?mark>", "*", text)): (key, bool(on)) for key, on, text in found
    }


def test_the_teacher_sees_what_will_be_replaced_and_decides_the_doubtful(session, teacher):
    talk = ("ask will", "Hall of fame", "zoe and Zoey", "call 0171 2345678", "go, Schnuffi", "bibo")
    chat(session, *talk)
    page = teacher.get(f"/sessions/{session.pk}/export/names/").text
    assert "<bdi>zoe</bdi> × 1" in page
    doubtful = ticks(page, "doubtful")
    assert {text: on for text, (_, on) in doubtful.items()} == {
        "*Hall* of fame": True,
        "ask *will*": False,
    }
    missed = ticks(page, "missed")
    assert list(missed) == ["call *0171 2345678*", "zoe and *Zoey*", "go, *Schnuffi*"]
    decisions = {
        "format": "json",
        "pseudonyms": "on",
        "asked": re.search(r'name="asked" value="(.*?)"', page)[1],
        "replace": doubtful["ask *will*"][0],
        "also": [*(word for word, _ in missed.values()), "Bibo\r\n\r\n"],
    }
    report = teacher.post(f"/sessions/{session.pk}/export/", decisions).json()
    assert said(report) == ["ask [S]", "Hall of fame", "[S] and […]", "call […]", "go, […]", "[…]"]


def test_the_title_of_a_ready_lesson_is_ours_and_a_teachers_part_is_not(session, teacher):
    enrol(session, "Won Park", "May Lin")
    session.change(title="Who won the war? · May 8 · Park")
    title = exported(teacher, session)["title"]
    assert re.fullmatch(r"Who won the war\? · May 8 · \[Student \d\]", title)


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.slow
def test_no_prompt_of_ours_changes_even_if_each_of_its_words_is_a_name(session, game, language):
    students = enrol(session, "Ana", "Ben", language=language)
    settings = {"length": "custom", "track": 8, "talk": 0} if game == "peace_conference" else {}
    [table] = start(session, game, students, **settings)
    random = Random(1)
    for _ in range(80):
        step(table, random)
    rounds.close_tables(session)
    reflect(students[0], "?", deeper=True)
    prompts = [one.prompt for one in students[0].answers.given()]
    finder = Finder(dict(enumerate([word] for word in set(" ".join(prompts).title().split()))))
    assert len(prompts) > 3
    assert [one for one in prompts if finder.find(one, maybe_ours=True)] == []
