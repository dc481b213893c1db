"""A lesson in the system's own Firefox, which Playwright drives over WebDriver BiDi."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser import HOST, look
from tests.devices import hurry
from tests.lessons.steps import first_answer, press, reflect, war_turn
from tests.services import missing


@pytest.fixture(scope="module")
def browser():
    path = shutil.which("firefox-esr") or missing("Firefox ESR", "sudo apt install firefox-esr")
    preferences = {"network.dns.localDomains": HOST, "network.proxy.type": 0}
    with sync_playwright() as playwright:
        launched = playwright.firefox.launch(
            channel="moz-firefox", executable_path=path, firefox_user_prefs=preferences
        )
        yield launched
        launched.close()


def test_a_war_game_lesson_in_firefox(classroom):
    teacher = classroom.teacher
    classroom.teach("war_game")
    ana, ben = classroom.join("Ana"), classroom.join("Ben")
    press(teacher, "Start War Game")
    expect(ana.locator(".war-mixes")).to_be_visible()
    for turn in range(4):
        for page in (ana, ben):
            war_turn(page, attack=turn < 3)
    look(ana, "firefox-war")
    hurry(classroom.server, ana, ben)
    first_answer(ana, "won", "lost", "More flags")
    first_answer(ben, "lost", "lost")
    expect(ben.locator(".who-desk")).to_contain_text("More flags")
    teacher.goto(classroom.wall)
    press(teacher, "Stop the games and debrief")
    press(teacher, "Close all tables")
    reflect(ana, "Written in Firefox")
    teacher.goto(f"{classroom.wall}review/")
    teacher.get_by_role("link", name="Table 1").click()
    expect(teacher.locator("main")).to_contain_text("Written in Firefox")
