"""What students do in a browser, in more than one lesson."""

from playwright.sync_api import expect

from tests.browser import settled

#: Controls that carry a hearing on, whatever it is waiting for.
AMOC_MOVES = ".amoc-lay:visible, .amoc-on:visible"


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def choose_part(page, part):
    """Read a hearing's content note, and choose a part."""
    page.locator(".amoc-note .amoc-on").click()
    page.locator(f"#amoc-part-{part}").click()
    settled(page)


def read_role(page):
    """Put down the role card that comes before a hearing."""
    expect(page.locator(".amoc-reading").first).to_be_visible()
    while (button := page.locator(".amoc-reading .amoc-on:visible")).count():
        button.click()


def war_turn(page, attack=True):
    """Make whatever move War Game asks of this page. False if it asks none."""
    settled(page)
    if not page.locator(".war-mixes button, .war-deck, button.war-card").count():
        return False
    asked = f"[data-moments='{page.locator('[data-moments]').get_attribute('data-moments')}']"
    if (draw := page.locator(".war-mixes button, .war-deck")).count():
        draw.first.click()
    else:
        page.locator("button.war-card").first.click()
        strike = page.locator("[data-choose=attack]")
        if attack and strike.is_visible() and strike.is_enabled():
            strike.click()
            while not page.locator("[data-commit=attack]").is_enabled():
                page.locator("[data-place][aria-pressed=false]:visible").first.click()
            page.locator("[data-commit=attack]").click()
        else:
            page.locator("[data-choose=rebuild]").click()
            page.locator("[data-commit=rebuild]").click()
    settled(page)
    # Over plain HTTP the answer to a move may come before its screen.
    expect(page.locator(asked)).to_have_count(0)
    assert "not in your hand" not in page.locator("#toast").inner_text()
    return True


def first_answer(page, green, blue, words=""):
    page.locator(f"#answer-green-{green}").check()
    page.locator(f"#answer-blue-{blue}").check()
    press(page, "Next")
    page.locator("#answer-by-lake").check()
    page.locator("#answer-words").fill(words)
    press(page, "Seal my answer")
    settled(page)


def go_on(page):
    """To the next page of the debrief."""
    here = page.url
    page.locator("#next").click()
    page.wait_for_url(lambda url: url != here)


def reflect(page, words, each=lambda page: None, until="/debrief/"):
    """Answer every task up to the end of the debrief. `each` sees every page."""
    page.wait_for_url("**/debrief/*/*/")
    while not page.url.endswith(until):
        for box in page.locator(".task textarea").all():
            box.fill(words)
        if page.locator("#opinion-2").count():
            page.locator("#opinion-2").check()
        each(page)
        go_on(page)
    expect(page.get_by_role("heading", level=1)).to_be_visible()
