"""A Matter of Conscience in real browsers."""

from playwright.sync_api import expect

from tests.browser import look, settled
from tests.lessons import tour
from tests.lessons.steps import AMOC_MOVES, press


def choose(page, part):
    page.locator(f"#amoc-part-{part}").click()
    settled(page)


def move(page):
    """Do what the hearing asks of this page, if it asks anything."""
    settled(page)
    if not page.locator(".prompt.mine").count():
        return
    if page.locator(".amoc-guess").count():
        page.locator("#amoc-rank-7").check()
        page.locator("#amoc-suit-H").check()
    page.locator(AMOC_MOVES).first.click()
    settled(page)


def test_a_hearing_runs_from_the_content_note_to_the_next_case(classroom):
    classroom.teach("amoc")
    pages = sam, kim, ali, eva = [classroom.join(name) for name in ("Sam", "Kim", "Ali", "Eva")]
    classroom.start("amoc")
    expect(sam.locator(".amoc-note")).to_contain_text("Nobody has to be the objector.")
    expect(sam.locator(".feed li")).to_have_text(["At the table: Ali, Eva, Kim, Sam."])
    tour.look_at_table(sam, "amoc-note")
    for page, part in zip(pages, ("objector", "tribunal", "tribunal", "observer"), strict=True):
        choose(page, part)

    expect(sam.locator(".prompt")).to_contain_text("take your stance")
    tour.look_at_table(sam, "amoc-stance")
    sam.locator(".amoc-choice").first.click()
    sam.get_by_label("Your opening statement").fill("I will not <b>kill</b>.")
    press(sam, "Tell the tribunal")
    for page in pages:
        expect(page.locator(".amoc-talk")).to_contain_text("I will not <b>kill</b>.")
    expect(eva.locator("#announcer")).to_contain_text("I will not <b>kill</b>.")
    expect(eva.locator(".amoc-desk button")).to_have_count(0)
    [asker] = [page for page in (kim, ali) if page.locator(".amoc-bank").count()]
    tour.look_at_table(asker, "amoc-question")
    asker.get_by_label("Or your own question").fill("Who feeds your mother?")
    press(asker, "Ask")
    expect(sam.locator(".amoc-talk")).to_contain_text("Who feeds your mother?")
    tour.look_at_table(sam, "amoc-answer", dark=True)
    tour.look_at_help(kim, "amoc", "Mike Reddy")

    teacher = classroom.teacher
    tour.watch(classroom, "amoc")
    tour.act_for(teacher, "co")
    look(teacher, "amoc-acting")
    press(teacher, "I said it aloud")
    expect(eva.locator(".amoc-talk")).to_contain_text("Spoken aloud at the table.")

    seen = set()
    for _ in range(300):
        if eva.locator("#ended").count():
            break
        for page in (sam, kim, ali):
            move(page)
            for name, sign in (
                ("lay", ".amoc-bench .amoc-lay"),
                ("call", "#amoc-call-higher"),
                ("resolution", ".amoc-ending button"),
            ):
                if name not in seen and page.locator(sign).count():
                    seen.add(name)
                    tour.look_at_table(page, f"amoc-{name}")

    expect(eva.locator(".amoc-outcomes [aria-current]")).to_have_count(1)
    tour.look_at_table(eva, "amoc-end")
    tour.look_at_replay(classroom, "amoc", 6)
    tour.look_at_slides(
        classroom, "amoc", "What became of our objectors", "The game and the record"
    )

    press(sam, "Hear another case, with the roles passed on")
    for page in pages:
        choose(page, "observer" if page is eva else "tribunal")
    expect(sam.locator("#amoc-place-mr .amoc-who")).to_have_text("You")
    expect(eva.locator(".amoc-stand .amoc-who")).to_have_text("Computer")
    assert classroom.server.query("SELECT over FROM facilitation_table ORDER BY id") == [(1,), (0,)]
