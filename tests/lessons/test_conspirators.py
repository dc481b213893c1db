"""Conspirators in real browsers, by finger and by mouse."""

from random import Random

from playwright.sync_api import expect

from games.conspirators import computer
from games.conspirators.board import PLACES
from games.conspirators.state import View
from tests.browser import PHONE, look, settled
from tests.lessons import tour
from tests.lessons.steps import press


def spot(page, point, miss=(0, 0)):
    """Where a point lies within the drawn board, give or take a `miss` in pixels."""
    column, row = PLACES[point]
    unit = page.locator(".con-board").bounding_box()["width"] / 178
    return {"x": 10 * column * unit + miss[0], "y": 10 * (18 - row) * unit + miss[1]}


def click(page, *points):
    for point in points:
        page.locator(".con-board.con-mine").click(position=spot(page, point), force=True)
    settled(page)


def good_move(classroom):
    state = tour.newest_state(classroom, "conspirators")
    return computer.choose(View(state.turn, state), Random(state.moves))["path"]


def test_four_colours_race_until_the_ending_shows_who_is_outside(classroom):
    classroom.teach("conspirators")
    page = classroom.join("Sam")
    classroom.start("conspirators", players="4")
    for turn in range(200):
        page.locator(".prompt.mine, #ended").wait_for()
        if page.locator("#ended").count():
            break
        route = good_move(classroom)
        click(page, route[0])
        if turn == 6:
            tour.look_at_table(page, "con")
            tour.look_at_table(page, "con-dark", dark=True)
            tour.look_at_help(page, "con", "Schmittberger")
            tour.watch(classroom, "con")
        click(page, route[-1])

    state = tour.newest_state(classroom, "conspirators")
    left = [f"Left outside: {len(one.outside)}" for one in state.standings() if one.outside]
    expect(page.locator(".prompt")).to_contain_text(f"{state.home[0].title()} wins.")
    expect(page.locator(".con-left")).to_have_text(left)
    tour.look_at_table(page, "con-end")
    tour.look_at_replay(classroom, "con", 20)
    tour.look_at_slides(classroom, "con", "Who was sheltered, and who was left")


def test_a_finger_that_misses_on_a_phone_still_makes_the_move_that_it_meant(classroom):
    classroom.teach("conspirators")
    pages = [classroom.join(name, PHONE, has_touch=True) for name in ("Sam", "Kim")]
    classroom.start("conspirators", drop="by_hand")
    for page in pages:
        expect(page.locator(".con-board")).to_be_visible()
    black, white = sorted(pages, key=lambda page: not page.locator(".prompt.mine").count())

    def tap(point, miss):
        black.locator(".con-board.con-mine").tap(position=spot(black, point, miss))

    tap("F7", (0, 0))
    tap("E7", (-11, 11))
    expect(black.get_by_label("Lands on")).to_have_value("E7")
    look(black, "con-drop-phone")
    press(black, "Drop")
    expect(white.locator(".feed li").last).to_have_text("Black drops a counter on E7.")

    teacher = classroom.teacher
    tour.watch(classroom, "con-drop")
    press(teacher, "Drop the rest at random")
    expect(black.locator(".prompt")).to_contain_text("Choose a counter")
    tap("E7", (-7, 7))
    white.get_by_label("Message to your table").fill("Hurry")
    press(white, "Send")
    expect(black.locator(".feed")).to_contain_text("Hurry")
    expect(black.get_by_label("Counter", exact=True)).to_have_value("E7")
    tap("D6", (-8, 8))
    expect(black.locator("#con-to option:checked")).to_have_text("D6: step")
    assert tour.newest_state(classroom, "conspirators").moves == 0
    white.evaluate("() => { Element.prototype.animate = (frames) => (window.journey = frames); }")
    press(black, "Move")
    expect(white.locator(".feed")).to_contain_text("Black steps from E7 to D6.")
    expect(white.locator("#announcer")).to_contain_text("Your turn, White. Choose a counter")
    journey = white.evaluate("journey.map((frame) => frame.transform)")
    assert journey == ["translate(10px, -10px)", "translate(0px, 0px)"]

    tour.act_for(teacher, "white")
    route = good_move(classroom)
    teacher.get_by_label("Counter", exact=True).select_option(route[0])
    teacher.get_by_label("Lands on").select_option(route[-1])
    look(teacher, "con-acting")
    press(teacher, "Move")
    expect(black.locator(".con-mover")).to_have_attribute("data-route", " ".join(route))
    press(teacher, "Stop this game")
    expect(black.locator(".con-left")).to_have_text(["Left outside: 20"] * 2)
    expect(black.get_by_text("Place 1", exact=True)).to_have_count(2)
