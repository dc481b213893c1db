"""A class is made, taught and given a newer list, and a student comes back with their code."""

from playwright.sync_api import expect

from tests.browser import PHONE, look, settled


def test_a_class_from_its_first_lesson_to_a_personal_code(classroom):
    teacher = classroom.teacher

    def tap(name, page=teacher):
        page.get_by_role("button", name=name, exact=True).click()

    classroom.teach("war_game")
    phone = classroom.join("Amara", PHONE)
    teacher.goto(f"{classroom.wall}settings/")
    teacher.get_by_role("link", name="Make a class from these students").click()
    teacher.locator("#name").fill("9b")
    look(teacher, "classes")
    tap("Make the class")
    teacher.get_by_role("link", name="Change the list").click()
    teacher.locator("#pasted").fill("Amara Okafor\nBenedikt Roth\nCemile Aydın")
    tap("Read the list")
    tap("Use these names")
    expect(teacher.locator("#leaving")).to_contain_text("Amara")
    look(teacher, "class-changes")
    teacher.get_by_label("Amara Okafor").select_option(index=1)
    expect(teacher.locator("#leaving")).to_have_count(0)
    tap("Use this list")
    expect(teacher.locator("#members li")).to_have_count(3)
    look(teacher, "class")
    teacher.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    look(teacher, "class-phone")
    teacher.get_by_role("link", name="Amara Okafor").click()
    look(teacher, "class-member")
    tap("Personal code")
    code = teacher.locator(".join-code").inner_text()
    look(teacher, "class-slips")

    phone.context.clear_cookies()
    phone.goto("/")
    phone.locator("#code").fill(code)
    tap("Next", phone)
    expect(phone.get_by_role("heading", name="My lessons")).to_be_visible()
    look(phone, "my-lessons")
    tap("Open this lesson", phone)
    settled(phone)
    expect(phone.locator(".own-name")).to_have_text("Amara Okafor")
    phone.goto("/me/")
    tap("Sign out", phone)
    expect(phone.get_by_role("heading", name="Join a lesson")).to_be_visible()
    phone.goto("/me/")
    look(phone, "personal-code")
