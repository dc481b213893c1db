"""“Who won?”, in every phase and at every size."""

import pytest
from playwright.sync_api import expect

from tests.browser import look, settled
from tests.lessons import tour
from tests.lessons.steps import first_answer, press, war_turn
from tests.lessons.test_war_screen import two_sides
from tests.screens import holds, holds_enlarged

LONG = "We counted everybody in the lake, and nobody came home again. " * 7
AS_AFTER_THE_LONGEST_GAME = """(turns) => {
  while (turns.children.length < 40) turns.append(turns.lastElementChild.cloneNode(true));
}"""


def test_every_phase_fits_and_a_counter_proposal_is_seen_by_whoever_is_writing(classroom):
    green, blue = two_sides(classroom)
    for _ in range(3):
        war_turn(green)
        war_turn(blue)
    press(classroom.teacher, "Stop the games and debrief")
    expect(green.locator("#who-answer")).to_be_visible()
    holds(green, "who-verdict")
    holds_enlarged(green, "who-verdict")
    press(green, "Next")
    expect(green.locator("#toast.at-spot")).to_have_text("Choose one of these first.")
    for side in ("green", "blue"):
        green.locator(f"#answer-{side}-neither").check()
    press(green, "Anyone else?")
    green.locator("#answer-people-lost").check()
    holds(green, "who-others")
    press(green, "Next")
    expect(green.locator(".prompt")).to_contain_text("What do you judge by?")
    green.locator("#answer-by-promises").check()
    green.locator("#answer-words").fill("Nobody asked the people")
    holds(green, "who-grounds")
    press(green, "Seal my answer")
    holds(green, "who-sealed")
    first_answer(blue, "lost", "won", LONG)
    holds(blue, "who-revealed")
    look(blue, "who-revealed")
    green.get_by_label("Read all of it").last.click()
    expect(green.locator("#who-in-full").get_by_text(LONG.strip())).to_be_in_viewport()
    look(green, "who-facts")
    press(green, "Close")

    press(green, "Note what we said")
    holds(green, "who-note")
    press(green, "Back")
    press(green, "Propose a verdict")
    holds(green, "who-proposing")
    for _ in range(2):
        press(green, "Next")
    green.locator("[name='turns[]']").first.check()
    expect(green.locator(".who-told")).to_contain_text("Green ")
    look(green, "who-evidence")
    green.locator(".who-turns").evaluate(AS_AFTER_THE_LONGEST_GAME)
    holds(green, "who-evidence")
    press(green, "Sign and propose")
    holds(green, "who-proposed")
    press(green, "Change my proposal")
    press(blue, "Counter")
    press(blue, "Next")
    blue.locator("[data-pane=grounds] textarea").fill(LONG)
    press(blue, "Next")
    press(blue, "Sign and propose")
    expect(green.locator(".caption")).to_have_text("Proposal 2 from Blue")
    expect(green.locator(".prompt.mine")).to_contain_text("A proposal for you.")
    expect(green.locator("[data-pane=verdict]")).to_be_visible()
    press(green, "Back")
    holds(green, "who-offered")
    holds_enlarged(green, "who-offered")

    press(green, "We cannot agree")
    holds(green, "who-last-word")
    green.locator("#last-words").fill(LONG)
    press(green, "Put it on the record")
    holds(green, "who-last-word-given")
    expect(blue.locator(".caption")).to_have_text("Last word from Green")
    holds(blue, "who-last-word-heard")
    tour.watch(classroom, "who")
    press(green, "Accept")
    holds(green, "who-signing")
    press(green, "Sign it")
    holds(green, "who-signed")
    look(green, "who-signed")
    tour.look_at_replay(classroom, "who", 2)


@pytest.mark.animated
def test_a_disagreement_fits_in_german(classroom):
    green, blue = pages = two_sides(classroom, locale="de")
    press(classroom.teacher, "Stop the games and debrief")
    for page in pages:
        for side in ("green", "blue"):
            page.locator(f"#answer-{side}-neither").check()
    holds(green, "who-de-verdict", words=None)
    for page in pages:
        press(page, "Weiter")
        page.locator("#answer-by-promises").check()
    holds(green, "who-de-grounds", words=None)
    for page in pages:
        page.locator(".who-foot:visible .primary").click()
    green.locator(".who-choices [data-go=verdict]").click()
    holds(green, "who-de-proposing", words=None)
    for _ in range(2):
        green.locator(".who-foot:visible .primary").click()
    expect(blue.locator(".who-proposal")).to_be_visible()
    holds(blue, "who-de-offered", words=None)
    for page in pages:
        settled(page)
        page.locator("[data-go=last-word]").click()
        page.locator("#last-words").fill(LONG)
        page.locator(".who-foot:visible .primary").click()
    expect(green.locator(".who-statement.final .who-card")).to_have_count(2)
    holds(green, "who-de-disagreed", words=None)
