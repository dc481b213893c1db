import pytest

from debrief.models import Answer, Note, Opinion
from facilitation.classroom import enrolment
from facilitation.models import Entry
from facilitation.tables import play
from facilitation.tables.replay import replayed
from games.war_game.scenario import DEFAULT
from tests.facilitation.classroom.test_erasure import everything_stored
from tests.lesson import enrol, now, play_out, reflect, start

pytestmark = pytest.mark.slow


def chats():
    return list(Entry.objects.filter(kind="chat").order_by("pk").values_list("text", flat=True))


def test_erasing_takes_every_name_out_of_everybodys_words(session, teacher):
    zelda, ben, cem, dee = enrol(session, "Quirina", "Ben", "Cem", "Dee")
    enrolment.rename(zelda, "Zelda Müller")
    session.change(title="Zelda’s class", announcement="Zelda, come here")
    prompts = {"new-next": "Was Zelda right?", "statement": "Zelda is right."}
    teacher.post(f"/sessions/{session.pk}/prompts/?set=war_game", prompts)
    scenario = DEFAULT.as_json()
    scenario["territories"][0]["name"] = "Zelda Bay"
    tables = start(session, "war_game", [zelda, ben], [cem, dee], scenario=scenario)
    session.rounds.update(scenario_name="Zelda’s war")
    play.chat(ben, tables[0].pk, "Hi Quirina, ZELDA MUELLER, hi Cem")
    play_out(tables[1], lambda snapshot: snapshot.game_over)
    answer = {"type": "answer", "green": "won", "blue": "lost", "criteria": ["lake"]}
    play.move(cem, tables[1].pk, "green", answer, text="As Zelda said")
    play_out(tables[1])
    reflect(cem, "I agree with zelda")
    Opinion.objects.create(student=dee, statement="Zelda is right.", after=2)
    teacher.post(f"/students/{ben.pk}/notes/", {"text": "Sat with Zelda"})
    teacher.post(f"/tables/{tables[1].pk}/notes/", {"text": "Talked about Muller"})
    times = list(Answer.objects.values_list("updated_at"))

    teacher.post(f"/students/{zelda.pk}/erase/")
    stored = everything_stored().lower()
    assert [name for name in ("zelda", "quirina", "ller'", "müller") if name in stored] == []
    assert chats() == ["Hi […], […], hi Cem"]
    assert "As […] said" in repr(now(tables[1]))
    assert all(replayed(type(one).objects.get(pk=one.pk)) == now(one) for one in tables)
    assert Answer.objects.filter(prompt="Was […] right?", text="I agree with […]").exists()
    assert list(Answer.objects.values_list("updated_at")) == times


def test_a_namesake_who_stays_keeps_the_name(session, teacher):
    gone, ben, stays, dee = enrol(session, "Anna Meier", "Ben", "Anna Kurt", "Dee")
    first, second = start(session, "war_game", [gone, ben], [stays, dee])
    play.chat(ben, first.pk, "Your turn, Anna. Ask Anna Kurt or Anna K.")
    play.chat(dee, second.pk, "Your turn, Anna. Ask Anna Meier or Meier")
    teacher.post(f"/students/{stays.pk}/notes/", {"text": "Well done, Anna"})
    teacher.post(f"/students/{gone.pk}/erase/")
    assert chats() == [
        "Your turn, […]. Ask Anna Kurt or Anna K.",
        "Your turn, Anna. Ask […] or […]",
    ]
    assert Note.objects.get().text == "Well done, Anna"


def test_everyday_words_our_wording_and_other_sessions_stay(session, owner, teacher):
    will, ben = enrol(session, "Will Hall", "Ben")
    [table] = start(session, "amoc", [will, ben])
    play.chat(ben, table.pk, "Will you go? I will, Will. Like Percy Hall")
    play_out(table)
    reflect(ben, "Yes")
    other = owner.sessions.create(title="Will Hall’s other class")
    prompts = list(ben.answers.values_list("prompt"))
    teacher.post(f"/students/{will.pk}/erase/")
    assert chats() == ["Will you go? I will, […]. Like Percy Hall"]
    assert list(ben.answers.values_list("prompt")) == prompts
    assert owner.sessions.get(pk=other.pk).title == "Will Hall’s other class"
