"""War Game's table, in every phase and at every size."""

import pytest
from playwright.sync_api import expect

from tests.browser import look, settled
from tests.lessons import tour
from tests.lessons.steps import press, war_turn
from tests.screens import SIZES, holds, holds_enlarged

BYTES_LOADED = (
    """performance.getEntries().reduce((sum, one) => sum + (one.encodedBodySize ?? 0), 0)"""
)


def two_sides(classroom, **options):
    classroom.teach("war_game")
    pages = [classroom.join(name, SIZES["phone"], **options) for name in ("Samira Okafor", "Kim")]
    classroom.start("war_game")
    for page in pages:
        expect(page.locator(".war-mixes")).to_be_visible()
    return sorted(pages, key=lambda page: not page.locator("[data-seat=green]").count())


@pytest.mark.animated
def test_every_phase_fits_and_the_status_line_follows_each_step(classroom):
    green, blue = two_sides(classroom)
    status = green.locator(".prompt")
    expect(green.locator(".war-sample:visible")).to_have_count(8)
    holds(blue, "war-opening")
    look(blue, "war-opening")
    green.locator(".war-sample").first.click(force=True)
    expect(green.locator("#toast.at-spot")).to_contain_text("Tap a mix")
    green.locator(".war-mixes button").last.click()
    holds(green, "war-waiting")
    blue.locator(".war-mixes button").nth(2).click()
    expect(status).to_contain_text("Your turn, Green. Choose a card.")
    expect(green.locator(".first-hint")).to_be_visible()
    holds(green, "war-first-turn")
    holds_enlarged(green, "war-first-turn")

    green.locator("button.war-card").first.click()
    expect(status).to_have_text(
        "Your turn, Green. Attack with it, or discard it and rebuild?", use_inner_text=True
    )
    holds(green, "war-card")
    press(green, "Attack")
    holds(green, "war-target")
    green.locator("[data-commit=attack]").click(force=True)
    expect(green.locator("#toast.at-spot")).to_have_text("Tap a territory on the map first.")
    look(green, "war-refused")
    green.get_by_role("button", name="Capital: 6 green, 8 blue").click()
    expect(green.locator(".war-advice")).to_contain_text("Blue then draws a card.")
    holds(green, "war-preview")
    holds_enlarged(green, "war-preview")
    press(green, "Confirm the attack")
    expect(blue.locator(".caption")).to_contain_text("Green attacks Capital with")
    expect(blue.locator(".war-scars")).to_have_count(1)
    holds(blue, "war-draw")
    blue.locator(".war-deck").first.click()
    holds(blue, "war-six-cards")

    for _ in range(5):
        war_turn(blue)
        war_turn(green)
    while not green.locator("button.war-card").count():
        war_turn(blue)
        if green.locator(".war-deck").count():
            war_turn(green)
    expect(green.locator(".first-hint")).to_be_hidden()
    holds(green, "war-late")
    holds(blue, "war-late-waiting")
    look(green, "war-late")
    green.locator("button.war-card").first.click()
    press(green, "Rebuild and pass")
    holds(green, "war-rebuild")
    green.locator(".war-spot:visible").first.click()
    holds(green, "war-rebuilding")

    # With a route in place, the browser keeps no cache.
    green.route("**/nowhere", lambda route: route.abort())
    green.reload()
    settled(green)
    assert 20_000 < green.evaluate(BYTES_LOADED) < 100_000


def test_german_words_fit_and_the_teacher_sees_the_same_board(classroom):
    green, blue = two_sides(classroom, locale="de")
    for page in (green, blue):
        holds(page, "war-de-opening", words=None)
    for page in (green, blue):
        page.locator(".war-mixes button").last.click()
    green.locator("button.war-card").first.click()
    holds(green, "war-de-card", words=None)
    green.locator("[data-choose=attack]").click()
    green.locator(".war-spot").nth(2).click()
    holds(green, "war-de-preview", words=None)
    green.locator("[data-commit=attack]").click()
    expect(blue.locator(".war-deck")).to_have_count(1)
    holds(blue, "war-de-draw", words=None)
    blue.locator(".war-deck").click()
    holds(blue, "war-de-hand", words=None)

    tour.watch(classroom, "war")
    expect(classroom.teacher.locator(".war-scars")).to_have_count(1)
    tour.act_for(classroom.teacher, "blue")
    look(classroom.teacher, "war-acting")
    classroom.teacher.goto(classroom.wall)
    press(classroom.teacher, "Stop the games and debrief")
    tour.look_at_replay(classroom, "war", 1)
