"""A teacher's own source, in a real browser."""

from PIL import Image, ImageDraw
from playwright.sync_api import expect

from tests.browser import PHONE, look
from tests.debrief.sources.test_pictures import encoded
from tests.lessons.steps import go_on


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


def test_a_photographed_page_is_added_and_a_student_enlarges_it(classroom):
    teacher, page = classroom.teacher, Image.new("RGB", (3000, 4000), "wheat")
    words = "To the Clerk of the Tribunal. I ask to be heard on Monday next.\n" * 40
    ImageDraw.Draw(page).text((150, 150), words, "black", font_size=85)
    classroom.teach("amoc")
    student = classroom.join("Ana", PHONE)
    teacher.goto(f"{classroom.wall}sources/")
    teacher.get_by_role("link", name="Add a source").click()
    for label, typed in (("Title", "A letter"), ("What the picture shows", "A page")):
        teacher.get_by_label(label, exact=True).fill(typed)
    teacher.get_by_label("Citation").fill("Town archive")

    def choose(content):
        file = {"name": "letter.jpg", "mimeType": "image/jpeg", "buffer": content}
        teacher.locator("[name=upload]").set_input_files(file)

    choose(b"%PDF-1.7")
    teacher.get_by_role("button", name="Save").click()
    expect(teacher.get_by_text("This is a PDF.")).to_be_visible()
    choose(encoded(page, "JPEG"))
    expect(teacher.get_by_alt_text("The picture that you chose")).to_be_visible()
    expect(teacher.get_by_text("This is a PDF.")).to_have_count(0)
    look(teacher, "own-picture")
    teacher.get_by_role("button", name="Save").click()
    teacher.get_by_role("button", name="sources-only").click()

    student.wait_for_url("**/debrief/*/*/**")
    while not student.locator(".source-picture:visible").count():
        go_on(student)
    look(student, "picture-source")
    student.get_by_role("link", name="Look closer").first.click()
    enlarged = student.get_by_role("dialog").get_by_alt_text("A page")
    expect(enlarged).to_have_js_property("naturalWidth", 1936)
    student.get_by_role("button", name="Zoom in").click()
    assert enlarged.bounding_box()["width"] == 1.6 * PHONE[0]
    look(student, "picture-enlarged")
    student.keyboard.press("Escape")
    expect(student.get_by_role("link", name="Look closer").first).to_be_focused()
