"""From a hearing's end to an export that is opened, in English and German side by side."""

import docx
from playwright.sync_api import expect

from tests.browser import PHONE, look
from tests.lessons.steps import choose_part, press, reflect
from tests.services import wait_until


def test_a_hearing_is_told_beside_sources_and_what_students_write_is_exported(classroom, tmp_path):
    teacher = classroom.teacher
    classroom.teach("amoc")
    ana = classroom.join("Ana")
    classroom.start("amoc", hearing=False)
    # With its only student watching, the computer plays the hearing out.
    choose_part(ana, "observer")
    ana.get_by_role("link", name="Go on to the debrief").click()
    seen, quoted = [], []

    def read(page):
        if page.url.endswith("/world/"):
            expect(page.locator(".story-label")).to_have_text("Fiction")
            expect(page.locator(".telling .source")).to_have_count(3)
            quoted.append(page.locator(".telling .source blockquote[lang=en]").count())
            expect(page.locator(".odds-deaths")).to_contain_text("under 1 in 100")
            expect(page.locator(".source-accounts")).to_contain_text("The Home Secretary")
            page.locator(".task input[type=radio]").first.check()
            seen.append(page.url)
            look(page, "amoc-world")

    reflect(ana, "Ana thinks the cards are crueller than the record", read)
    ana.locator("#student-menu summary").click()
    press(ana, "Deutsch")
    wait_until(lambda: ana.locator("html[lang=de]").count(), "German")
    ana.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    ana.goto(seen[0])
    assert quoted[0] >= 2
    expect(ana.locator(".telling .source-translation")).to_have_count(quoted[0])
    look(ana, "amoc-world-german")

    teacher.goto(f"{classroom.wall}review/")
    teacher.get_by_label("Replace the students’ names").check()
    for button, name in (
        ("Web page, to print or save as PDF", "a.html"),
        ("Word (DOCX)", "a.docx"),
    ):
        with teacher.expect_download() as download:
            press(teacher, button)
        download.value.save_as(tmp_path / name)
    teacher.goto((tmp_path / "a.html").as_uri())
    paragraphs = "\n".join(one.text for one in docx.Document(tmp_path / "a.docx").paragraphs)
    for text in (teacher.locator("main").inner_text(), paragraphs):
        assert "[Student 1] thinks the cards are crueller" in text
        assert "Which account do you trust more" in text
        assert "Write your own ending" in text
        assert "Ana" not in text.split()
    look(teacher, "export")
