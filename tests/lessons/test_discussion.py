"""The projector, the remote and the wall in a debrief, in a real browser."""

import json

from playwright.sync_api import expect

from games.registry import GAMES
from tests.browser import PROJECTOR, TABLET, look
from tests.lessons.steps import press
from tests.lessons.tour import resize

SMALL_PHONE = (360, 640)
#: Texts that are under 1/54 of the slide's width, or cut off. A table's picture is not for reading.
ILLEGIBLE = """(slide) => {
  const found = [], walker = document.createTreeWalker(slide, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const text = walker.currentNode, parent = text.parentElement, range = new Range();
    if (!text.data.trim() || parent.closest(".slide-picture, .visually-hidden")) continue;
    range.selectNode(text);
    const box = range.getBoundingClientRect();
    const size = parseFloat(getComputedStyle(parent).fontSize) * (parent.getCTM?.().d ?? 1);
    if (size < innerWidth / 54) found.push(["small", size, text.data]);
    const frames = ".slide-gallery li, .slide-body, .slide";
    const frame = parent.closest(frames).getBoundingClientRect(), slack = size / 4;
    const over = [frame.top - box.top, box.bottom - frame.bottom, box.right - frame.right];
    if (Math.max(...over, box.bottom - innerHeight) > slack) found.push(["cut off", text.data]);
  }
  return found;
}"""


def stage(classroom, call):
    code = f"from tests.debrief.discussion import staging; staging.{call}"
    result = classroom.server.run("shell", "--no-imports", "-c", code)
    assert result.returncode == 0, result.stderr
    return result.stdout


def open_projector(classroom, **options):
    [(key,)] = classroom.server.query("SELECT projector_key FROM facilitation_session")
    projector = classroom.device(PROJECTOR, **options)
    projector.goto(f"/projector/{key}/")
    return projector


def test_every_slide_reads_from_the_back_row(classroom):
    classroom.teach("amoc")
    teacher = classroom.teacher
    teacher.goto("/sessions/")
    decks = json.loads(stage(classroom, f"play(12, *{list(GAMES)})"))
    english, german = open_projector(classroom), open_projector(classroom, locale="de")
    resize(english, TABLET)
    faults = {}
    for number, keys in enumerate(decks, 1):
        teacher.goto(f"{classroom.wall}discussion/{number}/")
        for at, key in enumerate(keys):
            press(teacher, "Next slide" if at else "Start the discussion")
            for projector in (english, german):
                slide = projector.locator(f".slide[data-slide='{number}/{key}']")
                faults[number, key, projector is german] = slide.evaluate(ILLEGIBLE)
            if key in ("outcomes", "claim", "agreed-1"):
                look(english, f"slide-{key}")
    assert {slide: found for slide, found in faults.items() if found} == {}


def test_a_teacher_queues_answers_on_the_wall_and_leads_the_discussion_from_a_phone(classroom):
    classroom.teach("amoc")
    teacher = classroom.teacher
    stage(classroom, "reflect()")
    projector = open_projector(classroom)
    expect(teacher.locator("#stalled")).to_contain_text("Student 3 (5 min)")
    assert "Thought 0" not in teacher.content()
    look(teacher, "wall-laptop")
    resize(teacher, SMALL_PHONE)
    teacher.locator("#step-5 summary").click()
    press(teacher, "Read the answers")
    for queued in range(1, 4):
        teacher.get_by_role("button", name="Add to the slides").first.click()
        expect(teacher.locator(".queued")).to_have_count(queued)
    stage(classroom, "write()")
    expect(teacher.locator("#arrivals")).to_contain_text("A late thought")
    look(teacher, "wall-phone")
    assert "I felt alone" not in teacher.content()
    expect(projector.locator(".slide")).to_have_count(0)

    teacher.goto(f"{classroom.wall}discussion/")
    look(teacher, "remote-idle")
    teacher.locator("summary", has_text="Slides").click()
    look(teacher, "remote-slides")
    teacher.get_by_role("button", name="Thought 0").click()
    slide = projector.locator(".slide")
    expect(slide).to_contain_text("Thought 0")
    expect(teacher.locator(".slide")).to_contain_text("Thought 0")
    look(teacher, "remote-phone")
    assert teacher.evaluate("document.documentElement.scrollHeight") == SMALL_PHONE[1]
    assert teacher.locator("#remote").evaluate("(box) => box.scrollHeight") == SMALL_PHONE[1]

    stage(classroom, "unshare()")
    expect(teacher.locator("#remote-cue")).to_contain_text("has left the projector")
    teacher.context.set_offline(True)
    press(teacher, "Next slide")
    expect(teacher.get_by_text("No connection.")).to_be_visible()
    look(teacher, "remote-offline")
    teacher.context.set_offline(False)
    expect(teacher.get_by_text("No connection.")).to_be_hidden()

    press(teacher, "Next slide")
    expect(teacher.locator(".slide")).to_contain_text("Thought 3")
    teacher.evaluate("tapGap = 200")
    press(teacher, "Next slide")
    teacher.evaluate("tapGap = 60000")
    press(teacher, "Pause")
    expect(slide).to_have_text("Paused. Please look up.")
    press(teacher, "Resume")
    expect(slide).to_contain_text("Thought 3")

    teacher.locator("#answers > summary").click()
    look(teacher, "remote-answers")
    teacher.get_by_role("button", name="Spotlight").last.click()
    expect(slide).to_contain_text("A late thought")
    resize(teacher, TABLET)
    expect(teacher.locator(".slide")).to_contain_text("A late thought")
    look(teacher, "remote-laptop")
    for page in (teacher, projector):
        page.wait_for_timeout(2500)
    asked = []
    for page in (teacher, projector):
        page.on("request", lambda request: asked.append(request.url))
    teacher.wait_for_timeout(4500)
    assert asked == []
    press(teacher, "End the discussion")
    expect(slide).to_have_count(0)
