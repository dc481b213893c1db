"""A Matter of Conscience in real browsers."""

from playwright.sync_api import expect

from tests.browser import look, settled
from tests.devices import hurry
from tests.lessons import tour
from tests.lessons.steps import AMOC_MOVES, choose_part, press, read_role
from tests.screens import holds


def move(page):
    """Do what the hearing asks of this page, if it asks anything."""
    settled(page)
    if not page.locator(".prompt.mine").count():
        return
    page.locator(AMOC_MOVES).first.click()
    settled(page)


def test_a_hearing_runs_from_the_content_note_to_the_next_case(classroom):
    classroom.teach("amoc")
    pages = sam, kim, ali, eva = [classroom.join(name) for name in ("Sam", "Kim", "Ali", "Eva")]
    classroom.start("amoc")
    expect(sam.locator(".amoc-note:visible")).to_contain_text("prison, injury and death")
    expect(sam.locator("#amoc-part-objector")).to_be_hidden()
    expect(sam.locator(".feed li")).to_have_text(["At the table: Ali, Eva, Kim, Sam."])
    tour.look_at_table(sam, "amoc-note")
    for page, part in zip(pages, ("objector", "tribunal", "tribunal", "observer"), strict=True):
        choose_part(page, part)

    stances = sam.locator(".amoc-tray .amoc-choice")
    expect(sam.locator(".amoc-reading:visible")).to_contain_text("You play")
    expect(stances.first).to_be_hidden()
    look(sam, "amoc-role")
    for page in (sam, kim, ali):
        read_role(page)
    sam.reload()
    settled(sam)
    expect(sam.locator(".prompt")).to_have_text("Your turn Take your stance.", use_inner_text=True)
    stances.first.click()
    press(sam, "Write")
    sam.get_by_label("Your opening statement").fill("I will not <b>kill</b>.")
    press(sam, "Tell the tribunal")
    for page in pages:
        expect(page.locator(".amoc-talk")).to_contain_text("I will not <b>kill</b>.")
    expect(eva.locator("#announcer")).to_contain_text("I will not <b>kill</b>.")
    expect(eva.locator(".amoc-tray button")).to_have_count(0)
    [asker] = [page for page in (kim, ali) if page.locator(".amoc-bank").count()]
    press(asker, "Next")
    press(asker, "Another")
    tour.look_at_table(asker, "amoc-question")
    press(asker, "Ask")
    expect(sam.locator(".amoc-talk")).to_contain_text("How can we tell your conscience from fear?")
    tour.look_at_table(sam, "amoc-answer", dark=True)
    tour.look_at_help(kim, "amoc", "Mike Reddy")

    teacher = classroom.teacher
    tour.watch(classroom, "amoc")
    tour.act_for(teacher, "co")
    look(teacher, "amoc-acting")
    press(teacher, "I said it")
    expect(eva.locator(".caption")).to_contain_text("spoke aloud.")

    seen = set()
    for _ in range(400):
        if len(seen) == 3 or eva.locator("#ended").count():
            break
        for page in (sam, kim, ali):
            move(page)
            for name, sign in (
                ("lay", ".amoc-bench .amoc-lay"),
                ("call", "#amoc-call-higher"),
                ("resolution", ".amoc-picks button"),
            ):
                if name not in seen and page.locator(sign).count():
                    seen.add(name)
                    tour.look_at_table(page, f"amoc-{name}")
    hurry(classroom.server, sam, kim, ali)

    expect(eva.locator(".amoc-outcomes [aria-current]")).to_have_count(1)
    tour.look_at_table(eva, "amoc-end")
    holds(sam, "amoc-ended")
    tour.look_at_replay(classroom, "amoc", 6)
    tour.look_at_slides(
        classroom, "amoc", "What became of our objectors", "The game and the record"
    )

    press(sam, "Hear another case, with the roles passed on")
    for page in pages:
        choose_part(page, "observer" if page is eva else "tribunal")
    expect(sam.locator("#amoc-place-mr .amoc-who")).to_have_text("You")
    expect(eva.locator(".amoc-stand .amoc-who")).to_have_text("Computer")
    assert classroom.server.query("SELECT over FROM facilitation_table ORDER BY id") == [(1,), (0,)]
