"""What every table's screen does, whatever the game."""

from playwright.sync_api import expect

from facilitation.tables.sitters import Names, sitters
from games.registry import GAMES
from tests.browser import look, settled
from tests.lessons.steps import press
from tests.screens import SIZES, faults, holds, measure

COUNT_VIBRATIONS = "window.buzzes = 0; navigator.vibrate = () => ++window.buzzes"


def initials(*names):
    game, known = GAMES["peace_conference"], Names(enumerate(names))
    return [
        one.initials
        for one in sitters(game, game.seat(list(known), game.default_settings()), known).values()
    ]


def test_initials_differ_at_a_table():
    assert initials("Anna", "Anton", "Kim", "Sam Okafor") == ["Ann", "Ant", "Ki", "SO"]
    assert initials("Anna", "Anne", "Sam Okafor", "Sam Olsen") == ["An1", "An2", "SO1", "SO2"]


def test_the_measure_finds_each_kind_of_fault(browser):
    page = browser.new_page()
    page.set_content("""<body style="margin: 0; height: 700px">
      <small>tiny words</small> <button style="font: 16px serif">12</button>
      <p style="height: 20px; overflow: auto">1<br>2<br>3</p>
      <p style="width: 20px; overflow: hidden">Bombardment</p><p hidden>unseen</p>""")
    found = faults(measure(page, SIZES["phone"]), SIZES["phone"], words=2)
    page.close()
    assert set(found) == {"small_text", "small_buttons", "scrolling", "clipped", "words", "page"}
    assert found["words"] == "3: tiny words Bombardment"


def test_nothing_arrives_unseen(classroom):
    classroom.teach("war_game")
    sam, kim = classroom.join("Sam", SIZES["phone"]), classroom.join("Kim")
    classroom.teacher.locator("form:has([name=turn_signal])").evaluate(
        "(form) => form.requestSubmit()"
    )
    expect(sam.locator("[data-signal]")).to_have_count(1)
    classroom.start("war_game")
    expect(sam.locator(".first-hint")).to_be_visible()

    for words in ("Hello", "Shall we <b>not</b> fight? " * 4):
        kim.locator("#chat-text").fill(words)
        press(kim, "Send")
        settled(kim)
    expect(sam.locator(".unread")).to_have_text("2")
    expect(sam.locator(".peek")).to_contain_text("Kim: Shall we <b>not</b> fight?")
    expect(kim.locator(".unread")).to_be_empty()
    press(sam, "Call teacher")
    expect(sam.locator("#help")).to_have_text("Teacher called")
    holds(sam, "peek")
    sam.reload()
    expect(sam.locator(".unread")).to_have_text("2")
    sam.locator("#drawer > summary").click()
    expect(sam.locator(".feed").get_by_text("Hello")).to_be_visible()
    expect(sam.locator("#chat-text")).to_be_visible()
    look(sam, "drawer")
    sam.keyboard.press("Escape")
    expect(sam.locator(".feed")).to_be_hidden()
    expect(sam.locator(".unread")).to_be_empty()

    green, blue = sorted((sam, kim), key=lambda page: not page.locator("[data-seat=green]").count())
    green.evaluate(f"() => {{ {COUNT_VIBRATIONS} }}")
    green.evaluate("addEventListener('live:send', (one) => one.preventDefault(), {once: true})")
    for _ in range(2):
        # The first of these moves is taken by the page, and so the mixes are still there.
        green.locator(".war-mixes button").first.click()
        settled(green)
    expect(green.locator(".prompt")).to_have_text("Blue is drawing.")
    green.locator(".war-card").first.click(force=True)
    expect(green.locator("#toast.at-spot")).to_have_text("Wait for your turn.")
    assert green.evaluate("buzzes") == 0
    blue.locator(".war-mixes button").first.click()
    green.wait_for_function("() => window.buzzes === 1")
