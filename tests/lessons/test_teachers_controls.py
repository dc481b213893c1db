"""The teacher's controls, on a phone."""

from playwright.sync_api import expect

from tests.browser import PHONE, TABLET, look, settled
from tests.lessons.steps import press


def phone_in_hand(classroom, game="war_game"):
    classroom.teacher.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    classroom.teach(game)
    settled(classroom.teacher)
    return classroom.teacher


def menu(page, name):
    page.locator("summary", has_text=name).click()


def test_a_class_list_groups_by_hand_and_a_latecomer(classroom):
    teacher = phone_in_hand(classroom)
    teacher.locator("#rehearsal").get_by_text("Class list").click()
    teacher.locator("#pasted").fill("Class 9b\nIto, Ana\nOz, Ben\nAk, Cem\nWu, Dee")
    press(teacher, "Read the list")
    expect(teacher.get_by_text("Skipped line 1")).to_be_visible()
    look(teacher, "class-list")
    press(teacher, "Use these names")

    def pick(name):
        page = classroom.device(PHONE)
        page.goto("/")
        look(page, "join")
        page.goto(f"/j/{classroom.code.replace(' ', '')}/")
        page.get_by_label(name).check()
        look(page, "join-name")
        press(page, "Join")
        settled(page)
        return page

    ana, ben = pick("Ana Ito"), pick("Ben Oz")
    expect(teacher.locator("#missing")).to_have_text("Not joined yet: Cem Ak, Dee Wu")
    look(teacher, "wall-phone-lobby")
    teacher.locator("#next-step").get_by_text("Game, options and groups").click()
    teacher.get_by_label("Arrange by hand").check()
    press(teacher, "Ben Oz")
    teacher.get_by_role("button", name="Move here Table 2").click()
    look(teacher, "round")
    press(teacher, "Start with these groups")
    expect(ana.locator("#bar")).to_contain_text("Table 1")
    expect(ben.locator("#bar")).to_contain_text("Table 2")

    late = pick("Cem Ak")
    expect(late.locator("main", has_text="will give you a seat")).to_be_visible()
    press(late, "Call teacher")
    expect(teacher.locator(".call", has_text="Cem Ak asks for help.")).to_be_visible()
    look(teacher, "wall-phone-calls")
    press(teacher, "Done")
    press(teacher, "Give them a new table")
    expect(late.locator("#bar")).to_contain_text("Table 3")
    expect(late.get_by_role("button", name="Call teacher")).to_be_visible()


def test_pausing_messaging_unsticking_and_moderating(classroom):
    teacher = phone_in_hand(classroom)
    ana, ben = classroom.join("Ana"), classroom.join("Ben", PHONE, color_scheme="dark")
    press(teacher, "Start War Game")
    ana.locator("#chat-text").fill("Half a thou")
    press(teacher, "Pause")
    expect(ana.locator(".war-table")).to_be_hidden()
    menu(teacher, "Message")
    teacher.locator("#announcement").fill("Two minutes")
    press(teacher, "Send")
    expect(ben.locator("#cover")).to_contain_text("Two minutes")
    look(ben, "paused")
    press(teacher, "Resume")
    expect(ana.locator("#chat-text")).to_have_value("Half a thou")
    press(teacher, "Take it down")
    menu(teacher, "Clock")
    look(teacher, "clock")
    press(teacher, "Start the clock")
    expect(teacher.locator("#wall-head")).to_contain_text("Debrief in 18:")

    press(ana, "Send")
    ben.locator("#drawer > summary").click()
    ben.get_by_label("Flag this message").click()
    expect(teacher.locator(".call", has_text="Flagged at table 1")).to_be_visible()
    press(teacher, "Hide")
    expect(ben.locator(".feed")).not_to_contain_text("Half a thou")

    teacher.get_by_role("link", name="Table 1").click()
    settled(teacher)
    teacher.get_by_label("Message to this table").fill("Be kind")
    press(teacher, "Send")
    expect(ben.locator(".feed")).to_contain_text("Be kind")
    menu(teacher, ": Ana")
    look(teacher, "watch-phone")
    press(teacher, "Nudge")
    expect(ana.locator(".feed")).to_contain_text("A nudge from the teacher")
    menu(teacher, ": Ana")
    teacher.get_by_role("link", name="Act for this seat").click()
    teacher.wait_for_url("**/as/*/")
    settled(teacher)
    teacher.locator(".war-mixes button").first.click()
    expect(ana.locator(".feed")).to_contain_text("The teacher acted for")
    teacher.get_by_role("link", name="Only watch").click()
    menu(teacher, ": Ben")
    press(teacher, "Hand it to the computer")
    expect(ben.locator("#benched")).to_be_visible()
    menu(teacher, ": Computer")
    press(teacher, "Hand it back")
    expect(ben.locator("#benched")).to_be_hidden()

    teacher.goto(classroom.wall)
    teacher.locator(".member", has_text="Ana").click()
    teacher.locator("#name").fill("Anna")
    press(teacher, "Save the name")
    expect(ana.locator(".own-name")).to_have_text("Anna")
    press(teacher, "Mute")
    expect(ana.get_by_text("turned off your messages")).to_be_visible()
    expect(teacher.get_by_role("button", name="Unmute")).to_be_visible()
    look(teacher, "member")
    press(teacher, "Code for a new device")
    look(teacher, "device-code")
    new = classroom.device()
    new.goto("/")
    new.locator("#code").fill(teacher.locator(".join-code").inner_text())
    press(new, "Next")
    expect(new.locator(".war-table")).to_be_visible()
    expect(ana.get_by_role("heading", name="Join a lesson")).to_be_visible()

    teacher.goto(classroom.wall)
    press(teacher, "Stop the games and debrief")
    expect(new.locator("#who-answer")).to_be_visible()
    press(teacher, "Close all tables")
    expect(new.get_by_role("heading", name="Step out of role")).to_be_visible()
    menu(ben, "Ben")
    press(ben, "Not me")
    expect(ben.get_by_role("heading", name="Join a lesson")).to_be_visible()


def test_a_teacher_rehearses_alone_and_looks_round(classroom):
    teacher = phone_in_hand(classroom)
    press(teacher, "Rehearse with computer students")
    with teacher.context.expect_page() as opened:
        teacher.get_by_role("link", name="Open a student’s screen").click()
    settled(opened.value)
    expect(teacher.locator("#students")).to_contain_text("8 of 8 here")
    press(teacher, "Start War Game")
    expect(opened.value.locator(".war-mixes")).to_be_visible()
    expect(teacher.locator("#tables .tag", has_text="Finished")).to_have_count(3)
    look(teacher, "wall-phone-rehearsal")
    teacher.emulate_media(color_scheme="dark")
    pages = [f"{classroom.wall}{page}/" for page in ("settings", "prompts", "sources", "review")]
    pages += ["/sessions/", "/plans/", "/plans/amoc/", "/plans/war_game/edit/", "/search/?q=sample"]
    pages += ["/students/1/transcript/", "/privacy/", "/account/", "/colleagues/", "/no-such-page/"]
    for number, page in enumerate(pages):
        size = (PHONE, TABLET)[number % 2]
        teacher.set_viewport_size({"width": size[0], "height": size[1]})
        teacher.goto(page)
        look(teacher, f"page-{number}")
