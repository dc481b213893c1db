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
    ana.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    seen = []

    def read(page):
        if "/world/" not in page.url:
            return
        if (line := page.locator(".source-line span").first).count():
            line.click()
            expect(page.locator(".source-line input").first).to_be_checked()
        seen.append(page.url)
        look(page, f"amoc-world-{len(seen)}")

    reflect(ana, "Ana thinks the cards are crueller than the record", read)
    story, person, alike, odds = seen[:4]
    ana.goto(story)
    expect(ana.locator(".story .look-label")).to_contain_text("Fiction")
    ana.get_by_text("Britain, 1914 to 1919").click()
    ana.get_by_text("What the game leaves out").click()
    expect(ana.locator(".drawn:visible")).to_have_count(2)
    look(ana, "amoc-world-drawings")
    ana.goto(person)
    expect(ana.locator(".source-line input").first).to_be_checked()
    ana.goto(odds)
    expect(ana.locator(".odds-deaths")).to_contain_text("under 1 in 100")

    ana.locator("#student-menu summary").click()
    press(ana, "Deutsch")
    wait_until(lambda: ana.locator("html[lang=de]").count(), "German")
    ana.emulate_media(color_scheme="dark")
    for name, address in (("person", person), ("alike", alike), ("odds", odds)):
        ana.goto(address)
        look(ana, f"amoc-world-german-{name}")
    ana.goto(story.partition("/world/")[0] + "/world/whole-story/")
    quoted = ana.locator(".telling .source blockquote[lang=en]").count()
    assert quoted >= 2
    expect(ana.locator(".telling .source-translation")).to_have_count(quoted)
    look(ana, "amoc-world-german-whole")

    teacher.goto(f"{classroom.wall}review/")
    teacher.get_by_role("link", name="Replace the students’ names with numbers").click()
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
        assert "tap the line that stays with you" in text
        assert "What is alike? What is different?" in text
        assert "Ana" not in text.split()
    look(teacher, "export")
