"""From the start command to the transcript, in real browsers."""

from playwright.sync_api import expect

from tests.browser import PHONE, PROJECTOR, look, settled
from tests.devices import hurry
from tests.lessons.steps import first_answer, go_on, press, reflect, war_turn


def propose(page, opener, green, words):
    press(page, opener)
    page.locator(f"[data-pane=verdict]:visible [name=green][value={green}]").check()
    press(page, "Next")
    page.locator("[data-pane=grounds]:visible textarea").fill(words)
    press(page, "Next")
    page.locator("[name='turns[]']").first.check()
    press(page, "Sign and propose")
    settled(page)


def test_a_whole_war_game_lesson(classroom):
    teacher = classroom.teacher
    look(teacher, "home")
    classroom.teach("war_game")
    look(teacher, "wall-empty")
    projector = classroom.device(PROJECTOR)
    projector.goto(teacher.get_by_role("link", name="Show on the projector").get_attribute("href"))
    expect(projector.locator("#join-code")).to_have_text(classroom.code)
    expect(projector.locator(".qr svg")).to_be_visible()

    sam, namesake = classroom.join("Sam"), classroom.device(PHONE)
    namesake.goto(f"/j/{classroom.code.replace(' ', '')}/")
    namesake.locator("#name").fill("Sam")
    namesake.locator("#name").press("Enter")
    namesake.get_by_role("button", name="No, ").click()
    pages = [sam, namesake, classroom.join("ليلى")]
    for page in pages:
        page.locator("#opinion-4").check()
        expect(page.get_by_text("You will be asked again")).to_be_visible()
    pages[0].reload()
    expect(pages[0].locator("#opinion-4")).to_be_checked()
    expect(teacher.locator(".member")).to_have_text(["Sam", "Sam (2)", "ليلى"])
    expect(projector.get_by_text("3 students are here")).to_be_visible()
    look(pages[1], "lobby-phone")
    look(teacher, "wall-lobby")
    look(projector, "projector-join")

    press(teacher, "Start War Game")
    for page in pages:
        expect(page.locator(".war-mixes")).to_be_visible()
    look(pages[0], "war-opening")
    team = [page for page in pages if page.locator(".war-table[data-seat=green]").count()]
    [blue] = [page for page in pages if page not in team]
    green, mate = team
    blue.locator("#drawer > summary").click()
    blue.locator("#chat-text").fill("Shall we <b>not</b> fight?")
    press(blue, "Send")
    blue.locator("#drawer > summary").click()
    expect(mate.locator(".feed")).to_contain_text("Shall we <b>not</b> fight?")

    for turn in range(5):
        war_turn(green)
        war_turn(blue, attack=turn < 4)
    look(pages[0], "war-tablet")
    look(pages[1], "war-phone")
    expect(teacher.locator("#tables")).to_contain_text("Turn")
    look(teacher, "wall-playing")
    look(projector, "projector-playing")
    hurry(classroom.server, green, blue)

    expect(pages[0].locator("#who-answer")).to_be_visible()
    look(pages[0], "who-answer")
    first_answer(green, "won", "lost", "We hold more land")
    expect(mate.get_by_text("Sealed", exact=True)).to_be_visible()
    expect(blue.locator(".feed")).to_contain_text("Green has answered")
    assert "We hold more land" not in blue.content()
    first_answer(blue, "lost", "lost", "Look at the lake")
    expect(blue.locator(".who-desk")).to_contain_text("We hold more land")
    look(pages[0], "who-revealed")
    propose(green, "Propose a verdict", "won", "Flags count")
    propose(blue, "Counter", "lost", "Nobody came home")
    look(pages[1], "who-bargain-phone")
    press(mate, "Accept")
    press(mate, "Sign it")
    for page in pages:
        expect(page.locator(".who-statement.final")).to_contain_text("Nobody came home")
    look(pages[0], "who-signed")

    blue.get_by_role("link", name="Go on to the debrief").click()
    look(blue, "reflect-role")
    go_on(blue)
    blue.locator(".task textarea").first.fill("Uneasy about the lake")
    blue.reload()
    expect(blue.locator(".task textarea").first).to_have_value("Uneasy about the lake")
    go_on(blue)
    blue.get_by_label("My teacher may show this to the class").first.check()
    reflect(
        blue, "Winning was our idea", lambda page: look(page, f"reflect-{page.url.split('/')[-2]}")
    )
    look(blue, "my-debrief")
    press(teacher, "Go on to the debrief")
    for page in team:
        reflect(page, "Nobody asked the people")
    expect(teacher.locator("#reflection-progress")).to_contain_text("Finished: 3")
    look(teacher, "wall-debrief")

    teacher.get_by_role("link", name="Class discussion").first.click()
    press(teacher, "Start the discussion")
    expect(projector.locator(".slide")).to_contain_text("From the emptiest lake")
    assert "Sam" not in projector.content()
    look(projector, "slide-tables")
    look(teacher, "remote")
    teacher.locator("#answers > summary").click()
    teacher.locator(".pile").first.evaluate("(pile) => { pile.open = true; }")
    press(teacher, "Spotlight")
    expect(projector.locator(".slide")).to_contain_text("Winning was our idea")
    look(projector, "slide-spotlight")
    press(teacher, "Next slide")
    expect(projector.locator(".slide-aside")).to_contain_text("3 Moved towards disagreeing")
    look(projector, "slide-opinion")

    classroom.server.restart()
    teacher.goto(f"{classroom.wall}review/")
    look(teacher, "review")
    teacher.get_by_role("link", name="Table 1").click()
    story = teacher.locator("#story").text_content()
    told = [
        "At the table",
        "<b>not</b> fight",
        "attack",
        "We hold more land",
        "Flags count",
        "Nobody came home",
        "Signed by both",
    ]
    places = [story.index(words) for words in told]
    assert places == sorted(places)
    teacher.locator(".passage", has_text="Flags count").get_by_label("Highlight").click()
    expect(teacher.locator(".highlighted")).to_contain_text("Flags count")
    look(teacher, "transcript")
    teacher.get_by_role("link", name="Step through the replay").click()
    for _ in range(5):
        before = teacher.url
        press(teacher, "Next")
        teacher.wait_for_url(lambda url, before=before: url != before)
    expect(teacher.locator(".war-hand")).to_have_count(2)
    expect(teacher.locator(".feed")).to_contain_text("<b>not</b> fight")
    look(teacher, "replay")


def test_a_round_that_starts_during_a_negotiation_reaches_its_students(classroom):
    classroom.teach("war_game")
    pages = [classroom.join(name) for name in ("Ada", "Ben")]
    press(classroom.teacher, "Start War Game")
    press(classroom.teacher, "Stop the games and debrief")
    for page in pages:
        expect(page.locator("#who-answer")).to_be_visible()
    classroom.start("peace_conference")
    for page in pages:
        # On the way, the closed table sends them to its debrief.
        page.wait_for_timeout(2000)
        expect(page.locator(".pc-board")).to_be_visible()
