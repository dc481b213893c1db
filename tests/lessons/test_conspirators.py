"""Conspirators in real browsers, by finger and by mouse, in every phase and at every size."""

from random import Random

import pytest
from playwright.sync_api import expect

from games.conspirators import computer
from games.conspirators.board import PLACES
from games.conspirators.state import View
from tests.browser import look, settled
from tests.devices import hurry
from tests.lessons import tour
from tests.lessons.steps import press
from tests.screens import SIZES, holds, holds_enlarged

ON_SCREEN = """(board, [x, y]) => {
  const spot = new DOMPoint(x, y).matrixTransform(board.getScreenCTM());
  return [spot.x, spot.y];
}"""


def spot(page, point, miss=(0, 0)):
    """Where a point lies on the screen, give or take a `miss` in pixels."""
    column, row = PLACES[point]
    x, y = page.locator(".con-board").evaluate(ON_SCREEN, [10 * column, 10 * (18 - row)])
    return x + miss[0], y + miss[1]


def click(page, *points):
    for point in points:
        page.mouse.click(*spot(page, point))
    settled(page)


def tap(page, point, miss=(0, 0)):
    page.touchscreen.tap(*spot(page, point, miss))
    settled(page)


def marked(page, kind):
    """The points at which the marks of this kind are drawn, or begin."""
    points = {f"{10 * x} {10 * (18 - y)}": point for point, (x, y) in PLACES.items()}
    marks = page.locator(f".con-{kind}").get_attribute("d").split("M")[1:]
    return {points[mark.split("m")[0].split("A")[0].split("L")[0]] for mark in marks}


def state_of(classroom):
    return tour.newest_state(classroom, "conspirators")


def good_action(classroom):
    state = state_of(classroom)
    return computer.choose(View(state.turn, state), Random(state.moves))


def two_phones(classroom, **options):
    classroom.teach("conspirators")
    names = ("Samira Okafor", "Kim")
    pages = [classroom.join(name, SIZES["phone"], has_touch=True, **options) for name in names]
    classroom.start("conspirators", drop="by_hand")
    for page in pages:
        expect(page.locator(".con-board")).to_be_visible()
    return sorted(pages, key=lambda page: not page.locator(".prompt.mine").count())


def test_four_colours_race_until_the_ending_shows_who_is_outside(classroom):
    classroom.teach("conspirators")
    page = classroom.join("Sam")
    classroom.start("conspirators", players="4")
    for turn in range(15):
        page.locator(".prompt.mine").wait_for()
        route = good_action(classroom)["path"]
        if turn == 14:
            holds(page, "con-four")
            free = len(state_of(classroom).free_sanctuaries)
            expect(page.locator(".con-spare .con-count")).to_have_text(str(free))
        click(page, route[0])
        if turn == 6:
            holds(page, "con-four-chosen")
            page.emulate_media(color_scheme="dark")
            look(page, "con-dark")
            tour.look_at_help(page, "con", "Schmittberger")
        click(page, route[-1])
        assert route[-1] in state_of(classroom).counters["black"]
    hurry(classroom.server, page)

    state = state_of(classroom)
    left = [f"Left outside: {len(one.outside)}" for one in state.standings() if one.outside]
    expect(page.locator(".prompt")).to_contain_text(f"{state.home[0].title()} wins.")
    expect(page.locator(".con-left")).to_have_text(left)
    holds(page, "con-end")
    look(page, "con-end")
    tour.look_at_replay(classroom, "con", 20)
    tour.look_at_slides(classroom, "con", "Who was sheltered, and who was left")


@pytest.mark.animated
def test_a_move_is_two_taps_on_a_phone_even_if_the_finger_misses(classroom):
    black, white = two_phones(classroom)
    refusal = black.locator("#toast.at-spot")
    expect(black.locator(".goal")).to_have_text("Get all 20 into sanctuaries first.")
    holds(black, "con-drop")
    tap(black, "B3")
    expect(refusal).to_have_text("Counters start in the middle. Tap a dot.")
    tap(black, "E7", (-14, 14))
    expect(white.locator(".caption")).to_contain_text("Black puts a counter down.")
    tap(black, "F7")
    expect(refusal).to_have_text("White is to move.")
    holds(black, "con-drop-waiting")
    tap(white, "F8")
    expect(black.locator(".prompt.mine")).to_be_visible()

    teacher = classroom.teacher
    tour.watch(classroom, "con-drop")
    press(teacher, "Drop the rest at random")
    expect(black.locator(".prompt")).to_contain_text("Tap one of your counters.")
    assert marked(black, "chains") <= marked(black, "movable")
    assert len(marked(black, "chains")) == 3
    holds(black, "con-first-turn")
    holds_enlarged(black, "con-first-turn")
    tap(black, "F8")
    expect(refusal).to_have_text("That counter is not yours.")
    tap(black, "B3")
    expect(refusal).to_have_text("First tap one of your counters.")

    board = black.locator(".con-board").bounding_box()
    tap(black, "E7", (-7, 7))
    white.locator("#drawer > summary").click()
    white.get_by_label("Message to your table").fill("Hurry")
    press(white, "Send")
    white.locator("#drawer > summary").click()
    expect(black.locator(".feed")).to_contain_text("Hurry")
    expect(black.locator(".prompt")).to_contain_text("Tap a dot.")
    assert black.locator(".con-board").bounding_box() == board
    assert marked(black, "chosen") == {"E7"}
    assert {"D6", "D7", "D8"} <= marked(black, "useful")
    assert "E6" in marked(black, "others")
    holds(black, "con-chosen")
    look(black, "con-chosen")
    tap(black, "P2")
    expect(refusal).to_have_text("It cannot get there. Tap a dot.")
    white.evaluate(
        "() => { SVGGElement.prototype.animate = (frames) => (window.journey = frames); }"
    )
    # Nearer to E6, which leads nowhere, than to D6.
    tap(black, "D6", (11, 9))
    expect(white.locator(".caption")).to_contain_text("Black takes a step.")
    expect(white.locator("#announcer")).to_contain_text("From E7 to D6.")
    journey = white.evaluate("journey.map((frame) => frame.transform)")
    assert journey == ["translate(10px, -10px)", "translate(0px, 0px)"]
    holds(black, "con-waiting")

    tour.act_for(teacher, "white")
    route = good_action(classroom)["path"]
    teacher.get_by_label("Counter", exact=True).focus()
    teacher.get_by_label("Counter", exact=True).select_option(route[0])
    teacher.get_by_label("Lands on").select_option(route[-1])
    look(teacher, "con-acting")
    press(teacher, "Move")
    expect(black.locator(".con-mover")).to_have_attribute("data-route", " ".join(route))
    tap(black, "D6")
    press(teacher, "Stop this game")
    expect(black.locator(".con-left")).to_have_count(2)
    expect(black.locator("#con-marks [d]")).to_have_count(0)
    holds(black, "con-stopped")


def test_german_words_fit_and_leave_the_board_still(classroom):
    black, white = two_phones(classroom, locale="de")
    holds(black, "con-de-drop", words=None)
    classroom.teacher.get_by_role("link", name="Table 1").click()
    settled(classroom.teacher)
    press(classroom.teacher, "Drop the rest at random")
    expect(black.locator(".con-board [data-colour=white] path")).not_to_have_attribute("d", "")
    route = good_action(classroom)["path"]
    board = black.locator(".con-board").bounding_box()
    tap(black, route[0])
    assert black.locator(".con-board").bounding_box() == board
    holds(black, "con-de-chosen", words=None)
    tap(black, route[-1])
    expect(white.locator(".prompt.mine")).to_be_visible()
    holds(white, "con-de-turn", words=None)
