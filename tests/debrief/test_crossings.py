"""Where the debrief meets a pause, a second hearing, an erasure or a merge."""

import re
from datetime import timedelta

import pytest
from django.utils import timezone

from debrief.discussion.deck import deck
from debrief.models import Answer, Opinion, OwnSource, Picture
from facilitation.classroom import downtime, merging, starting
from facilitation.models import Heartbeat, Student, Table
from facilitation.tables import rounds
from games.registry import GAMES
from tests.debrief.discussion.kit import answer
from tests.debrief.discussion.test_wall import reflecting
from tests.facilitation.classroom.test_erasure import everything_stored
from tests.lesson import answers_for, client_of, enrol, start, text_of

pytestmark = pytest.mark.slow

SIGN = "Your teacher has a note for you."


def ago(minutes):
    return timezone.now() - timedelta(minutes=minutes)


@pytest.fixture
def reading(session):
    enrol(session, "Zoe")
    return starting.start(session, starting.Planned(GAMES["amoc"], reading=True))


@pytest.fixture
def stalled(session, teacher):
    def names():
        page = text_of(teacher.get(f"/sessions/{session.pk}/progress/"))
        return re.findall(r"(\w+) \((\d+) min\)", page)

    return names


@pytest.fixture
def war(session):
    """The address of the debrief, and those who played."""
    students = enrol(session, "Ana", "Zelda Müller")
    [table] = start(session, "war_game", students)
    rounds.close_tables(session)
    return f"/debrief/{table.round_id}/", *students


def test_a_pause_is_not_counted_as_stalling(session, teacher, reading, stalled):
    reflecting(reading, "Ana", 11)
    reflecting(reading, "Ben", 15)
    reflecting(reading, "Cem", 1)
    session.change(paused_at=ago(10))
    teacher.post(f"/sessions/{session.pk}/pause/", {"on": 0})
    assert stalled() == [("Ben", "5")]
    assert not reading.reflections.filter(active_at__gt=timezone.now())


def test_nor_is_time_in_which_the_server_was_down(session, reading, stalled):
    reflecting(reading, "Ana", 11)
    session.change(ends_at=ago(-20))
    Heartbeat.objects.create(pk=1, at=ago(10))
    downtime.beat()
    assert stalled() == []


def test_nor_is_the_discussion(session, teacher, reading, stalled):
    reflecting(reading, "Ana", 11)
    show = f"/sessions/{session.pk}/discussion/1/show/"
    teacher.post(show)
    assert stalled() == [("Ana", "11")]
    teacher.post(show, {"slide": "voice-1"})
    teacher.post(show)
    assert stalled() == []


def test_nor_is_a_later_game_or_work_on_another_hearing(session, stalled):
    ana, ben, cem = enrol(session, "Ana", "Ben", "Cem")
    [first] = start(session, "amoc", [ana, ben, cem])
    rounds.close_tables(session)
    rounds.rematch(ana, first.pk)
    rounds.close_tables(session)
    second = Table.objects.get(follows=first)
    session.students.update(present_until=ago(-60))
    for student, table, minutes in ((ana, first, 20), (ben, first, 1), (ben, second, 9)):
        student.reflections.create(round=first.round, table=table, active_at=ago(minutes))
    assert stalled() == []
    Table.objects.update(moved_at=ago(10))
    assert stalled() == [("Ana", "10")]


def talk_page(address, student):
    return client_of(student).get(f"{address}what_if/other_choice/")


def test_a_talk_step_says_that_the_class_sees_totals_unless_it_does_not(session, teacher, war):
    address, ana, _ = war
    said = text_of(talk_page(address, ana))
    assert ("The class sees totals." in said, "Only your teacher reads this" in said) == (
        True,
        False,
    )
    fields = {"text": "", "asked": "on", "readers": "teacher"}
    private = {f"{name}-other_choice": value for name, value in fields.items()}
    teacher.post(f"/sessions/{session.pk}/prompts/?set=war_game", private)
    said = text_of(talk_page(address, ana))
    assert ("The class sees" in said, "Only your teacher reads this." in said) == (False, True)


def test_a_tap_from_before_a_prompt_became_talk_stays_out_of_the_totals(war):
    address, ana, _ = war
    round_ = ana.table.round
    answer(ana, round_, "", "other_choice", choice="sad", choice_label="Sad", shareable=False)
    fields = answers_for(talk_page(address, ana).text, "") | {"text-other_choice": "More"}
    fields.pop("choice-other_choice", None)
    client_of(ana).post("/debrief/save/", fields)
    assert ana.answers.values_list("text", "choice", "kind").get() == ("More", "sad", "choice")


def agreed(round_):
    slides = (slide for slide in deck(round_) if slide.key.startswith("agreed"))
    return [(slide.context["prompt"], slide.context["rows"]) for slide in slides]


def test_a_group_with_two_hearings_is_one_table_in_the_totals(session):
    students = enrol(session, *"ABCDEF")
    tables = start(session, "amoc", students[:2], students[2:4], students[4:])
    round_ = tables[0].round

    def agree(student, label):
        student.refresh_from_db()
        plain = "What if the man had made a different choice? What would he win and lose?"
        fields = {"kind": "talk", "choice": label, "choice_label": label, "prompt": plain}
        answer(student, round_, "", "other_stance", **fields)

    agree(students[0], "No")
    agree(students[2], "Yes")
    rounds.close_tables(session)
    rounds.rematch(students[0], tables[0].pk)
    agree(students[0], "Yes")
    assert agreed(round_) == []
    agree(students[4], "Yes")
    usual = "Suppose that the objector had taken another stance. What would he gain and lose?"
    assert agreed(round_) == [(usual, [("Yes", 3)])]


def test_a_spotlight_does_not_show_who_has_reading_support(war):
    address, ana, _ = war
    ana.change(reading_support=True)
    device = client_of(ana)
    page = device.get(f"{address}what_if/other_choice/")
    device.post("/debrief/save/", answers_for(page.text, "") | {"text-other_choice": "Peace"})
    ana.answers.update(shareable=True, spotlighted=True)
    assert ana.answers.get().prompt.startswith("What if you had first talked")
    assert deck(ana.table.round)[-1].context["prompt"].startswith("Suppose that you had agreed")


@pytest.mark.parametrize(
    ("before", "after", "stored"),
    [
        ("I told Zelda to stop", "I told Zelda to stop it", "I told […] to stop it"),
        ("I told Zelda", "I told Zelda to stop", "I told […] to stop"),
        ("Zelda Müller won", "so Zelda Müller won", "so […] won"),
        ("Ask zelda, or Zelda’s side", "Ask zelda, or Zelda’s side!", "Ask […], or […]’s side!"),
        ("I told Zelda to stop", "I told her to stop", "I told her to stop"),
        ("I told Zelda to stop", "Nothing more", "Nothing more"),
    ],
)
def test_a_page_that_was_open_does_not_save_an_erased_name_again(
    teacher, war, before, after, stored
):
    address, ana, zelda = war
    device = client_of(ana)
    page = device.get(f"{address}feel/").text
    device.post("/debrief/save/", answers_for(page, before))
    teacher.post(f"/students/{zelda.pk}/erase/")
    for _ in range(2):
        device.post("/debrief/save/", answers_for(page, after))
        assert ana.answers.get().text == stored


def test_on_a_new_page_the_mark_can_be_written_over(teacher, war):
    address, ana, zelda = war
    device = client_of(ana)
    for words in ("I told Zelda", "I told Ben"):
        device.post("/debrief/save/", answers_for(device.get(f"{address}feel/").text, words))
        teacher.post(f"/students/{zelda.pk}/erase/")
    assert ana.answers.get().text == "I told Ben"


def test_nor_does_the_wording_that_an_open_page_sends_back(session, teacher, war):
    address, ana, zelda = war
    prompts = {"new-next": "Was Zelda right?", "statement": "Zelda is right."}
    teacher.post(f"/sessions/{session.pk}/prompts/?set=war_game", prompts)
    [key] = re.findall(r"own-[0-9a-f]{8}", str(session.questionnaire.prompts))
    device = client_of(ana)
    fields = answers_for(device.get(f"{address}next/{key}/").text, "Yes")
    asked = re.search(r'name="asked" value="(.*?)"', device.get(f"{address}next/opinion/").text)
    teacher.post(f"/students/{zelda.pk}/erase/")
    device.post("/debrief/save/", fields | {"opinion": 4, "asked": asked[1]})
    assert Answer.objects.get().prompt == "Was […] right?"
    assert Opinion.objects.get().statement == "[…] is right."


def test_erasure_reaches_what_the_teacher_wrote_about_a_picture(session, teacher, war):
    own = OwnSource.objects.create(
        teacher=session.owner, session=session, game_id="war_game", title="A", citation="B"
    )
    Picture.objects.create(source=own, alt="A poster by Zelda", width=1, height=1)
    teacher.post(f"/students/{war[2].pk}/erase/")
    assert Picture.objects.get().alt == "A poster by […]"


def give_everything(teacher, student, game):
    device = client_of(student)
    device.post(f"/practice/{game}/")
    device.post("/debrief/reading-support/", {"reading_support": 1})
    teacher.post(f"/students/{student.pk}/notes/", {"text": "Well argued", "feedback": ""})


def has(student):
    fields = ("practised", "reading_support", "has_new_feedback")
    return Student.objects.values_list(*fields).get(pk=student.pk)


@pytest.mark.parametrize(("own", "support"), [(None, True), (False, False)])
def test_a_merge_keeps_practice_support_and_unread_feedback(session, teacher, own, support):
    first, again = enrol(session, "Ana", "Ana")
    give_everything(teacher, first, "amoc")
    again.change(practised=["war_game"], reading_support=own)
    phone = client_of(again)
    merging.merge(first, again)
    assert has(again) == (["war_game", "amoc"], support, True)
    assert SIGN in phone.get("/play/").text
    assert "Well argued" in phone.get("/debrief/").text
    assert SIGN not in phone.get("/play/").text


def test_erasure_leaves_none_of_them_to_the_next_of_that_name(session, teacher):
    [ana] = enrol(session, "Ana")
    give_everything(teacher, ana, "peace_conference")
    assert has(ana) == (["peace_conference"], True, True)
    teacher.post(f"/students/{ana.pk}/erase/")
    stored = everything_stored()
    assert [one for one in ("peace_conference", "Well argued") if one in stored] == []
    assert has(*enrol(session, "Ana")) == ([], None, False)


def test_the_answer_of_a_removed_student_who_cannot_unshare_it_leaves_the_slides(reading):
    ana = reflecting(reading, "Ana")
    key = f"answer-{answer(ana, reading, 'My words', spotlighted=True).pk}"
    assert key in [slide.key for slide in deck(reading)]
    ana.change(removed=True)
    assert key not in [slide.key for slide in deck(reading)]
