"""A whole class from one address, over real sockets, with all that goes wrong in a lesson."""

import re

from tests.devices import Device, Student, Teacher, all_over, play_until
from tests.services import wait_until


def one_of_each_table(students):
    return set({student.seated()[0]: student for student in students}.values())


def test_every_table_is_debriefed_whatever_happens(server):
    teacher = Teacher(server)
    students = [Student(server, teacher.code, f"Student {n}") for n in range(1, 29)]
    wall = teacher.open(f"/live/wall/{teacher.session.split('/')[2]}/")
    teacher.do("round/start", after=0)
    teacher.rounds = 1
    for student in students:
        student.line.sees("war-table")
        assert student.move()["type"] == "ack"

    late = Student(server, teacher.code, "Latecomer")
    wall.sees("Without a seat")
    teacher.do("round/latecomers")
    late.line.sees("war-table")
    students.append(late)

    dead = students[3]
    table = dead.seated()[0]
    old_device = Device(server)
    old_device.http.cookies.update(dead.http.cookies)
    dead.line.close()
    wall.sees("Offline")
    slip = teacher.must(f"/students/{dead.id}/device-code/").text
    dead.http.cookies.clear()
    assert dead.must("/", code=re.search(r'join-code">(.*?)<', slip)[1]).url.path == "/play/"
    dead.connect()
    dead.line.sees(f'data-table="{table}"')
    assert old_device.get("/play/").url.path == "/"

    teacher.do("pause", on=1)
    for student in students:
        student.line.sees("Paused. Please look up.")
    assert {reply["code"] for one in students if (reply := one.move())} == {"paused"}
    teacher.do("pause", on=0)

    removed = students.pop(7)
    teacher.must(f"/students/{removed.id}/switch/", removed=1)
    wait_until(lambda: removed.line.closed, "the removed student's socket to close")
    assert "taken you out of this session" in removed.get("/play/").text

    play_until(students, lambda: all_over(server))
    after_war = one_of_each_table(students) | {late, dead}
    for student in after_war:
        student.debrief("After the war")

    teacher.start("amoc")
    play_until(students, lambda: all_over(server))
    after_hearing = one_of_each_table(students) | {late, dead}
    for student in after_hearing:
        student.debrief("After the hearing")

    report = teacher.get(f"{teacher.session}export/?format=json").json()
    games = [one["game"] for one in report["tables"]]
    assert games == ["War Game"] * 15 + ["A Matter of Conscience"] * 6
    for one in report["tables"][:15]:
        told = " ".join(line["sentence"] for line in one["lines"])
        assert "Signed by both sides" in told or "did not agree" in told
    written = {
        one["name"]: {
            (answer["round"], answer["text"]) for answer in one["answers"] if answer["text"]
        }
        for one in report["students"]
    }
    writers = {(1, "After the war"): after_war, (2, "After the hearing"): after_hearing}
    assert written == {
        one.name: {answer for answer, some in writers.items() if one in some}
        for one in (*students, removed)
    }
