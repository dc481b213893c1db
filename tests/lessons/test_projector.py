"""A lesson on the teacher's computer alone, from Start to transcript."""

import pytest
from playwright.sync_api import expect

from tests.browser import PROJECTOR, look, settled

pytestmark = pytest.mark.slow


def tap(page, name):
    page.get_by_role("button", name=name, exact=True).click()
    settled(page)


def fits(page, name):
    """Nothing lies below the projector's edge."""
    look(page, name)
    assert page.evaluate("document.documentElement.scrollHeight") <= page.viewport_size["height"]


def test_war_game_on_the_projector(classroom):
    page = classroom.teacher
    page.set_viewport_size({"width": PROJECTOR[0], "height": PROJECTOR[1]})
    classroom.teach("war_game")
    page.locator("#room summary").click()
    page.locator("#room [value=projector]").click()
    expect(page.locator("#next-step")).to_contain_text("Nobody needs to join")
    page.get_by_role("button", name="Start War Game").click()
    expect(page.locator("#secrets")).to_contain_text("waived")
    look(page, "projector-wall")

    page.get_by_role("link", name="Ask for a show of hands").click()
    page.get_by_label("Agree", exact=True).fill("20")
    page.get_by_label("Not sure").fill("9")
    fits(page, "projector-hands")
    page.get_by_role("button", name="Save").click()
    settled(page)
    assert page.evaluate("parseFloat(getComputedStyle(document.body).fontSize)") > 24

    page.locator("#board-menu summary").click()
    page.get_by_label("Name of team 1").fill("Windows")
    tap(page, "Rename")
    look(page, "projector-menu")
    tap(page, "Close")
    for team in ("Windows", "Team 2"):
        expect(page.locator("#teams [aria-current]")).to_contain_text(team)
        page.locator(".war-mixes button").first.click()
    expect(page.locator("button.war-card")).to_have_count(5)
    fits(page, "projector-hand")
    page.locator("button.war-card").first.click()
    fits(page, "projector-war")
    tap(page, "Rebuild and pass")
    tap(page, "Confirm and pass")
    expect(page.locator("#teams [aria-current]")).to_contain_text("Team 2")
    tap(page, "Undo")
    expect(page.locator("#teams [aria-current]")).to_contain_text("Windows")

    page.locator("#board-menu summary").click()
    tap(page, "Stop this game")
    page.get_by_label("Both sides lost.").fill("21")
    page.get_by_label("Green won and Blue lost.").fill("8")
    fits(page, "projector-who-won")
    tap(page, "Next")
    for side in ("green", "blue"):
        page.locator(f"label:has(#class-{side}-lost)").click()
    fits(page, "projector-statement")
    tap(page, "Next")
    page.locator("label:has(#class-by-lake)").click()
    page.get_by_label("In the class’s own words").fill("Nobody gained a thing.")
    tap(page, "Record the statement")
    expect(page.locator(".who-statement")).to_contain_text("Nobody gained a thing.")
    fits(page, "projector-agreed")

    page.get_by_role("button", name="Go on to the debrief").click()
    page.wait_for_url("**/slides/")
    fits(page, "projector-slide")
    while page.locator("[rel=next]").count():
        with page.expect_navigation():
            page.keyboard.press("ArrowRight")
    page.get_by_label("Disagree", exact=True).fill("29")
    page.get_by_label("The class’s statement").fill("Both can lose.")
    page.get_by_role("button", name="Save").click()
    expect(page.locator("h1")).to_have_text("How our opinion moved")
    fits(page, "projector-opinion")
    page.get_by_role("link", name="Transcript").click()
    for words in ("Windows (Green)", "later taken back", "Both sides lost. (21)", "Both can lose."):
        expect(page.locator("main")).to_contain_text(words)
    look(page, "projector-transcript")
