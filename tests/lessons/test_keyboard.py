"""Each game is played to its end against the computer, with no pointer."""

from random import Random

from playwright.sync_api import expect

from games.conspirators import computer
from games.conspirators.state import View
from tests.browser import settled
from tests.lessons import tour
from tests.lessons.steps import AMOC_MOVES

#: Which way the target lies from the focus, or null once it has the focus.
WAY = """(target) => target === document.activeElement ? null
  : target.compareDocumentPosition(document.activeElement) & Node.DOCUMENT_POSITION_FOLLOWING
  ? "Shift+Tab" : "Tab" """


def reach(target):
    for _ in range(60):
        if not (key := target.evaluate(WAY)):
            return
        target.page.keyboard.press(key)
    raise AssertionError(f"The Tab key does not reach {target}")


def use(page, selector, key="Enter"):
    reach(page.locator(selector).locator("visible=true").first)
    page.keyboard.press(key)
    settled(page)


def pick(page, selector, value):
    """Typing the start of an option chooses it from a list."""
    reach(page.locator(selector))
    page.keyboard.type(value)
    for _ in range(3):
        if page.locator(selector).input_value() != value:
            page.keyboard.press("ArrowDown")
    expect(page.locator(selector)).to_have_value(value)


def sit_down(classroom, game, **settings):
    classroom.teach(game)
    page = classroom.join("Sam")
    classroom.start(game, **settings)
    return page


def turns(page, playing, end="#ended"):
    """Yields whenever it is the page's turn. The focus never falls out of the table."""
    for turn in range(300):
        page.locator(f"{playing}, {end}").first.wait_for()
        if page.locator(end).count():
            return
        assert not turn or page.evaluate("Boolean(document.activeElement.closest('main'))")
        yield turn
    raise AssertionError("The game does not end")


def test_war_game_and_its_negotiation(classroom):
    page = sit_down(classroom, "war_game")
    tour.look_at_help(page, "war", "Jeffrey D. Allers")
    for turn in turns(page, ".war-table .prompt.mine", "#who-answer"):
        if page.locator(".war-mixes, .war-deck").count():
            use(page, ".war-mixes button, .war-deck")
            continue
        use(page, "button.war-card")
        if turn < 3 and page.locator("[data-choose=attack]").is_enabled():
            use(page, "[data-choose=attack]")
            for _ in range(2):
                if not page.locator("[data-commit=attack]").is_enabled():
                    use(page, "[data-place][aria-pressed=false]")
            tour.look_at_table(page, "war-planning", dark=True)
            use(page, "[data-commit=attack]")
        else:
            use(page, "[data-choose=rebuild]")
            use(page, "[data-commit=rebuild]")

    for side in ("green", "blue"):
        use(page, f"#who-answer [name={side}]", "Space")
    use(page, ".who-foot .primary")
    use(page, "#answer-by-lake", "Space")
    use(page, ".who-foot .primary")
    use(page, ".who-choices [data-go=verdict]")
    for _ in range(3):
        use(page, ".who-foot .primary")
    page.locator("#ended, .who-choices [data-go^=sign]").wait_for()
    if not page.locator("#ended").count():
        use(page, ".who-choices [data-go^=sign]")
        use(page, ".who-foot .primary")
    expect(page.locator(".who-statement.final")).to_be_visible()


def test_a_matter_of_conscience(classroom):
    page = sit_down(classroom, "amoc")
    use(page, ".amoc-note .amoc-on")
    use(page, "#amoc-part-objector")
    for _ in turns(page, ".prompt.mine"):
        use(page, AMOC_MOVES)
    expect(page.locator("#announcer")).to_contain_text("The hearing is closed.")


def test_peace_conference(classroom):
    page = sit_down(
        classroom, "peace_conference", length="custom", track=30, pair=7, triple=7, all=7
    )
    for turn in turns(page, ".prompt.mine"):
        if turn == 6:
            use(page, "#pc-convention summary")
            expect(page.locator(".pc-convention tr").nth(2)).to_have_text("Hand B234561")
            tour.look_at_table(page, "pc-convention")
            use(page, "#pc-convention [data-close]")
        if page.locator(".pc-due").count():
            use(page, ".pc-due button:not([aria-disabled])")
        use(page, "#pc-ready, .pc-due [aria-pressed=true]")
    won = tour.newest_state(classroom, "peace_conference").game.sheet.result == "won"
    expect(page.locator("#announcer")).to_contain_text(
        "Everyone wins." if won else "Everyone loses."
    )


def test_conspirators(classroom):
    page = sit_down(classroom, "conspirators", players="4", drop="by_hand")
    for turn in turns(page, ".prompt.mine"):
        state = tour.newest_state(classroom, "conspirators")
        action = computer.choose(View("black", state), Random(turn))
        if state.to_drop:
            pick(page, "#con-to", action["to"])
        else:
            pick(page, "#con-from", action["path"][0])
            pick(page, "#con-to", action["path"][-1])
        use(page, "#con-go")
    expect(page.locator("#announcer")).to_contain_text("left outside.")
