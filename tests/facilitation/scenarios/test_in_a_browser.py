from playwright.sync_api import expect

from tests.browser import PHONE, look
from tests.lessons.steps import press


def test_a_teacher_makes_a_scenario_mends_a_fault_and_plays_it(classroom):
    page = classroom.teacher
    page.get_by_role("link", name="Scenarios").click()
    page.get_by_role("link", name="New scenario").click()
    page.get_by_label("Name of the scenario").fill("Eight shores")
    press(page, "Add a territory")
    row = page.get_by_role("group", name="Territory 8")
    expect(row.get_by_label("Name")).to_be_focused()
    page.keyboard.type("Far Isle")
    row.get_by_label("Green figures").fill("many")
    press(page, "Preview")
    expect(page.get_by_role("alert")).to_contain_text("Territory 8, Green figures")
    expect(row.get_by_label("Green figures")).to_be_focused()
    page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    page.evaluate("scrollTo(0, 0)")
    look(page, "scenario-refused-phone")
    page.set_viewport_size({"width": 1024, "height": 768})
    row.get_by_label("Green figures").fill("5")
    press(page, "Preview")
    expect(page.locator("#preview")).to_be_in_viewport()
    expect(page.locator("#preview")).to_contain_text("Far Isle")
    row.get_by_label("Green figures").press("Enter")
    expect(page.get_by_text("“Eight shores” is saved.")).to_be_visible()
    look(page, "scenario-editor")
    page.get_by_role("link", name="Scenarios: War Game").click()
    look(page, "scenario-shelf")

    classroom.teach("war_game")
    student = classroom.join("Ada")
    classroom.start("war_game", scenario="Eight shores")
    expect(student.locator("#live")).to_contain_text("Far Isle")
