"""Peace Conference in real browsers."""

from playwright.sync_api import expect

from tests.browser import look, settled
from tests.lessons import tour
from tests.lessons.steps import press

PLAYABLE = ".pc-due button:not([aria-disabled])"


def play_both_hands(page):
    expect(page.locator(".pc-due")).to_have_count(2)
    for _ in range(2):
        page.locator(PLAYABLE).first.click()
        settled(page)


def test_two_students_with_two_hands_each_confer_to_the_end(classroom):
    teacher = classroom.teacher
    classroom.teach("peace_conference")
    sam, kim = pages = [classroom.join("Sam Okafor"), classroom.join("Kim")]
    # No grid can fill, and a path of 25 outlasts the first deal.
    classroom.start(
        "peace_conference", length="custom", track=25, pair=99, triple=99, all=99, talk=600
    )
    for number in range(1, 7):
        play_both_hands(sam)
        if number == 3:
            expect(kim.locator(".pc-down")).to_have_count(2)
            tour.look_at_table(kim, "pc")
            tour.look_at_table(sam, "pc-dark", dark=True)
            tour.look_at_help(sam, "pc", "Sid Sackson")
            tour.watch(classroom, "pc")
            expect(teacher.locator(".pc-hand")).to_have_count(0)
            hand = kim.locator(".pc-hand").first.get_attribute("id")[-1]
            tour.act_for(teacher, hand)
            look(teacher, "pc-acting")
            teacher.locator(PLAYABLE).first.click()
            expect(kim.locator(".pc-due")).to_have_count(1)
            kim.locator(PLAYABLE).first.click()
        else:
            expect(sam.locator("#chat")).to_have_count(0)
            play_both_hands(kim)
        expect(sam.locator("#announcer")).to_contain_text(f"What round {number} marked")

    kim.get_by_label("Message to your table").fill("Lowest first?")
    press(kim, "Send")
    expect(sam.locator(".feed")).to_contain_text("Lowest first?")
    tour.look_at_table(sam, "pc-talk")
    for _ in range(100):
        sam.locator(".prompt.mine, #ended").wait_for()
        if sam.locator("#ended").count():
            break
        talking = sam.locator("#pc-ready").count()
        for page in pages:
            press(page, "Ready for the next deal") if talking else play_both_hands(page)
            settled(page)

    expect(kim.locator(".prompt")).to_have_text("The path has reached destruction. Everyone loses.")
    tour.look_at_table(kim, "pc-end")
    tour.look_at_replay(classroom, "pc", 6)
    tour.look_at_slides(classroom, "pc", "Our conferences", "Deal by deal, against random play")
