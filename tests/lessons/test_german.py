"""German words are longer: its screens must fit a phone too, beside a classmate's English."""

import pytest
from playwright.sync_api import expect

from games.registry import GAMES
from tests.browser import PHONE, look, settled
from tests.lessons.steps import first_answer, press, reflect

#: The controls whose words stick out of them.
CLIPPED = """[...document.querySelectorAll(".button, .chip, .war-card, .prompt")]
  .filter((one) => one.clientWidth && one.scrollWidth > one.clientWidth + 1)
  .map((one) => one.textContent.trim())"""


def fits(page, name):
    look(page, f"german-{name}")
    assert page.evaluate(CLIPPED) == [], name


def mixed_table(classroom, game):
    classroom.teach(game)
    german, english = classroom.join("Jörg", PHONE, locale="de"), classroom.join("Kim")
    classroom.start(game)
    for page, language in ((german, "de"), (english, "en")):
        expect(page.locator("#board .prompt")).to_be_visible()
        expect(page.locator("html")).to_have_attribute("lang", language)
    return german, english


@pytest.mark.parametrize("game", GAMES)
def test_a_table_and_its_help_fit_a_phone(classroom, game):
    german, english = mixed_table(classroom, game)
    expect(english.locator(".feed")).to_contain_text("At the table")
    expect(german.locator(".feed")).to_contain_text("Am Tisch")
    fits(german, game)
    german.locator(".sheet > summary").click()
    expect(german.locator(".sheet a")).to_be_visible()
    fits(german, f"{game}-how")


def test_a_negotiation_and_its_debrief_fit_a_phone(classroom):
    german, english = mixed_table(classroom, "war_game")
    german.locator(".war-mixes button").nth(2).click()
    expect(german.locator(".war-card")).to_have_count(5)
    fits(german, "hand")
    press(classroom.teacher, "Stop the games and debrief")
    first_answer(english, "won", "lost")
    for side in ("green", "blue"):
        german.locator(f"#answer-{side}-neither").check()
    fits(german, "answer")
    press(german, "Weiter")
    german.locator("#answer-by-promises").check()
    fits(german, "grounds")
    german.locator(".who-foot:visible .primary").click()
    expect(english.locator(".who-desk")).to_contain_text("Neither side won or lost.")
    settled(german)
    fits(german, "revealed")
    german.locator(".who-desk .primary:visible").click()
    press(german, "Weiter")
    fits(german, "proposal")
    press(german, "Unterschreiben und vorschlagen")
    press(english, "Accept")
    press(english, "Sign it")
    # Although the teacher has called the debrief, they are left to read what they signed.
    expect(german.locator(".who-statement.final")).to_be_visible()
    fits(german, "signed")
    german.locator("#ended a").click()
    reflect(german, "Schwer zu sagen", lambda page: fits(page, page.url.split("/")[-2]))
