"""A unit and a catch-up, in a real browser."""

from playwright.sync_api import expect

from tests.browser import PHONE, look

MAKE_CLASS = """
from facilitation.guards import personal
from facilitation.models import Teacher
made = Teacher.objects.get().classes.create(name="9b")
for name in ("Ana", "Ben", "Cem"):
    member = made.members.create(name=name)
print(personal.standing_code(member))
"""
PLAY = """
from facilitation.models import Session
from facilitation.tables import rounds
from tests.lesson import enrol, play_out, start
session = Session.objects.get()
[table] = start(session, "amoc", enrol(session, "Ana", "Ben"))
play_out(table)
rounds.call_to_debrief(session)
"""


def test_a_unit_is_begun_and_an_absent_student_catches_up(classroom):
    teacher, server = classroom.teacher, classroom.server
    code = server.run("shell", "-c", MAKE_CLASS).stdout.split()[-1]
    teacher.goto("/units/")
    look(teacher, "units")
    teacher.get_by_role("link", name="Conscience and the First World War").click()
    look(teacher, "unit")
    with teacher.expect_download() as download:
        teacher.get_by_role("link", name="Download for a colleague").click()
    teacher.get_by_role("button", name="Teach it to 9b").click()
    teacher.get_by_role("button", name="Start lesson 1").dblclick()
    expect(teacher.locator("#join-code")).to_be_visible()
    assert server.run("shell", "-c", PLAY).stderr == ""

    teacher.goto("/sessions/")
    expect(teacher.get_by_text("9b: next is lesson 2")).to_be_visible()
    look(teacher, "next-lesson")
    teacher.get_by_role("link", name="Open the class").click()
    teacher.get_by_role("button", name="Offer a catch-up").click()
    expect(teacher.get_by_text("Catch-up offered")).to_be_visible()
    teacher.get_by_text("Teach something else").click()
    look(teacher, "class-with-unit")
    teacher.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    look(teacher, "class-with-unit-phone")
    teacher.goto("/units/")
    teacher.get_by_label("Unit file").set_input_files(download.value.path())
    teacher.get_by_role("button", name="Show the preview").click()
    look(teacher, "unit-preview")
    teacher.get_by_role("button", name="Import this unit").click()
    teacher.get_by_role("link", name="Edit", exact=True).click()
    look(teacher, "unit-editor")

    cem = classroom.device(PHONE)
    cem.goto("/me/")
    cem.locator("#code").fill(code)
    cem.locator("#code").press("Enter")
    cem.get_by_role("button", name="Catch up").click()
    cem.get_by_label("Not sure").check()
    expect(cem.get_by_text("You will be asked again at the end.")).to_be_visible()
    look(cem, "catch-up")
    cem.get_by_role("link", name="Watch one table play").click()
    look(cem, "catch-up-replay")
    cem.goto("/catch-up/?at=99")
    look(cem, "catch-up-end")
    cem.get_by_role("link", name="Go on to the debrief").click()
    cem.get_by_role("textbox").fill("I was ill")
    expect(cem.get_by_text("Saved.", exact=True)).to_be_visible()
    assert server.query("SELECT text FROM debrief_answer") == [("I was ill",)]
