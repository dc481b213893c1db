from tests.server import Server

LESSON = """
from facilitation.tables import play
from tests.debrief.review.test_review import found
from tests.lesson import client_of, enrol, start
owner = Teacher.objects.create_user("Owner")
session, teacher = owner.sessions.create(title="9b"), client_of(owner)
zoe, ben = enrol(session, "Zoë Müller", "Jürgen")
[table] = start(session, "war_game", [zoe, ben])
play.chat(ben, table.pk, "Grüße an Mueller")
Answer.objects.create(student=ben, round=table.round, text="Gruesse an ZOE")
teacher.post(f"/students/{zoe.pk}/erase/")
assert found(teacher, q='"grüsse an"', student="juergen") == {"Grüße an […]", "Gruesse an […]"}
assert found(teacher, q='"an grüsse"') == set()
"""


def test_erasing_a_name_and_searching_work_on_postgresql(database_url):
    server = Server(DATABASE_URL=database_url)
    for command in (["migrate"], ["shell", "-c", LESSON]):
        done = server.run(*command)
        assert done.returncode == 0, done.stderr
