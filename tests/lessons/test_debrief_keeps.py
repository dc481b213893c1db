"""In real browsers, nothing that happens round a debrief undoes what somebody chose or typed."""

from playwright.sync_api import expect

from tests.browser import PHONE, look
from tests.lessons.steps import choose_part, first_answer, go_on, press


def start_over(classroom, game):
    """Start a round while a table is still busy."""
    classroom.teacher.goto(f"{classroom.wall}round/?game={game}")
    classroom.teacher.locator("[name=start]").first.click()
    classroom.teacher.locator("#end-games").click()
    classroom.teacher.wait_for_url(classroom.wall)


def test_a_student_is_offered_the_next_game_and_their_choices_last(classroom):
    classroom.teach("amoc")
    ana, ben = classroom.join("Ana", PHONE), classroom.join("Ben")
    classroom.start("amoc", hearing=False)
    for page in (ana, ben):
        choose_part(page, "observer")
    ana.get_by_role("link", name="Go on to the debrief").click()
    go_on(ana)
    go_on(ana)
    happened, words = ana.url, ana.locator(".task textarea").first
    share = ana.get_by_label("My teacher may show this to the class").first
    words.fill("I was just")
    ben.get_by_role("button", name="Hear another case").click()
    expect(ana.get_by_role("link", name="Go to the game")).to_be_visible()
    look(ana, "debrief-offer")
    share.check()
    expect(ana.get_by_text("Saved.")).to_be_visible()

    ana.goto("/debrief/")
    press(ana, "Stop sharing this")
    expect(ana.get_by_text("Stop sharing this")).to_have_count(0)
    ana.go_back()
    expect(words).to_have_value("I was just")
    expect(share).not_to_be_checked()
    go_on(ana)

    ana.goto(happened.replace("happened", "next/opinion"))
    ana.locator("#opinion-2").check()
    expect(ana.get_by_text("Saved.")).to_be_visible()
    ana.get_by_role("link", name="Back", exact=True).click()
    words.fill("In mid-sentence")
    start_over(classroom, "peace_conference")
    expect(ben.locator(".pc-board")).to_be_visible()
    expect(ana.get_by_text("Saved.")).to_be_visible()
    ana.get_by_role("link", name="Go to the game").click()
    expect(ana.locator(".pc-board")).to_be_visible()
    ana.goto("/debrief/")
    expect(ana.locator("main")).to_contain_text("In mid-sentence")
    expect(ana.locator("main")).to_contain_text("After the lesson: Disagree")
    expect(ana.get_by_text("Stop sharing this")).to_have_count(0)
    look(ana, "my-debrief-two-games")


def test_a_second_who_won_starts_at_its_first_step_and_a_teammate_closes_no_pane(classroom):
    classroom.teach("war_game")
    ana, ben = classroom.join("Ana", PHONE), classroom.join("Ben")
    for again in (False, True):
        start_over(classroom, "war_game") if again else classroom.start("war_game")
        expect(ana.locator(".war-table")).to_be_visible()
        press(classroom.teacher, "Stop the games and debrief")
        expect(ana.locator("#answer-green-won")).to_be_visible()
        first_answer(ana, "won", "lost")
        expect(ben.locator(".feed")).to_contain_text("has answered")
        # The page must be the same one, so it does not follow the closed table to its debrief.
        ana.evaluate("document.body.toggleAttribute('data-writing', true)")
    first_answer(ben, "lost", "lost")
    mate = ana.context.new_page()
    mate.goto("/play/")
    for page, words in ((ana, "Half a thought"), (mate, "We shouted")):
        press(page, "Note what we said")
        page.locator("#note-words").fill(words)
    press(mate, "Add the note")
    expect(mate.locator("#note-words")).to_be_hidden()
    expect(ana.locator("#who-bargain-2 #note-words")).to_be_visible()
    expect(ana.locator("#note-words")).to_have_value("Half a thought")


def test_the_prompt_editor_keeps_edits_and_asks_before_it_drops_them(classroom):
    teacher = classroom.teacher
    classroom.teach("war_game")
    teacher.goto(f"{classroom.wall}prompts/")
    feeling, added = teacher.locator("#text-feeling"), teacher.locator("[name=new-feel]")
    ready = feeling.input_value()
    feeling.fill("How was it?")
    teacher.reload()
    expect(feeling).to_have_value("How was it?")
    added.fill("And now?")
    teacher.goto(classroom.wall)
    teacher.go_back()
    expect(added).to_have_value("And now?")
    teacher.locator("[value=down-feeling]").dblclick()
    expect(teacher.locator("textarea").nth(0)).not_to_have_value("How was it?")
    expect(added).to_have_value("")
    expect(teacher.locator("textarea", has_text="And now?")).to_have_count(1)
    look(teacher, "prompt-editor")
    with teacher.expect_event("dialog"):
        press(teacher, "Back to the ready prompts")
    expect(feeling).to_have_value(ready)
