"""A student who reads none of our languages, and one who reads another than the class."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser import PHONE, look, settled
from tests.lessons.steps import go_on, press, war_turn

TRANSLATE = Path(__file__).with_name("translator.js").read_text(encoding="utf-8")
TEXTS = """() => {
  const walker = document.createTreeWalker(document.getElementById("live"), NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode.data.trim());
  return texts.filter(Boolean);
}"""


@pytest.mark.parametrize("wraps", [True, False], ids=["chrome", "safari"])
def test_an_update_leaves_a_browsers_translation_and_the_names_alone(classroom, wraps):
    classroom.teach("war_game")
    rose, will = classroom.join("Rose", PHONE), classroom.join("Hope")
    classroom.start("war_game")
    expect(rose.locator(".feed")).to_contain_text("At the table")
    rose.evaluate(TRANSLATE, wraps)
    assert not re.search("ROSE|HOPE", rose.locator("#live").text_content())
    before = rose.evaluate(TEXTS)

    will.locator("#talk [name=text]").fill("Shall we talk?")
    will.locator("#talk [name=text]").press("Enter")
    expect(rose.locator(".feed")).to_contain_text("Shall we talk?")
    after = rose.evaluate(TEXTS)
    assert [text for text in before if text not in after and "AT THE" not in text] == []
    assert "AT THE TABLE:" in rose.locator(".feed").text_content()

    # The game can still be played, and what has changed is shown.
    prompt = rose.locator("#board .prompt").text_content()
    assert war_turn(rose)
    assert rose.locator("#board .prompt").text_content().upper() != prompt.upper()
    assert "CALL TEACHER" in rose.locator("#help").text_content()


def test_one_tap_shows_the_words_in_the_classes_language_and_loses_nothing(classroom):
    classroom.teach("conspirators")
    jo, kim = classroom.join("Jo", PHONE, locale="de"), classroom.join("Kim")
    jo.locator("#class-language").click()
    expect(jo.locator("#beside")).to_contain_text("If the rules are the same for everyone")
    expect(kim.locator("[data-opinion]")).to_be_visible()
    expect(kim.locator("#class-language")).to_have_count(0)
    classroom.start("conspirators")
    expect(jo.locator("#board")).to_be_visible()
    settled(jo)
    press(classroom.teacher, "Stop the games and debrief")
    jo.wait_for_url("**/debrief/*/*/")
    while not jo.locator(".task textarea").count():
        go_on(jo)
    jo.locator(".task textarea").first.fill("Geheim")
    with jo.expect_request("**/beside/*") as asked:
        jo.locator("#class-language").click()
    assert "Geheim" not in asked.value.url
    expect(jo.locator("#beside [lang=en] .lead").first).to_be_visible()
    look(jo, "class-language")
    press(jo, "Schließen")
    expect(jo.locator(".task textarea").first).to_have_value("Geheim")
