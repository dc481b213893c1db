"""A tablet passes from student to student, and a student from device to device."""

from playwright.sync_api import expect

from tests.browser import PHONE, look, settled


def tap(page, name, role="button"):
    page.get_by_role(role, name=name, exact=True).click()


def test_a_freed_tablet_forgets_its_student_who_comes_back_with_the_teachers_word(classroom):
    classroom.teach("war_game")
    teacher, scan = classroom.teacher, f"/j/{classroom.code.replace(' ', '')}/"
    tablet = classroom.join("Ana", PHONE)
    tablet.goto(scan)
    look(tablet, "devices-who-holds")
    tap(tablet, "Continue as Ana", "link")
    settled(tablet)
    tablet.evaluate("localStorage.setItem('peacetable:answer:1:feel', 'Private')")

    teacher.locator("#session-menu summary").click()
    tap(teacher, "End the lesson and free all devices")
    expect(tablet.locator("#farewell")).to_contain_text("free for the next student")
    tablet.wait_for_function("() => localStorage.length === 0")
    look(tablet, "devices-freed")

    tablet.goto(scan)
    tablet.locator("#name").fill("ana")
    tap(tablet, "Join")
    expect(tablet.locator("h1")).to_have_text("Were you here before?")
    look(tablet, "devices-namesake")
    tap(tablet, "Yes, I am Ana")
    number = tablet.locator("#claim-number").inner_text()
    expect(teacher.locator("[id^=claim-]")).to_contain_text(f"must show {number}")
    expect(teacher.locator("[id^=claim-]")).not_to_contain_text("Already here")
    look(teacher, "devices-wall-claim")
    tap(teacher, "Let them in")
    expect(tablet.locator("h1")).to_have_text("You are in, Ana")

    tablet.goto("/privacy/")
    phone = classroom.device(PHONE)
    phone.goto(scan)
    phone.locator("#name").fill("Ana")
    tap(phone, "Join")
    tap(phone, "No, I am new here")
    tap(teacher, "Merge them", "link")
    expect(teacher.locator("h1")).to_have_text("Merge two students")
    look(teacher, "devices-merge")
    tap(teacher, "Merge them")
    expect(phone.locator("h1")).to_have_text("You are in, Ana")

    tap(teacher, "Pause")
    phone.locator("#cover").wait_for()
    look(phone, "devices-cover")
    phone.locator("#cover").get_by_role("button", name="Not me").click()
    expect(phone.locator("#code")).to_be_visible()
    for page, name in (("/students/2/", "member"), (f"{classroom.wall}settings/", "settings")):
        teacher.goto(page)
        look(teacher, f"devices-{name}")
    tap(teacher, "Codes for new devices")
    expect(teacher.locator(".slips li")).to_have_count(1)
    look(teacher, "devices-slips")
