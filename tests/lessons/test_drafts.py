"""What was typed outlasts a reload, Back, bad Wi-Fi, signing in again and a teammate's move."""

from playwright.sync_api import expect

from tests.browser import PHONE, TABLET, look, settled
from tests.lessons.steps import choose_part, first_answer, press, read_role
from tests.server import PASSWORD

RESTORED = "Here is what you typed earlier."
SHELF = "/games/war_game/scenarios/"


def test_a_teacher_s_editors_keep_their_drafts_and_save_once(classroom):
    page, query = classroom.teacher, classroom.server.query
    page.goto(f"{SHELF}new/")
    name, added = page.locator("#name"), page.locator("#territories-8-name")
    name.fill("Isles")
    press(page, "Add a territory")
    added.fill("Far Isle")
    page.reload()
    expect(added).to_have_value("Far Isle")
    page.get_by_role("link", name="Sessions").click()
    page.wait_for_url("**/sessions/")
    page.go_back()
    expect(name).to_have_value("Isles")
    expect(added).to_have_value("Far Isle")
    page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    page.evaluate("scrollTo(0, 0)")
    look(page, "draft-restored-phone")
    page.set_viewport_size({"width": TABLET[0], "height": TABLET[1]})

    page.context.clear_cookies(name="sessionid")
    press(page, "Save")
    page.locator("[name=username]").fill("Teacher")
    page.locator("[name=password]").fill(PASSWORD)
    press(page, "Sign in")
    expect(added).to_have_value("Far Isle")
    press(page, "Save")
    expect(page.get_by_text("“Isles” is saved.")).to_be_visible()
    page.go_back()
    expect(name).to_have_value("")

    page.goto("/plans/war_game/edit/")
    title, timings = page.get_by_label("Title", exact=True), page.get_by_label("Timings")
    title.fill("Mine")
    timings.fill("Talk")
    page.locator("[name=done]").first.click()
    expect(timings).to_be_focused()
    page.reload()
    expect(title).to_have_value("Mine")
    page.evaluate("scrollTo(0, 0)")
    look(page, "draft-restored-plan")
    timings.fill("45 Talk")

    def lose_the_answer(route):
        sent, direct = route.request, classroom.server.url
        if 'name="estimate"' in sent.post_data:
            route.continue_()
            return
        headers = sent.all_headers() | {"origin": direct}
        route.fetch(url=sent.url.replace(classroom.url, direct), headers=headers)
        route.abort()

    page.route("**/edit/", lose_the_answer)
    title.press("Enter")
    expect(page.locator("#toast")).to_contain_text("cannot be reached")
    assert query("SELECT count(*) FROM debrief_ownplan") == [(1,)]
    page.unroute("**/edit/")
    title.press("Enter")
    expect(page.get_by_role("heading", name="Mine")).to_be_visible()
    assert query("SELECT count(*) FROM debrief_ownplan") == [(1,)]

    page.get_by_role("link", name="Edit").click()
    title.fill("Second thoughts")
    page.reload()
    press(page, "Discard it")
    expect(title).to_have_value("Mine")
    expect(page.get_by_text(RESTORED)).to_have_count(0)

    title.fill("For my eyes")
    assert "For my eyes" in page.evaluate("JSON.stringify(sessionStorage)")
    page.get_by_text("More", exact=True).click()
    press(page, "Sign out")
    page.locator("[name=username]").fill("Teacher")
    assert page.evaluate("sessionStorage.length") == 0

    page.locator("[name=password]").fill("not the password")
    press(page, "Sign in")
    page.get_by_role("link", name="Join a lesson").click()
    page.locator("#code").wait_for()
    page.go_back()
    expect(page.get_by_role("heading", name="Sign in")).to_be_visible()


def test_a_teammate_s_send_leaves_the_other_s_words_in_sight_and_in_their_field(classroom):
    classroom.teach("amoc")
    sam, kim = classroom.join("Sam", PHONE), classroom.join("Kim")
    classroom.start("amoc")
    for page, part in ((sam, "objector"), (kim, "tribunal")):
        choose_part(page, part)
    read_role(sam)
    sam.locator(".amoc-tray .amoc-choice").first.click()
    press(sam, "Write")
    sam.get_by_label("Your opening statement").fill("I will not <b>kill</b>, because")
    teammate = sam.context.new_page()
    teammate.goto(sam.url)
    read_role(teammate)
    press(teammate, "Write")
    teammate.get_by_label("Your opening statement").fill("I refuse.")
    press(teammate, "Tell the tribunal")
    expect(sam.locator("#unsent")).to_contain_text("I will not <b>kill</b>, because")
    settled(teammate)
    expect(teammate.locator("#unsent")).to_be_hidden()
    look(sam, "draft-unsent-phone")
    read_role(kim)
    for button in ("Next", "My own", "I asked aloud"):
        press(kim, button)
    expect(sam.get_by_label("Your answer")).to_be_visible()
    expect(sam.get_by_label("Your answer")).to_have_value("I will not <b>kill</b>, because")
    expect(sam.locator("#unsent")).to_be_hidden()


def test_a_proposal_in_the_making_outlasts_a_teammate_s(classroom):
    classroom.teach("war_game")
    ana, ben = classroom.join("Ana"), classroom.join("Ben")
    classroom.start("war_game")
    expect(ana.locator(".war-table")).to_be_visible()
    press(classroom.teacher, "Stop the games and debrief")
    first_answer(ana, "won", "lost")
    first_answer(ben, "lost", "won")
    teammate = ana.context.new_page()
    teammate.goto(ana.url)
    for page, words in ((ana, "Mine, half wri"), (teammate, "Theirs")):
        press(page, "Propose a verdict")
        press(page, "Next")
        page.locator("#offer-0-words").fill(words)
    press(teammate, "Sign and propose")
    expect(ben.locator(".who-proposal")).to_contain_text("Theirs")
    expect(ana.locator("#offer-1-words")).to_have_value("Mine, half wri")
    expect(teammate.locator("#offer-1-words")).to_have_value("Theirs")
