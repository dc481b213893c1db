import re
from datetime import timedelta
from typing import get_args

import pytest
from django.core.management import call_command
from django.utils import timezone

from debrief.declarations.parts import Kind
from debrief.models import Answer, Questionnaire
from debrief.reflection.phases import PHASES
from facilitation.classroom import erasure, seats
from facilitation.models import Table
from facilitation.tables import rounds
from games.registry import GAMES
from tests.lesson import answers_for, client_of, enrol, play_out, reflect, start, text_of

pytestmark = pytest.mark.slow

PROMISE = r"Only your teacher reads|Your teacher sees this"


@pytest.fixture
def pair(session):
    return enrol(session, "Ana", "Ben")


@pytest.fixture
def table(session, pair):
    [table] = start(session, "war_game", pair)
    play_out(table, style="always")
    return table


def page(student, table, phase):
    return client_of(student).get(f"/debrief/{table.round_id}/{phase}/", follow=True)


@pytest.mark.parametrize("stopped", [False, True])
@pytest.mark.parametrize("game_id", GAMES)
def test_every_game_leads_out_of_role_and_through_six_phases(session, pair, game_id, stopped):
    tiny = {"length": "custom", "track": 4} if game_id == "peace_conference" else {}
    [table] = start(session, game_id, pair, **tiny)
    rounds.close_tables(session) if stopped else play_out(table)
    pages = reflect(pair[0], "My words")
    assert list(pages) == list(PHASES)
    for one in pages.values():
        assert one.text.count("data-task=") == len(re.findall(PROMISE, one.text))
    assert {answer.phase for answer in pair[0].answers.given()} == set(PHASES) - {"role"}


def test_the_debrief_waits_until_the_table_is_over(session, pair):
    [table] = start(session, "war_game", pair)
    assert page(pair[0], table, "happened").redirect_chain == [("/play/", 302)]


def test_a_prompt_is_about_the_tables_own_moment(pair, table):
    assert re.search(
        r"In turn \d+ you .*What were you expecting\?", text_of(page(pair[0], table, "happened"))
    )


def test_a_late_draft_never_undoes_a_newer_one(pair, table):
    form = answers_for(page(pair[0], table, "happened").text, "Newer")
    device = client_of(pair[0])
    device.post("/debrief/save/", form)
    device.post(
        "/debrief/save/", form | {"text-turning_point": "Older", "revision-turning_point": 1}
    )
    assert ">Newer</textarea>" in page(pair[0], table, "happened").text
    assert device.get(f"/debrief/{table.round_id}/").url.endswith("/happened/")


def test_an_answer_that_is_too_long_is_refused_with_the_limit(pair, table):
    form = answers_for(page(pair[0], table, "happened").text, "x" * 4001)
    assert "4000 characters" in client_of(pair[0]).post("/debrief/save/", form).text


def test_a_student_can_neither_read_nor_write_anothers_answers(pair, table):
    ana, ben = pair
    reflect(ana, "Ana alone")
    form = answers_for(page(ana, table, "happened").text, "Forged")
    assert client_of(ben).post("/debrief/save/", form).status_code == 403
    assert "Ana alone" in client_of(ana).get("/debrief/").text
    assert all("Ana alone" not in one.text for one in reflect(ben, "Ben").values())
    assert "Ana alone" not in client_of(ben).get("/debrief/").text


def test_the_five_minute_set_is_three_prompts(session, teacher, pair, table):
    teacher.post(f"/sessions/{session.pk}/progress/", {"short": 1})
    reflect(pair[0], "Quick")
    assert [answer.key for answer in pair[0].answers.all()] == [
        "feeling",
        "turning_point",
        "take_away",
    ]


def test_the_teacher_chooses_rewords_adds_and_orders_prompts(session, teacher, pair, table):
    url = f"/sessions/{session.pk}/prompts/?set=war_game"
    form = {
        "text-turning_point": "Reworded?",
        "asked-turning_point": "on",
        "new-happened": "Added?",
        "text-turn": "Not asked",
    }
    teacher.post(url, form | {"text-verdict": "Not asked", "statement": "Own statement"})
    [added] = [
        one["key"]
        for one in Questionnaire.objects.get().prompts["war_game"]
        if one["text"] == "Added?"
    ]
    for _ in range(3):
        teacher.post(url, {"move": f"up-{added}", "statement": "Own statement"})
    pages = reflect(pair[0], "Words")
    assert re.findall(r'id="prompt.*?>(.*?)<', pages["happened"].text) == ["Added?", "Reworded?"]
    assert "learned" not in pages
    assert "Own statement" in pages["next"].text


def test_the_first_opinion_cannot_be_changed_after_play(session, pair):
    device = client_of(pair[0])
    device.post("/debrief/opinion/", {"opinion": 5})
    start(session, "war_game", pair)
    device.post("/debrief/opinion/", {"opinion": 1})
    assert pair[0].opinions.get().before == 5


def test_only_a_shared_answer_reaches_the_projector_and_it_leaves_when_unshared(
    session, teacher, client, pair, table
):
    device = client_of(pair[0])
    form = answers_for(page(pair[0], table, "happened").text, "Worth showing")
    device.post("/debrief/save/", form)
    answer = Answer.objects.get()
    spotlight = f"/sessions/{session.pk}/discussion/1/answers/{answer.pk}/{answer.revision}/"
    slide = f"/projector/{session.projector_key}/slide/"
    teacher.post(spotlight)
    assert client.get(slide).status_code == 404
    device.post("/debrief/save/", form | {"share-turning_point": "on"})
    teacher.post(spotlight)
    assert "Worth showing" in client.get(slide).text
    assert "Ana" not in client.get(slide).text
    device.post("/debrief/save/", form)
    assert "Worth showing" not in client.get(slide).text


def test_the_demo_is_a_labelled_lesson_of_all_four_games_and_every_slide_draws(
    owner, teacher, client
):
    call_command("demo")
    call_command("demo")
    session = owner.sessions.get()
    assert session.title == "Example lesson, played by the computer"
    assert {round_.game_id for round_ in session.rounds.all()} == set(GAMES)
    assert all(student.label.endswith("(computer)") for student in session.students.all())
    written = Answer.objects.exclude(text="")
    assert all(answer.text.startswith("Sample answer by the computer") for answer in written)
    assert {one.kind for one in Answer.objects.exclude(choice="")} == set(get_args(Kind))
    names = [student.name for student in session.students.all()]
    for round_ in session.rounds.all():
        assert {table.over for table in round_.tables.all()} == {True}
        remote = f"/sessions/{session.pk}/discussion/{round_.number}/"
        keys = set(re.findall(r'name="slide" value="(.*?)"', teacher.get(remote).text))
        assert len(keys) >= 2
        for key in keys:
            teacher.post(f"{remote}show/", {"slide": key})
            shown = client.get(f"/projector/{session.projector_key}/slide/")
            assert "slide-question" in shown.text
            assert not re.search(rf"\b({'|'.join(names)})\b", text_of(shown))


def test_a_second_hearing_has_a_debrief_of_its_own(session, teacher, pair):
    [first] = start(session, "amoc", pair)
    play_out(first)
    reflect(pair[0], "About the first man")
    rounds.rematch(pair[0], first.pk)
    play_out(first.rematch)
    pair[0].refresh_from_db()
    assert client_of(pair[0]).get("/debrief/").text.count("Change my answers") == 1
    pages = reflect(pair[0], "About the second man")
    assert list(pages) == list(PHASES)
    assert not any("About the first man" in one.text for one in pages.values())
    for table, man in ((first, "first"), (first.rematch, "second")):
        transcript = teacher.get(f"/tables/{table.pk}/transcript/").text
        assert set(re.findall(r"About the (\w+) man", transcript)) == {man}
    device, earlier = client_of(pair[0]), f"/debrief/{first.round_id}/feel/?table={first.pk}"
    assert f"?table={first.pk}" in device.get("/debrief/").text
    assert "About the first man" in device.get(earlier).text
    assert device.post(earlier).url == earlier.replace("feel", "happened")
    assert device.get(earlier + "0").status_code == 404
    erasure.delete_session(session)
    assert not Answer.objects.exists()


def test_a_next_hearing_that_never_began_leaves_the_debrief_of_the_last(session, pair):
    [first] = start(session, "amoc", pair)
    play_out(first)
    form = answers_for(page(pair[0], first, "feel").text, "Half written")
    rounds.rematch(pair[1], first.pk)
    client_of(pair[0]).post(f"/debrief/{first.round_id}/feel/", form)
    rounds.call_to_debrief(session)
    assert "Half written" in page(pair[0], first, "feel").text


def test_a_student_who_was_moved_debriefs_the_table_where_they_ended(session, pair):
    cem, dee = enrol(session, "Cem", "Dee")
    first, _ = start(session, "war_game", pair, [cem, dee])
    seats.give(first, "blue", cem, team=True)
    rounds.close_tables(session)
    reflect(cem, "At my new table")
    start(session, "war_game", pair, [cem, dee])
    assert "At my new table" in page(cem, first, "feel").text


def test_one_who_left_a_table_does_not_wait_for_its_negotiation(session, pair):
    start(session, "war_game", pair)
    seats.leave(pair[0])
    rounds.call_to_debrief(session)
    assert list(reflect(pair[0], "Back again")) == list(PHASES)


def test_the_five_minute_set_ends_with_its_round(session, teacher, pair, table):
    teacher.post(f"/sessions/{session.pk}/progress/", {"short": 1})
    start(session, "war_game", pair)
    rounds.close_tables(session)
    assert list(reflect(pair[0], "At length")) == list(PHASES)


def test_only_its_author_can_stop_sharing_an_answer(pair, table):
    reflect(pair[0], "Mine")
    answer = Answer.objects.filter(readers="class").first()
    Answer.objects.filter(pk=answer.pk).update(shareable=True, spotlighted=True)
    assert f'name="unshare" value="{answer.pk}"' in client_of(pair[0]).get("/debrief/").text
    for student, shown in ((pair[1], [answer]), (pair[0], [])):
        client_of(student).post("/debrief/", {"unshare": answer.pk})
        assert list(Answer.objects.for_class()) == shown
    assert not Answer.objects.filter(spotlighted=True).exists()


@pytest.mark.parametrize("use", ["nothing", "answer", "feedback", "move"])
def test_retention_counts_from_the_last_use(owner, session, teacher, pair, table, use):
    owner.retention_days = 30
    owner.save()
    device, form = client_of(pair[0]), answers_for(page(pair[0], table, "feel").text, "Today")
    long_ago = timezone.now() - timedelta(days=31)
    session.change(active_at=long_ago)
    if use != "move":
        Table.objects.update(moved_at=long_ago)
    if use == "answer":
        device.post("/debrief/save/", form)
    elif use == "feedback":
        teacher.post(f"/students/{pair[0].pk}/notes/", {"text": "Good", "feedback": ""})
    assert erasure.expired() == ([session] if use == "nothing" else [])
