"""Peace Conference's table, in every phase and at every size."""

import pytest
from playwright.sync_api import expect

from tests.browser import look, settled
from tests.lessons import tour
from tests.lessons.steps import press
from tests.screens import SIZES, holds, holds_enlarged

PLAYABLE = ".pc-due button:not([aria-disabled])"


def put_down(page):
    page.locator(PLAYABLE).first.dblclick()
    settled(page)


def play_both_hands(page):
    expect(page.locator(".pc-due")).to_have_count(2)
    put_down(page)
    expect(page.locator(".pc-due")).to_have_count(1)
    put_down(page)


def test_two_students_with_two_hands_each_play_a_deal_and_talk(classroom):
    teacher = classroom.teacher
    classroom.teach("peace_conference")
    sam = classroom.join("Samira Okafor", SIZES["phone"])
    kim = classroom.join("Kim", SIZES["phone"], locale="de")
    # No grid can fill, and a path of 25 outlasts the first deal.
    classroom.start(
        "peace_conference", length="custom", track=25, pair=99, triple=99, all=99, talk=600
    )
    expect(sam.locator(".first-hint")).to_be_visible()
    holds(sam, "pc-first")
    holds(kim, "pc-de-first", words=None)
    card = sam.locator(PLAYABLE).first
    card.click()
    expect(sam.locator(".prompt")).to_contain_text("Tap it again to play it.")
    forecast = f"Another {card.get_attribute('value')} is a step to destruction."
    expect(sam.locator(".pc-forecast:visible")).to_contain_text(forecast)
    put_down(kim)
    expect(sam.locator(".pc-down")).to_have_count(1)
    expect(card).to_have_attribute("aria-pressed", "true")
    holds(sam, "pc-lifted")
    holds_enlarged(sam, "pc-lifted")
    look(sam, "pc-lifted")
    card.click()
    sam.locator(".pc-chosen").click(force=True)
    expect(sam.locator("#toast.at-spot")).to_have_text("A card once down stays down.")
    put_down(sam)
    holds(sam, "pc-waiting")
    put_down(kim)

    for number in range(2, 7):
        expect(sam.locator("#announcer")).to_contain_text(f"What round {number - 1} marked")
        expect(sam.locator("[aria-pressed=true]")).to_have_count(0)
        if number == 6:
            holds(sam, "pc-sixth")
        play_both_hands(sam)
        if number == 3:
            tour.look_at_help(sam, "pc", "Sid Sackson")
            tour.watch(classroom, "pc")
            expect(teacher.locator(".pc-hand")).to_have_count(0)
            tour.act_for(teacher, kim.locator(".pc-hand").first.get_attribute("id")[-1])
            look(teacher, "pc-acting")
            put_down(teacher)
            expect(kim.locator(".pc-due")).to_have_count(1)
            put_down(kim)
        else:
            expect(sam.locator("#chat")).to_have_count(0)
            play_both_hands(kim)

    kim.locator("#chat-text").fill("Lowest first?")
    kim.locator("#chat-text").press("Enter")
    expect(sam.locator(".conversation")).to_contain_text("Lowest first?")
    holds(sam, "pc-talk")
    holds(kim, "pc-de-talk", words=None)
    look(sam, "pc-talk")
    press(sam, "I am ready")
    expect(kim.locator(".pc-ready")).to_have_count(2)
    kim.locator("#pc-ready").click()
    expect(sam.locator(".pc-due")).to_have_count(2)

    teacher.goto(classroom.wall)
    press(teacher, "Stop the games and debrief")
    tour.look_at_replay(classroom, "pc", 6)
    tour.look_at_slides(classroom, "pc", "Our conferences", "Deal by deal, against random play")


@pytest.mark.animated
def test_one_student_sits_with_three_computers(classroom):
    classroom.teach("peace_conference")
    sam = classroom.join("Sam", SIZES["phone"])
    classroom.start("peace_conference", talk=600)
    for number in range(6):
        expect(sam.locator(".caption")).to_have_attribute("data-move", str(number))
        if number == 4:
            holds(sam, "pc-one-hand")
        put_down(sam)
    expect(sam.locator(".pc-ready")).to_have_count(3)
    holds(sam, "pc-computer-talk")
    press(sam, "I am ready")
    expect(sam.locator(".pc-due")).to_have_count(1)


@pytest.mark.parametrize(
    ("track", "grid", "meter", "words"),
    [(400, 1, "Peace 100%", "Everyone wins."), (1, 99, "Destruction 100%", "Everyone loses.")],
)
def test_the_end_is_shown_on_the_table(classroom, track, grid, meter, words):
    classroom.teach("peace_conference")
    sam = classroom.join("Sam", SIZES["phone"])
    sizes = {"track": track, "pair": grid, "triple": grid, "all": grid}
    classroom.start("peace_conference", length="custom", talk=0, **sizes)
    while sam.locator(".prompt.mine, #ended").wait_for() or not sam.locator("#ended").count():
        put_down(sam)
    expect(sam.locator(".prompt")).to_contain_text(words)
    expect(sam.locator(".pc-race")).to_contain_text(meter)
    holds(sam, f"pc-end-{track}")
