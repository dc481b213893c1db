"""A teacher's own source, in a real browser."""

from playwright.sync_api import expect

from tests.browser import PHONE, look


def test_a_sessions_source_outlives_a_reload_and_is_saved_once(classroom):
    teacher = classroom.teacher
    classroom.teach("amoc")
    teacher.goto(f"{classroom.wall}sources/")
    teacher.get_by_role("link", name="Add a source").click()
    for label, words in (("Title", "Our memorial"), ("Text", "Forty names"), ("Citation", "Town")):
        teacher.get_by_label(label, exact=True).fill(words)
    teacher.reload()
    expect(teacher.get_by_label("Text", exact=True)).to_have_value("Forty names")
    teacher.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    look(teacher, "own-source")
    teacher.get_by_role("button", name="Save").dblclick()
    expect(teacher.get_by_text("This session only", exact=True)).to_have_count(1)
    look(teacher, "session-sources")

    teacher.get_by_text("Our memorial").click()
    teacher.get_by_role("link", name="Edit or delete").click()
    teacher.get_by_text("Delete this source").click()
    with teacher.expect_event("dialog") as asked:
        teacher.get_by_role("button", name="Delete it for good").click()
    assert asked.value.message == "Delete this source from this session, for good?"
    expect(teacher.get_by_text("The source has been deleted.")).to_be_visible()
    assert classroom.server.query("SELECT title FROM debrief_ownsource") == []
