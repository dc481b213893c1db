"""Who reads an answer, and what the class is shown of its opinions."""

import html
import re
from importlib import import_module

import pytest
from django.apps import apps
from django.db import connection

from debrief.discussion.deck import deck
from debrief.models import Answer, Opinion, Questionnaire
from debrief.reflection.answers import clock
from facilitation.tables import rounds
from tests.lesson import answers_for, client_of, enrol, start, text_of

SHARE = {"share-turning_point": "on"}
FIRST = "Every conflict has a winner and a loser."


@pytest.fixture
def trio(session):
    return enrol(session, "Ana", "Ben", "Cem")


def play(session, trio):
    [table] = start(session, "war_game", trio)
    rounds.close_tables(session)
    return f"/debrief/{table.round_id}/"


@pytest.fixture
def ana(trio):
    return client_of(trio[0])


@pytest.fixture
def form(session, trio, ana):
    """What Ana's page sends once she has typed."""
    page = ana.get(f"{play(session, trio)}happened/").text
    drawn = dict(re.findall(r'name="(consent\S+)" value="(\d+)"', page))
    return answers_for(page, "My words") | drawn


def later(form, *names, by=1000):
    return form | {f"{name}-turning_point": clock() + by for name in names}


def set_readers(teacher, session, readers):
    fields = {"text-turning_point": "", "asked-turning_point": "on", "done": ""}
    url = f"/sessions/{session.pk}/prompts/?set=war_game"
    teacher.post(url, fields | {"readers-turning_point": readers})


def shared():
    return [answer.text for answer in Answer.objects.for_class()]


def test_only_a_new_tick_shares_an_unshared_answer_again(ana, form):
    ana.post("/debrief/save/", form | SHARE)
    ana.post("/debrief/", {"unshare": Answer.objects.get().pk})
    ana.post("/debrief/save/", later(form, "revision") | SHARE | {"text-turning_point": "More"})
    assert (shared(), Answer.objects.get().text) == ([], "More")
    ana.post("/debrief/save/", later(form, "revision", "consent", by=2000) | SHARE)
    assert shared() == ["My words"]


def test_a_box_that_the_browser_ticks_again_on_back_shares_nothing(session, ana, form):
    ana.post("/debrief/save/", form | SHARE)
    ana.post("/debrief/", {"unshare": Answer.objects.get().pk})
    url = f"/debrief/{session.rounds.get().pk}/happened/"
    drawn = re.findall(r'type="hidden" name="(\S+)" value="(\S+)"', ana.get(url).text)
    ana.post(url, form | dict(drawn) | SHARE)
    assert shared() == []


def test_unsharing_loses_no_words_that_were_still_on_their_way(ana, form):
    ana.post("/debrief/save/", form | SHARE)
    ana.post("/debrief/", {"unshare": Answer.objects.get().pk})
    ana.post("/debrief/save/", form | SHARE | {"text-turning_point": "Delayed"})
    assert (shared(), Answer.objects.get().text) == ([], "Delayed")


def test_only_teachers_takes_a_given_answer_off_the_projector(session, teacher, client, ana, form):
    ana.post("/debrief/save/", form | SHARE)
    answer, slide = Answer.objects.get(), f"/projector/{session.projector_key}/slide/"
    teacher.post(f"/sessions/{session.pk}/discussion/1/answers/{answer.pk}/{answer.revision}/")
    assert "My words" in client.get(slide).text
    set_readers(teacher, session, "teacher")
    assert "My words" not in client.get(slide).text
    set_readers(teacher, session, "class")
    ana.post("/debrief/save/", later(form, "revision") | SHARE)
    assert shared() == []


def test_only_teachers_reaches_a_draft_that_arrives_late(session, teacher, ana, form):
    set_readers(teacher, session, "teacher")
    ana.post("/debrief/save/", form | SHARE)
    assert (shared(), Answer.objects.get().readers) == ([], "teacher")


def test_widening_shares_nothing_that_was_promised_private(session, teacher, trio, ana):
    set_readers(teacher, session, "teacher")
    url = f"{play(session, trio)}happened/"
    private = answers_for(ana.get(url).text, "In confidence")
    set_readers(teacher, session, "class")
    ana.post("/debrief/save/", private | SHARE)
    assert (shared(), Answer.objects.get().text) == ([], "In confidence")
    assert 'name="share-turning_point">' in ana.get(url).text


def test_the_upgrade_withholds_answers_to_prompts_that_were_narrowed(session, ana, form):
    ana.post("/debrief/save/", form | SHARE)
    narrowed = [{"key": "turning_point", "phase": "happened", "readers": "teacher"}]
    migration = import_module("debrief.migrations.0003_promises_and_session_sources")
    for set_id, left in (("amoc", ["My words"]), ("war_game", [])):
        prompts = {"prompts": {set_id: narrowed}}
        Questionnaire.objects.update_or_create(session=session, defaults=prompts)
        migration.withhold_answers(apps, connection.schema_editor())
        assert shared() == left


def reword(teacher, session, statement):
    teacher.post(f"/sessions/{session.pk}/prompts/", {"statement": statement, "done": ""})


def charts(session):
    return [one for one in deck(session.rounds.get()) if one.template == "opinion.html"]


def test_the_opinion_chart_needs_three_who_answered_both_times(session, trio):
    for student in trio:
        client_of(student).post("/debrief/opinion/", {"opinion": 5})
    play(session, trio)
    shown = []
    for student in [*enrol(session, "Late"), *trio]:
        client_of(student).post("/debrief/save/", {"opinion": 2})
        shown.append([chart.context["less"] for chart in charts(session)])
    assert shown == [[], [], [], [3]]


def test_a_reworded_question_keeps_its_chart_and_says_so(session, teacher, client, trio):
    for student in trio:
        client_of(student).post("/debrief/opinion/", {"opinion": 5})
    play(session, trio)
    client_of(trio[0]).post("/debrief/save/", {"opinion": 5})
    reword(teacher, session, "Someone always wins.")
    for student in trio[1:]:
        client_of(student).post("/debrief/save/", {"opinion": 2})
    [chart] = charts(session)
    assert (chart.context["same"], chart.context["less"]) == (1, 2)
    teacher.post(f"/sessions/{session.pk}/discussion/1/show/", {"slide": chart.key})
    slide = text_of(client.get(f"/projector/{session.projector_key}/slide/"))
    assert f"Someone always wins. The question was changed. It also read: “{FIRST}”" in slide


@pytest.mark.parametrize("before", [True, False])
def test_an_opinion_is_kept_with_the_words_that_the_student_saw(
    session, teacher, trio, ana, before
):
    url = "/debrief/opinion/" if before else f"{play(session, trio)}next/opinion/"
    asked = html.unescape(re.search(r'name="asked" value="(.*?)"', ana.get(url).text)[1])
    reword(teacher, session, "Someone always wins.")
    ana.post(url, {"opinion": 4, "asked": asked})
    assert Opinion.objects.get().statement == FIRST
