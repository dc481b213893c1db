import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from debrief.models import Answer
from facilitation.models import Entry
from facilitation.tables import play, rounds
from tests.lesson import client_of, enrol, play_out, reflect, start, step, text_of

pytestmark = pytest.mark.slow


@pytest.fixture
def lesson(session):
    ana, ben = enrol(session, "Ana", "Ömer")
    [table] = start(session, "war_game", [ana, ben])
    play.chat(ana, table.pk, "Frieden über alles, 100%")
    play.chat(ben, table.pk, "No peace")
    play_out(table)
    reflect(ana, "Peace was possible")
    return table, ana, ben


def found(teacher, **query):
    page = teacher.get("/search/", query).text
    return set(re.findall(r'<p class="typed" dir="auto">(.*?)</p>', page))


def test_a_transcript_puts_key_moments_first_and_folds_long_runs(teacher, lesson):
    page = teacher.get(f"/tables/{lesson[0].pk}/transcript/").text
    assert page.index("Signed by both sides") < page.index("Everything that happened")
    folded = re.findall(r'<details class="folded">(.*?)</details>', page, re.DOTALL)
    assert folded
    assert not any("No peace" in run or "Signed" in run for run in folded)


def test_a_replay_opens_the_hands_only_once_the_game_is_over(session, teacher):
    [table] = start(session, "war_game", enrol(session, "Ana", "Ben"))
    for _ in range(3):
        step(table)
    url = f"/tables/{table.pk}/replay/?at=3"
    assert teacher.get(url).text.count('class="war-card"') == 0
    rounds.call_to_debrief(session)
    assert teacher.get(url).text.count('class="war-card"') == 10


def test_a_replay_shows_only_the_talk_so_far(teacher, lesson):
    page = teacher.get(f"/tables/{lesson[0].pk}/replay/?at=2").text
    assert ("Frieden" in page, "No peace" in page) == (True, False)


def test_search_filters_by_words_game_student_and_kind(teacher, outsider, lesson):
    Answer.objects.filter(kind="line").delete()
    assert found(teacher, q="PEACE") == {"No peace", "Peace was possible"}
    assert found(teacher, q="peace", kind="chat") == {"No peace"}
    assert found(teacher, q="peace", kind="answer") == {"Peace was possible"}
    assert found(teacher, student="öm") == {"No peace"}
    assert found(teacher, q="ÜBER frieden") == found(teacher, q="%") == {"Frieden über alles, 100%"}
    assert found(teacher, q="peace", game="amoc") == found(client_of(outsider), q="peace") == set()
    assert "Signed by both sides" in teacher.get("/search/", {"kind": "said"}).text


def test_search_reaches_old_rounds_unless_newer_ones_fill_the_page(
    owner, teacher, lesson, monkeypatch
):
    monkeypatch.setattr("debrief.review.search.ROUNDS_AT_A_TIME", 1)
    later = owner.sessions.create(title="Later")
    students = enrol(later, "Cem", "Dee")
    [table] = start(later, "war_game", students)
    for text in ("Peace now", "Peace at last"):
        play.chat(students[0], table.pk, text)
    assert found(teacher, q="peace", kind="chat") == {"No peace", "Peace now", "Peace at last"}
    monkeypatch.setattr("debrief.review.search.MOST_HITS", 1)
    assert found(teacher, q="peace", kind="chat") == {"Peace at last"}


def test_highlights_can_be_listed(session, teacher, lesson):
    url = f"/sessions/{session.pk}/highlight/"
    teacher.post(url, {"entry": Entry.objects.get(text="No peace").pk, "on": 1})
    for on in (1, 0):
        teacher.post(url, {"answer": Answer.objects.first().pk, "on": on})
    assert found(teacher, highlighted="on") == {"No peace"}


def test_the_overview_shows_who_has_not_answered(session, teacher, lesson):
    assert re.search(
        r"Ana \d+ answers Ömer Has not answered",
        text_of(teacher.get(f"/sessions/{session.pk}/review/")),
    )


def test_a_student_reads_their_feedback_and_never_a_private_note(teacher, lesson):
    _, ana, ben = lesson
    teacher.post(f"/students/{ana.pk}/notes/", {"text": "Well argued", "feedback": ""})
    teacher.post(f"/students/{ana.pk}/notes/", {"text": "Seemed tired"})
    pages = [
        teacher.get(f"/students/{ana.pk}/transcript/"),
        *(client_of(one).get("/debrief/") for one in (ana, ben)),
    ]
    assert ["Well argued" in page.text for page in pages] == [True, True, False]
    assert ["Seemed tired" in page.text for page in pages] == [True, False, False]


def test_the_number_of_queries_does_not_grow_with_the_class(owner, teacher):
    def queries(size):
        session = owner.sessions.create(title=f"Class of {size}", origin="http://testserver")
        students = enrol(session, *(f"Student {n}" for n in range(size)))
        table, *_ = start(session, "war_game", students[:2])
        rounds.close_tables(session)
        for student in session.students.all():
            play.chat(student, student.table_id, "Hello")
            Answer.objects.create(student=student, round=table.round, phase="feel", text="Hello")
        here = f"/sessions/{session.pk}"
        urls = ["/sessions/", f"{here}/", f"{here}/review/", f"{here}/export/?format=json"]
        urls += [f"{here}/discussion/", f"/search/?q=hello&session={session.pk}"]
        urls += [f"/tables/{table.pk}/transcript/", f"/students/{students[0].pk}/transcript/"]
        counts = {}
        for place, url in enumerate(urls):
            with CaptureQueriesContext(connection) as captured:
                assert teacher.get(url).status_code == 200
            counts[place] = len(captured)
        return counts

    assert queries(4) == queries(30)


def test_a_hearings_transcript_says_who_played_which_part(session, teacher):
    [table] = start(session, "amoc", enrol(session, "Ana", "Ben"))
    play_out(table)
    parts = "The parts: Ana (Conscientious objector), Ben (Military Representative)."
    assert parts in text_of(teacher.get(f"/tables/{table.pk}/transcript/"))


def test_search_finds_a_word_that_was_tapped(teacher, lesson):
    Answer.objects.filter(key="feeling").update(choice="uneasy", choice_label="Uneasy", text="")
    assert found(teacher, q="uneasy") == {"Uneasy"}
