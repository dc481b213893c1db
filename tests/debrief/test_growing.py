"""What can be added has a limit, and the pages that list it are paged."""

import re
from pathlib import Path

import pytest
from django.db.models import QuerySet

from debrief.models import limits as of_the_debrief
from facilitation.classroom import enrolment
from facilitation.models import Round, Table
from facilitation.models import limits as of_the_classroom
from facilitation.plumbing.refusals import Refused
from facilitation.tables import interventions, play
from tests.lesson import client_of, enrol, play_out, start, step, text_of

LIMITS = {one.model.__name__: one for one in (*of_the_classroom.LIMITS, *of_the_debrief.LIMITS)}


@pytest.mark.parametrize("limit", LIMITS.values(), ids=LIMITS)
def test_each_limit_is_enforced_and_documented(db, limit, monkeypatch):
    monkeypatch.setattr(QuerySet, "count", lambda _: limit.most)
    with pytest.raises(Refused, match=f" {limit.most} "):
        limit.model(**dict.fromkeys(limit.per, 1)).save()
    manual = (Path(__file__).parents[2] / "docs/settings.md").read_text(encoding="utf-8")
    assert re.search(rf"\b{limit.most:,}\b", manual.split("## Limits")[1])


def test_a_full_session_keeps_its_game_running_and_holds_up_no_other(owner, session):
    Round.objects.bulk_create(
        Round(session=session, number=number, game_id="war_game") for number in range(1, 100)
    )
    pair = enrol(session, "Ana", "Ben")
    [table] = start(session, "war_game", pair)
    with pytest.raises(Refused, match="A session can have 100 rounds"):
        start(session, "war_game", pair)
    table.round.save()
    assert step(table)
    other = owner.sessions.create(title="Other")
    assert start(other, "war_game", enrol(other, "Cem", "Dee"))


def test_a_refusal_is_a_page_for_a_browser_and_words_for_a_script(session, teacher):
    address, said = f"/sessions/{session.pk}/clock/", {"minutes": "9999", "debrief": "5"}
    words = teacher.post(address, said, headers={"Accept": "text/html", "HX-Request": "true"})
    page = teacher.post(address, said, headers={"Accept": "text/html"})
    assert (words.status_code, page.status_code) == (422, 422)
    assert f"<h1>{words.text}</h1>" in page.text


def test_chat_ends_before_play_does(session):
    pair = enrol(session, "Ana", "Ben")
    [table] = start(session, "war_game", pair)
    Table.objects.update(seq=4_999)
    play.chat(pair[0], table.pk, "The last word")
    with pytest.raises(Refused, match="chat is full"):
        play.chat(pair[0], table.pk, "One more")
    assert step(table)
    Table.objects.update(seq=10_000)
    with pytest.raises(Refused, match="too long to go on"):
        step(table)


def test_a_full_log_takes_no_more_from_the_teacher_but_its_end(session, teacher):
    [table] = start(session, "war_game", enrol(session, "Ana", "Ben"))
    Table.objects.update(seq=10_999)
    seat, message = f"/tables/{table.pk}/seats/green/", f"/tables/{table.pk}/message/"
    assert teacher.post(seat, {"do": "nudge"}).status_code < 400
    for address, fields in ((seat, {"do": "computer"}), (message, {"text": "Hello"})):
        assert "log is full" in teacher.post(address, fields).text
    interventions.close(table)
    assert Table.objects.get().over


def test_a_name_cannot_be_changed_without_end(session):
    [student] = enrol(session, "Ana")
    student.change(former_names=[f"Ana {number}" for number in range(49)])
    enrolment.rename(student, "Anna")
    with pytest.raises(Refused, match="changed 50 times"):
        enrolment.rename(student, "Anne")


def test_the_review_shows_the_newest_rounds_and_leads_to_the_older(session, teacher):
    pair = enrol(session, "Ana", "Ben")
    tables = [start(session, "war_game", pair)[0].pk for _ in range(6)]
    pages = [teacher.get(f"/sessions/{session.pk}/review/{query}") for query in ("", "?page=2")]
    listed = [re.findall(r"/tables/(\d+)/transcript/", page.text) for page in pages]
    assert [list(map(int, one)) for one in listed] == [tables[:1:-1], tables[1::-1]]
    assert 'href="?page=2">Older' in pages[0].text


def test_a_student_reads_many_sources_a_few_at_a_time(owner, session):
    titles = [f"Diary {number:02}" for number in range(20)]
    for title in titles:
        session.own_sources.create(teacher=owner, game_id="war_game", title=title, text="Mud.")
    pair = enrol(session, "Ana", "Ben")
    [table] = start(session, "war_game", pair)
    play_out(table, style="always")
    device, first = client_of(pair[0]), f"/debrief/{table.round_id}/world/sources"
    pages = [text_of(device.get(f"{first}{ending}/")) for ending in ("", "-2", "-3")]
    shown = [sorted(set(re.findall(r"Diary \d\d", page))) for page in pages]
    assert shown == [titles[:5], titles[5:13], titles[13:]]
    assert "All the sources (2/3)" in pages[1]
