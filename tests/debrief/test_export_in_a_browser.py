import json

from playwright.sync_api import expect

from tests.browser import PHONE, look

LESSON = """
from tests.lesson import enrol, start
from facilitation.tables import play
session = Session.objects.get()
students = enrol(session, "Will Hall", "Zoë Müller")
[table] = start(session, "war_game", students)
for text in ("ask will", "Will you stop?", "Well done, Will", "Zoey is Zoe Mueller from Bremen"):
    play.chat(students[0], table.pk, text)
"""


def test_a_teacher_decides_on_a_doubtful_name_and_downloads(classroom):
    classroom.teach("war_game")
    assert classroom.server.run("shell", "-c", LESSON).returncode == 0
    page = classroom.teacher
    page.goto(f"{classroom.wall}review/")
    look(page, "export-panel")
    page.get_by_role("link", name="Replace the students’ names with numbers").click()
    page.get_by_label("ask will").check()
    page.get_by_label("Well done, Will").uncheck()
    look(page, "export-names")
    page.reload()
    page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    look(page, "export-names-phone")
    held = []
    page.route("**/export/", lambda route: held.append(route))
    page.get_by_role("button", name="JSON").dblclick()
    expect(page.get_by_text("Preparing the file.")).to_be_visible()
    look(page, "export-preparing")
    with page.expect_download() as download:
        [route] = held
        route.continue_()
    expect(page.get_by_text("Preparing the file.")).to_have_count(0)
    assert download.value.suggested_filename.endswith(".json")
    [table] = json.loads(download.value.path().read_bytes())["tables"]
    said = [line["words"] for line in table["lines"] if line["words"]]
    assert said[:3] == [
        f"ask [{table['lines'][1]['speaker']}]",
        "Will you stop?",
        "Well done, Will",
    ]

    page.goto("/tables/1/transcript/")
    sent = []
    page.on("request", lambda request: sent.append(request.url))
    marker = page.locator(".marker").first
    marker.dblclick()
    expect(marker).to_have_attribute("aria-pressed", "true")
    assert [url.split("/")[-2] for url in sent if "highlight" in url] == ["highlight"]
    look(page, "transcript-phone")
