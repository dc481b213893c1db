from datetime import timedelta

from django.apps import apps
from django.utils import timezone

from facilitation.classroom import erasure
from facilitation.models import Entry, Session, Student
from facilitation.tables import play, rounds
from facilitation.tables.replay import replayed
from games.records import replay
from tests.devices import Student as Pupil
from tests.devices import Teacher
from tests.lesson import client_of, enrol, now, play_out, reflect, start, text_of
from tests.services import wait_until


def everything_stored():
    return repr([list(model._base_manager.values()) for model in apps.get_models()])


def test_an_erased_student_leaves_no_word_and_the_game_still_replays(session, teacher):
    zelda, ben = enrol(session, "Zelda", "Ben")
    session.change(roster=["Zelda", "Ben"])
    [table] = start(session, "war_game", [zelda, ben])
    play.chat(zelda, table.pk, "Zebra chat")
    play.chat(ben, table.pk, "Ben stays")
    play_out(table, lambda snapshot: snapshot.game_over)
    answer = {"type": "answer", "green": "won", "blue": "lost", "criteria": ["lake"]}
    play.move(zelda, table.pk, "green", answer, text="Zebra verdict")
    play_out(table)
    reflect(zelda, "Zebra answer")
    teacher.post(f"/students/{zelda.pk}/notes/", {"text": "Zebra note"})
    assert all(
        f"Zebra {what}" in everything_stored() for what in ("chat", "verdict", "answer", "note")
    )

    teacher.post(f"/students/{zelda.pk}/erase/")
    assert "Zebra" not in everything_stored()
    assert "Zelda" not in everything_stored()
    assert replayed(table) == now(table)
    story = text_of(teacher.get(f"/tables/{table.pk}/transcript/"))
    assert "Erased student (Green)" in story
    assert "Ben stays" in story
    report = teacher.get(f"/sessions/{session.pk}/export/?format=json").json()
    assert replay(report["tables"][0]["record"]).finished


def test_deleting_a_session_takes_all_that_is_in_it(session, teacher):
    start(session, "war_game", enrol(session, "Ana", "Ben"))
    teacher.post(f"/sessions/{session.pk}/delete/")
    assert (Session.objects.count(), Student.objects.count(), Entry.objects.count()) == (0, 0, 0)


def test_an_archived_session_takes_nobody_and_keeps_its_debriefs(session, teacher, client):
    ana, ben = enrol(session, "Ana", "Ben")
    [table] = start(session, "war_game", [ana, ben])
    rounds.pause(session)
    teacher.post(f"/sessions/{session.pk}/archive/", {"on": 1})
    assert now(table).over
    assert client.get(f"/j/{session.code}/").status_code == 404
    assert "Step out of role" in text_of(
        client_of(ana).get(f"/debrief/{table.round_id}/", follow=True)
    )
    assert "History 9b" not in teacher.get("/sessions/").text
    assert "History 9b" in teacher.get("/sessions/?archived").text


def test_only_sessions_past_their_owners_retention_expire(session, owner, outsider, teacher):
    old = timezone.now() - timedelta(days=31)
    stale = owner.sessions.create(title="Stale", active_at=old)
    outsider.sessions.create(title="Kept for ever", active_at=old)
    assert erasure.expired() == []
    teacher.post("/sessions/retention/", {"days": 30})
    assert erasure.expired() == [stale]


def test_the_server_enforces_retention_by_itself_and_scrubs_its_files(server):
    teacher = Teacher(server)
    Pupil(server, teacher.code, "Zelda").line.close()
    teacher.must("/sessions/retention/", days=30)
    server.stop()
    ageing = "Session.objects.update(active_at='2020-01-01T00:00Z')"
    assert server.run("shell", "-c", ageing).returncode == 0
    assert b"Zelda" in (server.data / "peacetable.sqlite3").read_bytes()
    server.start()
    wait_until(lambda: not server.query("SELECT 1 FROM facilitation_session"), "the deletion")
    files = list(server.data.glob("peacetable.sqlite3*"))
    wait_until(lambda: all(b"Zelda" not in file.read_bytes() for file in files), "the scrubbing")
