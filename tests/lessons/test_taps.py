"""One tap is one act."""

from playwright.sync_api import expect

from tests.browser import settled
from tests.lessons.steps import choose_part, read_role


def tap_twice(page, control, redrawn):
    """The second tap comes 200 ms after the first, on whatever the first has had drawn there."""
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.mouse.click(x, y)
    redrawn.wait_for(state="attached")
    settled(page)
    page.evaluate("""() => {
      window.tapGap = 200;
      window.reached = 0;
      addEventListener("click", () => { window.reached += 1; }, { capture: true, once: true });
    }""")
    page.mouse.click(x + 3, y - 2)
    settled(page)
    assert page.evaluate("reached") == 0


def test_a_double_tap_is_one_act_but_a_quick_tap_elsewhere_or_a_key_is_another(classroom):
    teacher = classroom.teacher
    classroom.teach("peace_conference")
    sam, kim = classroom.join("Sam"), classroom.join("Kim")
    classroom.start("peace_conference")
    playable = ".pc-due button:not([aria-disabled])"
    expect(sam.locator(".pc-due")).to_have_count(2)
    sam.locator(playable).first.click()
    tap_twice(sam, sam.locator(playable).first, sam.locator(".pc-chosen"))
    expect(sam.locator(".pc-due")).to_have_count(1)
    # A lifted card asks for its second tap, however quick.
    sam.locator(playable).first.dblclick()
    expect(sam.locator(".pc-due")).to_have_count(0)

    called = kim.locator("#help [aria-pressed=true]")
    tap_twice(kim, kim.locator("#help button"), called)
    expect(called).to_have_count(1)
    kim.locator("#help button").press("Enter")
    expect(called).to_have_count(0)

    pause = teacher.get_by_role("button", name="Pause", exact=True)
    tap_twice(teacher, pause, teacher.get_by_role("button", name="Resume"))
    expect(sam.locator("#cover")).to_be_visible()


def test_a_double_tap_in_a_hearing_makes_one_move_and_does_not_undo_stepping_out(classroom):
    def moves():
        sent = "SELECT count(*) FROM facilitation_entry WHERE kind = 'move' AND student_id = 1"
        return classroom.server.query(sent)[0][0]

    classroom.teach("amoc")
    sam = classroom.join("Sam")
    classroom.start("amoc")
    choose_part(sam, "objector")
    read_role(sam)
    before = moves()
    stance = sam.locator(".amoc-tray .amoc-choice").first
    tap_twice(sam, stance, sam.locator(".amoc-tray:not(:has(.amoc-choice))"))
    assert moves() == before + 1
    tap_twice(sam, sam.locator("#amoc-step-out"), sam.locator("[data-table][data-seat='']"))
    assert moves() == before + 2
