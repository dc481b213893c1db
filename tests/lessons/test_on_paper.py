"""A lesson on paper, from Start to the transcript."""

import pytest
from playwright.sync_api import expect

from tests.browser import PHONE, look, settled
from tests.debrief.paper.kit import WAR
from tests.lessons.steps import press
from tests.lessons.test_paper import pages


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).first.click()


@pytest.mark.slow
def test_a_class_with_one_phone_plays_on_paper_and_debriefs_here(classroom):
    teacher = classroom.teacher
    classroom.teach("war_game")
    teacher.locator("#room summary").click()
    teacher.locator("#room [value=paper]").click()
    press(teacher, "Start War Game")
    expect(teacher.locator("#tables > li")).to_have_count(6)
    for count in (5, 4, 3, 2):
        press(teacher, "One table fewer")
        expect(teacher.locator("#tables > li")).to_have_count(count)
    look(teacher, "paper-wall")

    teacher.goto(f"{classroom.wall}print/?students=2")
    # For each table: five pages of kit, its slip, and a worksheet of three.
    assert pages(teacher, "paper-groups") == [18, 18]

    teacher.goto(classroom.wall)
    follow(teacher, "Enter the result")
    for name, number in (WAR | {"lake-blue": 3}).items():
        teacher.locator(f"[name={name}]").fill(str(number))
    teacher.get_by_label("Both sides lost.").check()
    teacher.get_by_label("Destruction", exact=True).check()
    press(teacher, "Save")
    expect(teacher.get_by_role("alert")).to_contain_text("36 on the map and 3 in the Red Lake")
    expect(teacher.get_by_label("Capital, Blue")).to_have_value("4")
    expect(teacher.get_by_label("Both sides lost.")).to_be_checked()
    look(teacher, "paper-refused")
    teacher.get_by_label("Red Lake, Blue").fill("4")
    press(teacher, "Save")
    expect(teacher.locator("#next-step")).to_contain_text("Results entered: 1 of 2.")

    phone = classroom.join("Amira", PHONE)
    follow(phone, "Find my table")
    look(phone, "paper-find-table")
    phone.get_by_role("group", name="Table 2").get_by_role("button", name="Blue").click()
    settled(phone)
    look(phone, "paper-table")
    follow(phone, "Enter the result")
    for side in ("Green", "Blue"):
        phone.get_by_label(f"Red Lake, {side}").fill("0")
    phone.get_by_label("Both sides won.").check()
    phone.get_by_label("Figures in the Red Lake").check()
    look(phone, "paper-form")
    press(phone, "Save")
    expect(teacher.locator("#next-step")).to_contain_text("Results entered: 2 of 2.")
    look(teacher, "paper-results")

    press(teacher, "Go on to the debrief")
    follow(teacher, "Print sheets to take home")
    expect(teacher.locator(".home-sheet")).to_have_count(30)
    teacher.goto(f"{classroom.wall}take-home/?students=2")
    assert pages(teacher, "paper-take-home") == [4, 4]

    teacher.goto(f"{classroom.wall}review/")
    teacher.get_by_role("link", name="Table 2").click()
    expect(teacher.locator("#story")).to_contain_text("Entered from paper by: Amira.")
    look(teacher, "paper-transcript")
