"""The ready lessons' debriefs on a phone: their length, their reading level and their helps."""

import os
import re
from functools import partial
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests import devices
from tests.browser import look
from tests.lessons.steps import go_on
from tests.readability import grade
from tests.screens import SIZES, measure

#: The most words in all, by ready lesson. The one without play has twice the minutes.
WORDS = {
    "war_game": 600,
    "amoc": 900,
    "peace_conference": 600,
    "conspirators": 600,
    "amoc-reading": 1200,
}
WORDS_A_STEP, TEXT_BOXES, GRADE = 160, 4, 5
PHONE = SIZES["phone"]

#: A quotation, a citation and the name of a work are never simplified.
OUR_WORDS = """() => {
  const theirs = [...document.querySelectorAll("main :is(blockquote, q, cite)")];
  for (const one of theirs) one.hidden = true;
  const text = document.querySelector("main").innerText;
  for (const one of theirs) one.hidden = false;
  return text;
}"""
VOICES = """(() => {
  window.spoken = [];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  const speak = ({ text, voice }) => spoken.push([voice.name, text]);
  Object.defineProperty(window, "speechSynthesis", { value: { getVoices: () => %s, cancel() {}, speak } });
})()"""  # noqa: E501
REMOTE = "{name: 'remote', lang: 'en-GB', localService: false}"
LOCAL = "{name: 'local', lang: 'en-GB', localService: true}"


@pytest.fixture
def debrief_of(browser, server, monkeypatch):
    """Teaches a ready lesson up to its debrief. Returns a student's phone, and where it begins."""
    contexts, faults = [], []

    def teach(lesson):
        if lesson == "war_game":
            # A war with losses has the longest prompts.
            monkeypatch.setattr(devices, "wish", partial(devices.wish, style="always"))
        teacher = devices.Teacher(server)
        wall = teacher.must(f"/plans/{lesson}/teach/")
        code = re.search(r'id="join-code">(.*?)<', wall.text)[1].replace(" ", "")
        students = [devices.Student(server, code, name) for name in ("Ana", "Ben")]
        teacher.must(f"{wall.url.path}round/start/", after=0)
        devices.play_until(students, lambda: devices.all_over(server))
        context = browser.new_context(
            base_url=server.url,
            viewport={"width": PHONE[0], "height": PHONE[1]},
            reduced_motion="reduce",
        )
        cookies = students[0].http.cookies.items()
        context.add_cookies([{"name": name, "value": v, "url": server.url} for name, v in cookies])
        context.on("weberror", lambda error: faults.append(str(error.error)))
        contexts.append(context)
        [(round_id,)] = server.query("SELECT max(id) FROM facilitation_round")
        return context.new_page(), f"/debrief/{round_id}/"

    yield teach
    for context in contexts:
        context.close()
    assert faults == []


def walk(page, name):
    """Passes every step unanswered. Returns the figures of each, and of the page at the end."""
    steps = []
    while True:
        page.wait_for_load_state()
        figures = measure(page, PHONE)
        steps.append(
            {
                "words": len(figures["words"]),
                "boxes": page.locator("textarea").count(),
                "talk": page.locator(".talk-cue").count(),
                "grade": round(grade(page.evaluate(OUR_WORDS)), 1),
                "size": (figures["width"], figures["height"]),
            }
        )
        if folder := os.environ.get("SCREENSHOTS"):
            page.screenshot(path=Path(folder) / f"{name}-{len(steps):02}.png", full_page=True)
        if not page.locator("#next").count():
            print(name, sum(step["words"] for step in steps), *(tuple(s.values()) for s in steps))
            return steps
        go_on(page)


@pytest.mark.parametrize("lesson", WORDS)
def test_a_ready_debrief_is_short_in_both_wordings_and_easy_in_the_plain_one(debrief_of, lesson):
    page, start = debrief_of(lesson)
    page.goto(start)
    first = page.url
    usual = walk(page, f"{lesson}-usual")
    page.goto(first)
    page.locator("#easy-words").click()
    expect(page.locator("#easy-words")).to_have_attribute("aria-pressed", "true")
    plain = walk(page, f"{lesson}-plain")
    for steps in (usual, plain):
        assert sum(step["words"] for step in steps) <= WORDS[lesson]
        assert max(step["words"] for step in steps) <= WORDS_A_STEP
        assert sum(step["boxes"] for step in steps) <= TEXT_BOXES
        assert sum(step["talk"] for step in steps) >= 1
        assert {step["size"][0] for step in steps} == {PHONE[0]}
    assert max(step["grade"] for step in plain) <= GRADE


def test_a_student_taps_is_helped_with_words_and_hears_only_a_local_voice(debrief_of):
    page, start = debrief_of("amoc")
    page.add_init_script(VOICES % f"location.search ? [{REMOTE}] : [{REMOTE}, {LOCAL}]")
    page.goto(f"{start}role/?remote")
    expect(page.locator("#read-aloud")).to_be_hidden()
    page.goto(f"{start}role/")
    page.get_by_role("button", name="tribunal", exact=True).click()
    expect(page.locator("#meaning")).to_contain_text("tribunal: ")
    look(page, "walk-hard-word")
    page.locator("#read-aloud").click()
    spoken = page.evaluate("spoken")
    assert {voice for voice, _ in spoken} == {"local"}
    assert spoken[0][1] == page.locator("#step .lead").inner_text()

    page.goto(f"{start}happened/")
    page.locator("textarea").fill("Hard.")
    page.locator("#easy-words").click()
    page.get_by_role("button", name="I saw that").dblclick()
    expect(page.locator("textarea")).to_have_value("Hard. I saw that ")
    go_on(page)
    page.locator("#next").dispatch_event("click", {"detail": 2})
    expect(page.locator("#reflection")).not_to_have_attribute("aria-busy", "true")
    page.locator(".beat").nth(1).click()
    expect(page.locator(".told:visible")).to_contain_text("Stage 2")
    look(page, "walk-timeline")
    go_on(page)
    page.get_by_label("A bit").check()
    look(page, "walk-scale")
    go_on(page)
    page.goto("/debrief/")
    expect(page.locator(".answer")).to_contain_text(["Hard. I saw that", "Stage 2", "A bit"])


def test_the_estimate_follows_the_editor_before_it_is_saved(classroom):
    teacher = classroom.teacher
    teacher.goto("/plans/war_game/edit/")
    expect(teacher.locator("#estimate .warn")).to_have_count(0)
    for key in ("talk", "goal", "left_out", "people"):
        teacher.locator(f"[name=asked-{key}]").check()
    expect(teacher.locator("#estimate .warn")).to_be_in_viewport()
    look(teacher, "plan-estimate")
    classroom.teach("war_game")
    classroom.join("Ana")
    teacher.goto(f"{classroom.wall}reading-support/")
    look(teacher, "reading-support")
