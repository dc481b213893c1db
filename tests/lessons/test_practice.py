"""Each game teaches itself, on a phone and on the projector."""

import pytest
from playwright.sync_api import expect

from games.registry import GAMES
from tests.browser import look, settled
from tests.lessons.steps import press
from tests.practice import follow, see_slides
from tests.screens import SIZES, faults, holds, holds_enlarged, measure


@pytest.mark.parametrize("game", [one.id for one in GAMES.values() if one.practice])
def test_a_practice_is_played_by_following_the_arrow(classroom, game):
    classroom.teach(game)
    page = classroom.join("Samira", SIZES["phone"])
    page.get_by_role("link", name="Learn to play").click()

    def fits(cue):
        """Each beat at every size, and each of its later cues where there is least room."""
        if cue.endswith("-0"):
            holds(page, f"practice-{game}-{cue}")
        else:
            assert faults(measure(page, SIZES["phone"]), SIZES["phone"]) == {}, cue

    follow(page, fits)
    page.locator("#practice-done").click()
    expect(page.locator("#practice-offer")).to_contain_text("You are ready to play.")
    expect(classroom.teacher.locator("#learning")).to_contain_text("Practice done: 1 of 1")


def test_the_slides_fit_the_projector(classroom):
    for game in (one for one in GAMES.values() if one.slides):
        classroom.teach(game.id)
        see_slides(classroom, game).close()


def test_a_practice_refuses_other_taps_survives_and_gives_way_to_the_teacher(classroom):
    classroom.teach("war_game")
    teacher, page = classroom.teacher, classroom.join("Samira", SIZES["phone"])
    instruction, offer = (
        page.locator(".instruction"),
        page.get_by_role("link", name="Learn to play"),
    )
    expect(page.locator("#first-opinion form")).to_be_visible()
    look(page, "practice-lobby")
    assert measure(page, SIZES["phone"])["height"] == SIZES["phone"][1]
    offer.click()
    page.locator(".war-mixes button").first.click()
    expect(page.locator("#toast.at-spot")).to_contain_text("For now, take 3 + 2.")
    look(page, "practice-refused")
    arrow = page.locator(".pointer").bounding_box()
    page.mouse.click(arrow["x"] + arrow["width"] / 2, arrow["y"] - 25)
    expect(page.locator(".war-hand")).to_be_visible()
    follow(page, until=3)
    holds_enlarged(page, "practice")
    page.reload()
    expect(instruction).to_have_text("Try passing first. Tap Ambush.")
    page.go_back()
    offer.click()
    expect(instruction).to_have_text("Try passing first. Tap Ambush.")
    page.locator("[data-card=ambush]").focus()
    page.keyboard.press("Enter")
    expect(page.locator("[data-choose=rebuild]")).to_be_focused()

    press(teacher, "Pause")
    expect(page.locator("#cover")).to_be_visible()
    expect(page.locator(".pointer")).to_be_hidden()
    press(teacher, "Resume")
    expect(instruction).to_be_visible()
    page.keyboard.press("Tab")
    page.locator("[data-choose=rebuild]").press("Enter")
    page.keyboard.press("Enter")
    expect(instruction).to_contain_text("Blue chose to attack.")

    projector = teacher.context.new_page()
    projector.goto(teacher.locator("a[href^='/projector/']").first.get_attribute("href"))
    settled(projector)
    look(teacher, "practice-wall")
    press(teacher, "Project “How to play”")
    expect(projector.locator("#rule-1")).to_be_visible()
    settled(projector)
    projector.keyboard.press("ArrowRight")
    expect(teacher.locator("#rule-2")).to_be_visible()
    look(teacher, "practice-remote")
    look(projector, "practice-projector")
    press(teacher, "Start War Game")
    page.wait_for_url("**/play/")
    expect(page.locator(".first-hint")).to_be_visible()
    expect(projector.locator(".boards")).to_be_visible()
    page.go_back()
    expect(page.locator("#drawer")).to_be_attached()


def test_the_next_games_practice_is_offered_between_rounds(classroom):
    classroom.teach("conspirators")
    teacher, page = classroom.teacher, classroom.join("Samira", SIZES["phone"])
    press(teacher, "Start Conspirators")
    press(teacher, "Stop the games and debrief")
    page.wait_for_url("**/debrief/*/*/")
    teacher.goto(f"{classroom.wall}round/?game=war_game")
    press(teacher, "Save for later")
    expect(page.locator("#practice-offer")).to_be_attached()
    expect(page.locator("#practice-offer")).to_be_hidden()
    page.goto("/debrief/")
    expect(page.locator("#practice-offer")).to_be_visible()
    look(page, "practice-between-rounds")
    page.get_by_role("link", name="Learn to play").click()
    page.locator("#practice-leave").click()
    page.wait_for_url("**/debrief/")
