"""Following a game's guided practice and its slides in a browser."""

import json
import os
from pathlib import Path

from playwright.sync_api import expect

from tests.browser import PROJECTOR, TABLET, settled

#: The words of a slide that lie outside its frame, and the size of the page.
MEASURE_SLIDE = """() => {
  const frame = document.querySelector(".rule-frame").getBoundingClientRect();
  const texts = document.createTreeWalker(document.querySelector(".rule-picture"), 4);
  const cut = [];
  for (let text; (text = texts.nextNode()); ) {
    if (!text.data.trim() || text.parentElement.closest(".visually-hidden, svg")) continue;
    const range = new Range();
    range.selectNode(text);
    const box = range.getBoundingClientRect();
    const beside = box.left < frame.left - 1 || box.right > frame.right + 1;
    if (box.width && (beside || box.top < frame.top - 4 || box.bottom > frame.bottom + 4)) {
      cut.push(text.data);
    }
  }
  const { scrollWidth, scrollHeight } = document.documentElement;
  return { cut, page: [scrollWidth, scrollHeight] };
}"""


def follow(page, each=lambda name: None, until=None):
    """Tap wherever the ring is, up to the last beat or beat `until`. `each` sees every cue."""
    table, ring = page.locator("#practice-table"), page.locator(".pointer")
    while True:
        page.locator("#practice-table:not(.practice-play)").wait_for()
        beat = int(table.get_attribute("data-beat"))
        orders = json.loads(table.get_attribute("data-orders"))
        if beat == until:
            return
        for index, cue in enumerate(orders["cues"]):
            expect(page.locator(".instruction")).to_have_text(cue["say"])
            if cue["place"]:
                expect(ring, f"Nothing is at {cue['place']}").to_be_visible()
            each(f"{beat:02}-{index}")
            if page.locator("#practice-done").count():
                return
            if orders["kind"] == "look":
                page.locator("#practice-next").click()
            else:
                ring.click(force=True)
        expect(table).not_to_have_attribute("data-beat", str(beat))


def see_slides(classroom, game):
    """Step through the slides from the wall. Each fits the projector and shows the join code."""
    teacher = classroom.teacher
    projector = classroom.device(PROJECTOR)
    projector.goto(teacher.locator("a[href^='/projector/']").first.get_attribute("href"))
    settled(projector)
    teacher.get_by_role("button", name="Project “How to play”").click()
    for page in range(1, len(game.slides) + 1):
        if page > 1:
            expect(teacher.locator(f"#rule-{page - 1}")).to_be_visible()
            teacher.keyboard.press("ArrowRight")
        expect(projector.locator(f"#rule-{page} > h2")).to_have_text(game.slides[page - 1].words)
        expect(projector.locator(".late .code")).to_have_text(classroom.code)
        for size in (TABLET, PROJECTOR):
            projector.set_viewport_size({"width": size[0], "height": size[1]})
            projector.evaluate("new Promise(requestAnimationFrame)")
            if folder := os.environ.get("SCREENSHOTS"):
                path = Path(folder) / f"slide-{game.id}-{size[0]}-{page}.png"
                projector.screenshot(path=path, caret="initial")
            assert projector.evaluate(MEASURE_SLIDE) == {"cut": [], "page": list(size)}, page
    return projector
