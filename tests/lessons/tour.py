"""The screens that every game has, looked at in a browser."""

from playwright.sync_api import expect

from facilitation.tables.snapshot import decode
from games.registry import GAMES
from tests.browser import PHONE, PROJECTOR, TABLET, look, settled
from tests.lessons.steps import press

OVERFLOW = "(box) => box.scrollHeight - box.clientHeight"


def newest_state(classroom, game):
    """The state of the newest table's game, from the server's database."""
    [(stored,)] = classroom.server.query(
        "SELECT snapshot FROM facilitation_table ORDER BY id DESC LIMIT 1"
    )
    return decode(GAMES[game], stored).states[0]


def resize(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})


def look_at_table(page, name, dark=False):
    """On a phone, and on a tablet, which holds it all without scrolling."""
    settled(page)
    size = page.viewport_size
    page.emulate_media(color_scheme="dark" if dark else "light")
    resize(page, PHONE)
    look(page, f"{name}-phone")
    resize(page, TABLET)
    look(page, f"{name}-tablet")
    assert page.evaluate("document.documentElement.scrollHeight") == TABLET[1], name
    page.emulate_media(color_scheme="light")
    page.set_viewport_size(size)


def look_at_help(page, name, credit):
    """How to play fits one tablet screen, and leads to the rules with their credit and rulings."""
    size = page.viewport_size
    resize(page, TABLET)
    page.locator("summary", has_text="How to play").press("Enter")
    rules = page.get_by_role("link", name="Read the full rules")
    expect(rules).to_be_in_viewport(ratio=1)
    look(page, f"{name}-how")
    resize(page, PHONE)
    look(page, f"{name}-how-phone")
    with page.expect_popup() as opened:
        rules.press("Enter")
    expect(opened.value.locator("article")).to_contain_text(credit)
    expect(opened.value.locator(".ruling").first).to_contain_text("Ruling:")
    resize(opened.value, PHONE)
    look(opened.value, f"{name}-rules")
    opened.value.close()
    page.get_by_role("button", name="Close").press("Enter")
    page.set_viewport_size(size)


def watch(classroom, name):
    """From the wall to the first table."""
    teacher = classroom.teacher
    teacher.goto(classroom.wall)
    expect(teacher.locator(".mini svg").first).to_be_visible()
    look(teacher, f"{name}-wall")
    teacher.get_by_role("link", name="Table 1").click()
    settled(teacher)
    look(teacher, f"{name}-watch")


def act_for(teacher, seat):
    teacher.locator(f"#seat-{seat} summary").click()
    teacher.get_by_role("link", name="Act for this seat").click()
    teacher.wait_for_url(f"**/as/{seat}/")
    settled(teacher)


def look_at_replay(classroom, name, steps_back):
    [(table, last)] = classroom.server.query(
        "SELECT table_id, max(seq) FROM facilitation_entry WHERE table_id = 1"
    )
    classroom.teacher.goto(f"/tables/{table}/replay/?at={last - steps_back}")
    look(classroom.teacher, f"{name}-replay")


def look_at_slides(classroom, name, *titles):
    """Returns the projector, which shows the last of them."""
    teacher, projector = classroom.teacher, classroom.device(PROJECTOR)
    teacher.goto(f"{classroom.wall}discussion/")
    projector.goto(
        teacher.get_by_role("link", name="Open the projector page").get_attribute("href")
    )
    for number, title in enumerate(titles):
        press(teacher, "Next slide" if number else "Start the discussion")
        expect(projector.locator(".slide h1")).to_have_text(title)
        look(projector, f"{name}-slide-{number + 1}")
        assert projector.locator(".slide-body").evaluate(OVERFLOW) == 0, title
    return projector
