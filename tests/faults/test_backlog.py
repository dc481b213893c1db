"""After a stall, many screens reach a device at once. It shows the newest without delay."""

import pytest
from playwright.sync_api import expect

#: Each screen comes in a task of its own, as a socket's messages do.
ARRIVE = """async (screens) => {
  const { show } = await import("/static/facilitation/screen.js");
  window.drawings = 0;
  document.addEventListener("live:update", () => { drawings += 1; });
  for (const screen of screens) setTimeout(show, 0, screen);
}"""


@pytest.fixture
def page(classroom):
    classroom.teach("war_game")
    return classroom.join("Ada")


def test_a_device_that_is_behind_skips_to_the_newest_screen(page):
    page.evaluate(ARRIVE, [f"<main>Move {number}</main>" for number in range(1, 31)])
    expect(page.locator("#live")).to_have_text("Move 30")
    assert page.evaluate("drawings") <= 2


def test_a_screen_that_comes_while_another_s_scripts_load_gets_its_own(page):
    script = "document.body.toggleAttribute(`data-ran-${import.meta.url.at(-1)}`)"
    page.route(
        "**/made-up/*", lambda route: route.fulfill(content_type="text/javascript", body=script)
    )
    screens = [
        f'<link rel="modulepreload" href="/made-up/{name}"><main>{name}</main>' for name in "ab"
    ]
    page.evaluate(ARRIVE, screens)
    expect(page.locator("#live")).to_have_text("b")
    expect(page.locator("body")).to_have_attribute("data-ran-b", "")
