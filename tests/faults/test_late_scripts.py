"""On a slow network a page comes long before its scripts. What is typed meanwhile counts."""

from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browser import settled
from tests.debrief.marking.test_in_a_browser import LESSON
from tests.lessons.steps import go_on, press
from tests.services import wait_until


@contextmanager
def before_its_scripts(page, url):
    """A page's modules run in order, so all of them wait for the first."""
    held, first = [], "**/facilitation/page.js"
    page.route(first, lambda route: held.append(route))
    with page.expect_request(first):
        page.goto(url, wait_until="commit")
    yield
    held.pop().continue_()
    page.wait_for_load_state()
    page.unroute(first)


def test_a_student_s_early_words_are_saved(classroom):
    classroom.teach("conspirators")
    page, query = classroom.join("Ana"), classroom.server.query
    press(classroom.teacher, "Start Conspirators")
    expect(page.locator("#chat-text")).to_be_attached()
    with before_its_scripts(page, page.url):
        page.locator("#drawer > summary").press("Enter")
        page.locator("#chat-text").fill("Wait for me")
    settled(page)
    page.reload()
    expect(page.locator("#chat-text")).to_have_value("Wait for me")

    press(classroom.teacher, "Stop the games and debrief")
    page.wait_for_url("**/debrief/*/*/")
    go_on(page)
    with before_its_scripts(page, page.url):
        page.get_by_role("textbox").fill("Left out")
    expect(page.get_by_text("Saved.")).to_be_visible()
    assert query("SELECT text FROM debrief_answer") == [("Left out",)]

    page.route("**/debrief/save/", lambda route: route.abort())
    page.get_by_role("textbox").fill("Left outside")
    expect(page.get_by_text("Kept on this device")).to_be_visible()
    with before_its_scripts(page, page.url):
        page.get_by_label("Sad").press("Space")
        page.unroute("**/debrief/save/")
    expect(page.get_by_text("Saved.")).to_be_visible()
    page.reload()
    expect(page.get_by_label("Sad")).to_be_checked()
    expect(page.get_by_role("textbox")).to_have_value("Left outside")


def test_a_teacher_s_early_words_are_saved(classroom):
    page, server = classroom.teacher, classroom.server
    assert server.run("shell", "-c", LESSON).returncode == 0
    page.goto("/sessions/1/marking/")
    marking = page.get_by_role("link", name="What did winning mean").get_attribute("href")
    with before_its_scripts(page, marking):
        page.get_by_label("Comment", exact=True).first.fill("Well argued")
    comments = wait_until(lambda: server.query("SELECT comment FROM debrief_mark"), "the comment")
    assert comments == [("Well argued",)]

    classroom.teach("war_game")
    for path, field in (("prompts/", "#text-feeling"), ("class-list/", "#pasted")):
        page.goto(classroom.wall + path)
        page.locator(field).fill("An older draft")
        with before_its_scripts(page, page.url):
            page.locator(field).fill("Typed early")
        page.reload()
        expect(page.locator(field)).to_have_value("Typed early")
