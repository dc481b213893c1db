"""One device a table, from Start to the transcript, in real browsers."""

from playwright.sync_api import expect

from tests.browser import PHONE, look, settled
from tests.lessons.steps import first_answer, go_on, press, reflect, war_turn


def join(classroom, size, *names):
    page = classroom.device(size)
    page.goto(f"/j/{classroom.code.replace(' ', '')}/")
    for field, name in zip(page.locator("[name=typed]").all(), names, strict=False):
        field.fill(name)
    return page


def take(page, name):
    expect(page.locator("#passing h2")).to_have_text(f"Pass to {name}")
    expect(page.locator("button.war-card, #who-answer")).to_have_count(0)
    press(page, f"I am {name}")
    expect(page.locator("#passing")).to_contain_text(f"Only for {name}")


def on_the_device(page):
    return page.content() + page.evaluate("JSON.stringify({...localStorage})")


def test_a_war_game_lesson_on_one_phone(classroom):
    teacher = classroom.teacher
    teacher.clock.install()
    classroom.teach("war_game")
    settled(teacher)
    expect(teacher.locator("#nobody-came")).to_be_hidden()
    teacher.clock.set_system_time(teacher.evaluate("Date.now()") / 1000 + 121)
    expect(teacher.locator("#nobody-came")).to_be_visible()
    look(teacher, "shared-nobody-came")
    teacher.locator("#nobody-came").get_by_role("button", name="One device a table").click()
    expect(teacher.locator("#room summary")).to_contain_text("One device a table")

    phone, frames = join(classroom, PHONE, "Amira", "Ben"), []
    phone.on(
        "websocket", lambda socket: socket.on("framereceived", lambda text: frames.append(text))
    )
    look(phone, "shared-join")
    press(phone, "Join")
    for name in ("Amira", "Ben"):
        expect(phone.locator("#first-opinion h2")).to_have_text(f"Pass to {name}")
        expect(phone.locator("[name=opinion]:checked")).to_have_count(0)
        phone.locator("#opinion-4").check()
        press(phone, "Next")
    look(phone, "shared-lobby")
    press(teacher, "Start War Game")

    for name in ("Amira", "Ben"):
        take(phone, name)
        war_turn(phone)
    take(phone, "Amira")
    look(phone, "shared-hand")
    war_turn(phone, attack=False)
    look(phone, "shared-cover")
    press(teacher, "Stop the games and debrief")

    expect(phone.locator(".who")).to_be_visible()
    take(phone, "Ben")
    phone.locator("#answer-green-won").check()
    phone.locator("#answer-blue-lost").check()
    press(phone, "Next")
    phone.locator("#answer-words").fill("Half a thought")
    press(phone, "Cover")
    take(phone, "Amira")
    expect(phone.locator("#answer-words")).to_have_value("")
    expect(phone.locator("#who-answer :checked")).to_have_count(0)
    assert "Half a thought" not in on_the_device(phone)
    first_answer(phone, "lost", "lost", "Look at the lake")
    expect(phone.locator("#passing h2")).to_have_text("Pass to Ben")
    phone.reload()
    take(phone, "Ben")
    expect(phone.locator("#answer-words")).to_have_value("Half a thought")
    assert "Look at the lake" not in on_the_device(phone) + "".join(frames)
    first_answer(phone, "won", "lost", "We hold more land")
    expect(phone.locator(".who-desk")).to_contain_text("Look at the lake")
    assert "Look at the lake" in "".join(frames)
    look(phone, "shared-open")
    press(teacher, "Close all tables")

    expect(phone.locator("#turns h1")).to_have_text("Pass to Amira")
    look(phone, "shared-turn")
    press(phone, "I am Amira")
    phone.wait_for_url("**/role/")
    go_on(phone)
    phone.locator(".task textarea").first.fill("Uneasy about the lake")
    look(phone, "shared-reflect")
    press(phone, "Pass the device on")
    expect(phone.locator("#turns h1")).to_have_text("Pass to Ben")
    for _ in range(2):
        phone.go_back()
        expect(phone.locator("#turns h1")).to_have_text("Pass to Ben")
    assert "Uneasy" not in on_the_device(phone)
    press(phone, "I am Ben")
    phone.wait_for_url("**/role/")
    reflect(phone, "Nobody asked the people", until="/turn/")
    expect(phone.locator("#turns h1")).to_have_text("Everyone has had a turn")

    for student, words in ((1, "Uneasy about the lake"), (2, "Nobody asked the people")):
        teacher.goto(f"/students/{student}/")
        teacher.get_by_role("link", name="Transcript and answers").click()
        expect(teacher.locator("main")).to_contain_text(words)
