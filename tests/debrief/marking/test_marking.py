import io
import json
import re

import docx
import pytest

from debrief.marking import rubric
from debrief.models import Mark, MarkedTask
from facilitation.classroom import erasure, merging
from facilitation.tables import play
from tests.debrief.marking.kit import address, give, reading_round, release, write
from tests.facilitation.classroom.test_erasure import everything_stored
from tests.lesson import client_of, enrol, play_out, reflect, start, text_of


@pytest.fixture
def lesson(session):
    zelda, ben = enrol(session, "Zelda", "Ben")
    round_ = reading_round(session)
    write(zelda, round_, "Both sides’ accounts")
    write(ben, round_, "As Zelda said")
    return round_, zelda, ben


def test_a_played_lesson_is_marked_beside_its_table_with_or_without_names(session, teacher):
    zelda, quentin = enrol(session, "Zelda", "Quentin")
    [table] = start(session, "war_game", [zelda, quentin])
    play.chat(zelda, table.pk, "Hello Quentin")
    play_out(table)
    reflect(zelda, "Quentin struck <b>first</b>", deeper=True)
    listed = teacher.get(f"/sessions/{session.pk}/marking/").text
    keys = re.findall(r'\?question=(.*?)"', listed)
    assert ("verdict" in keys, {"feeling", "lake"} & set(keys)) == (True, set())
    page = teacher.get(address(table.round, "verdict"))
    for shown in ("Quentin struck &lt;b&gt;", "Signed by both sides", "Has not answered", "<svg"):
        assert shown in page.text
    hidden = teacher.get(address(table.round, "verdict") + "&names=hidden").text
    assert re.findall("Zelda|Quentin|Answer 1", hidden) == ["Answer 1"]


@pytest.mark.parametrize(
    "answer",
    [
        {"key": "own-1", "phase": "feel", "text": "Sad"},
        {"key": "feeling", "phase": "learned", "text": "Sad"},
        {"key": "fair", "kind": "scale", "choice": "2", "text": "Unfair"},
        {"key": "today", "kind": "talk", "text": "Never"},
        {"key": "stage", "choice": "verdict", "text": ""},
    ],
)
def test_feelings_opinions_and_taps_cannot_be_marked(teacher, lesson, answer):
    round_, zelda, _ = lesson
    write(zelda, round_, **answer)
    for key in (answer["key"], "opinion", "result"):
        refusal = give(teacher, round_, zelda, 1, 1, 1, key=key)
        assert (refusal.status_code, "Only written reasoning" in refusal.text) == (422, True)
    assert not MarkedTask.objects.exists()


def test_saves_add_up_and_a_repeated_or_delayed_one_changes_nothing(teacher, lesson):
    round_, zelda, _ = lesson
    for _ in range(2):
        give(teacher, round_, zelda, 2, revision=10, comment="Good")
    give(teacher, round_, zelda, revision=20, **{"points-2": 0})
    give(teacher, round_, zelda, 3, 3, 3, revision=15, comment="Late")
    mark = Mark.objects.get()
    assert (mark.points, mark.comment, mark.total) == ([2, None, 0], "Good", None)


def test_bad_marks_are_refused(teacher, owner, lesson):
    round_, zelda, _ = lesson
    [stranger] = enrol(owner.sessions.create(title="Other"), "Cem")
    tries = [(zelda, 4), (zelda, -1), (zelda, "x"), (zelda, 1, 1, 1, 1), (stranger, 1)]
    assert [give(teacher, round_, *one).status_code for one in tries] == [422] * 4 + [404]
    assert "too long" in give(teacher, round_, zelda, comment="x" * 1001).text
    assert not MarkedTask.objects.exists()


def test_a_student_sees_only_their_own_finished_and_released_mark(teacher, lesson):
    round_, zelda, ben = lesson
    devices = {one: client_of(one) for one in (zelda, ben)}

    def told_and_shown(student):
        student.refresh_from_db()
        page = text_of(devices[student].get("/debrief/"))
        return student.has_new_feedback, re.findall(r"\d of 9 points|Well argued|Half", page)

    give(teacher, round_, zelda, 3, 2, 0, comment="Well argued")
    give(teacher, round_, ben, 1, comment="Half")
    assert told_and_shown(zelda) == (False, [])
    release(teacher, round_)
    assert told_and_shown(zelda) == (True, ["5 of 9 points", "Well argued"])
    assert told_and_shown(ben) == (False, [])
    give(teacher, round_, zelda, 0)
    assert told_and_shown(zelda) == (False, [])
    release(teacher, round_)
    release(teacher, round_, "take_back")
    assert told_and_shown(zelda) == (False, [])


def test_an_answer_that_changes_after_marking_is_pointed_out(teacher, lesson):
    round_, zelda, _ = lesson
    give(teacher, round_, zelda, 1, 1, 1)
    assert "Changed since" not in teacher.get(address(round_)).text
    zelda.answers.update(text="Better")
    assert teacher.get(address(round_)).text.count("Changed since") == 1
    give(teacher, round_, zelda, 2, words=rubric.digest(["Both sides’ accounts"]))
    assert "Changed since" in teacher.get(address(round_)).text
    give(teacher, round_, zelda, 2, words=rubric.digest(["Better"]))
    assert "Changed since" not in teacher.get(address(round_)).text


def test_marks_can_be_deleted_after_every_answer_is_gone(teacher, lesson):
    round_, zelda, _ = lesson
    give(teacher, round_, zelda, 1, 1, 1)
    round_.answers.update(text="")
    assert teacher.get(address(round_)).status_code == 200
    release(teacher, round_, "clear")
    assert not Mark.objects.exists()


def test_saving_the_rubric_leads_back_only_within_the_site(teacher):
    nexts = ("/sessions/1/marking/", "//elsewhere.test/", "rubbish")
    went = [teacher.post(f"/rubric/?next={one}", {"shipped": "on"}).url for one in nexts]
    assert went == ["/sessions/1/marking/", "/rubric/", "/rubric/"]


def test_editing_the_rubric_leaves_given_marks_and_applies_to_new_questions(teacher, owner, lesson):
    round_, zelda, ben = lesson
    write(zelda, round_, "More", key="surprise")
    give(teacher, round_, zelda, 3, 2, 1)
    assert "Criterion 1 needs" in teacher.post("/rubric/", {"name-0": "Clarity"}).text
    teacher.post("/rubric/", {"name-1": "Clarity", "levels-1": "No\r\n\r\nYes", "comments": "A"})
    teacher.post("/rubric/comments/", {"comment": "Say\nwhy"})
    assert rubric.of(owner).comments == ["A", "Say why"]
    assert give(teacher, round_, ben, 3, 3, 3).status_code == 200
    assert [(one.total, one.task.most) for one in Mark.objects.all()] == [(6, 9), (9, 9)]
    assert "rubric has changed" in give(teacher, round_, zelda, 1, key="surprise").text
    assert "Clarity" in teacher.get(address(round_, "surprise")).text
    assert "Clarity" not in teacher.get(address(round_)).text
    release(teacher, round_, "clear")
    assert "Clarity" in teacher.get(address(round_)).text
    teacher.post("/rubric/", {"shipped": "on", "comments": "A"})
    assert "Other points of view" in teacher.get("/rubric/").text


def test_erasing_takes_a_students_marks_and_their_name_in_comments(teacher, lesson):
    round_, zelda, ben = lesson
    give(teacher, round_, zelda, 1, 1, 1, comment="Hers alone")
    give(teacher, round_, ben, 2, 2, 2, comment="You copied Zelda")
    teacher.post("/rubric/comments/", {"comment": "Ask Zelda"})
    erasure.erase_student(zelda)
    assert Mark.objects.get().total == 6
    assert re.findall("(?i)zelda|hers alone", str(everything_stored())) == []


def test_merging_keeps_the_finished_mark_and_both_comments(teacher, lesson):
    round_, zelda, ben = lesson
    give(teacher, round_, zelda, 1, 2, 3, comment="First")
    give(teacher, round_, ben, 0, comment="Second")
    kept = merging.merge(zelda, ben)
    mark = kept.marks.get()
    assert (mark.total, mark.comment) == (6, "First\nSecond")
    page = teacher.get(address(round_)).text
    assert (page.count("data-student="), "Both sides" in page, "As Zelda" in page) == (1, 1, 1)


def test_exports_hold_released_marks_and_replace_the_names_in_them(session, teacher, lesson):
    round_, zelda, ben = lesson
    give(teacher, round_, ben, 1, 2, 3, comment="You helped Zelda")
    release(teacher, round_)
    give(teacher, round_, zelda, 0, 0, 0)

    def export(ending, **more):
        return teacher.get(f"/sessions/{session.pk}/export/", {"format": ending, **more})

    def totals(**more):
        students = json.loads(export("json", **more).content)["students"]
        return [mark["total"] for one in students for mark in one["marks"]]

    assert (totals(), totals(notes="on")) == ([6], [0, 6])
    for ending in ("csv", "html"):
        text = export(ending, pseudonyms="on").text
        assert re.findall(r"6 of 9 points|You helped \[Student|Zelda", text) == [
            "6 of 9 points",
            "You helped [Student",
        ]
    document = docx.Document(io.BytesIO(export("docx").content))
    assert any("Reasoning: 3/3" in one.text for one in document.paragraphs)
