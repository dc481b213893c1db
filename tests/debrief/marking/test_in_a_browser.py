from playwright.sync_api import expect

from tests.browser import PHONE, look

LESSON = """
from facilitation.classes import lessons
from tests.debrief.marking.kit import write
from tests.lesson import enrol, play_out, start
school_class = Teacher.objects.get().classes.create(name="9b")
members = [school_class.members.create(name=name) for name in ("Ana", "Ben", "Cem", "Dee")]
session = lessons.open_session(school_class, "", None)
students = [enrol(session, one.name, member=one)[0] for one in members[:3]]
[table] = start(session, "war_game", students)
play_out(table)
for student in students:
    words = "I thought that I had to take more land, because games have winners. Ben did too."
    write(student, table.round, words, key="verdict", table=table)
"""


def test_a_teacher_marks_by_key_and_tap_through_a_gap_in_the_wifi(classroom):
    assert classroom.server.run("shell", "-c", LESSON).returncode == 0
    page = classroom.teacher

    def stored():
        return [points for (points,) in classroom.server.query("SELECT points FROM debrief_mark")]

    page.goto("/sessions/1/marking/")
    page.get_by_role("link", name="What did winning mean").click()
    expect(page.locator("#marked")).to_have_text("0")
    page.keyboard.type("329c")
    page.keyboard.type("Says why, 2 times")
    page.keyboard.press("Escape")
    page.keyboard.type("1")
    page.get_by_role("button", name="Keep for reuse").first.click()
    page.locator("#student-2 select").select_option("Says why, 2 times")
    expect(page.locator("#saving")).to_have_text("All saved")
    assert stored() == ["[3, 2, 1]", "[null, null, null]"]
    look(page, "marking")

    page.route("**/marking/1/*", lambda r: r.abort() if r.request.post_data else r.continue_())
    page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    page.evaluate("window.tapGap = 100")
    for criterion in page.locator("#student-2 .criterion").all():
        criterion.get_by_role("button").first.dblclick()
    expect(page.locator("#saving")).to_contain_text("Not saved yet")
    expect(page.get_by_role("button", name="Release marks")).to_be_disabled()
    page.reload()
    expect(page.locator("#marked")).to_have_text("2")
    look(page, "marking-phone")
    page.unroute("**/marking/1/*")
    page.get_by_role("button", name="Release marks").click()
    expect(page.get_by_text("2 marks were released.")).to_be_visible()
    assert stored() == ["[3, 2, 1]", "[0, 0, 0]"]

    for path in ("rubric", "classes/1/gradebook", "classes/1/reports"):
        page.goto(f"/{path}/")
        look(page, path.split("/")[-1] + "-phone")
