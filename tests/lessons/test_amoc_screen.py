"""The hearing's screen, in every phase and at every size.

Games are played in this process, and their boards are put on a student's real page.
"""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from facilitation.plumbing.drawing import draw, uncut
from facilitation.tables.sitters import sitters
from games.contract.table import Table
from games.step import Viewer
from tests.browser import look
from tests.lessons.steps import AMOC_MOVES, press, read_role
from tests.screens import SIZES, holds, holds_enlarged, measure

NAMES = dict(enumerate(("Samira", "Kim", "Ali", "Eva", "Anna", "Andrew", "Maximilian", "Jo"), 1))
SHOW = """async (board) => {
  const { show, afterDrawing } = await import(
    document.querySelector("script[src*='/live.']").src.replace(/live\\.[^/]*$/, "screen.js")
  );
  const screen = document.getElementById("live").cloneNode(true);
  screen.querySelector("#board").innerHTML = board;
  show(screen.innerHTML);
  await afterDrawing(() => {});
}"""

CATCH = """addEventListener("live:send", (event) => {
  event.preventDefault();
  window.sent = event.detail.action;
})"""
IN_SEAT = """(hands) => hands.map((hand) => {
  const [own, seat] = [hand, hand.closest("li")].map((box) => box.getBoundingClientRect());
  return own.left >= seat.left && own.right <= seat.right + 0.5;
})"""
PHASES = {"stance", "opening", "question", "answer", "turn", "hung", "test", "requisition"}
PHASES |= {"guess", "pick", "over"}


def hearing(players, seed=0, **settings):
    table = Table("amoc", list(NAMES)[:players], seed=seed, **settings)
    for student in table.seating.students:
        [seat] = table.seating.seats_of(student)
        table.do(seat, "choose", student=student, part="tribunal" if student > 1 else "objector")
    return table


def board(table, seat, reading=False):
    """What the seat sees. Its role card comes first only when `reading`."""
    student = table.seating.seats[seat].students[0] if seat else None
    view = table.step.view(table.state, Viewer(seat, student))
    return uncut(
        draw(
            "games/amoc/table.html",
            view=view,
            views={seat: view} if seat else {},
            live=not table.finished,
            stopped=False,
            seats=sitters(table.game, table.seating, NAMES, (seat,)),
            me=student if reading else None,
            game=table.game,
        )
    )


def positions(players, seeds):
    """The first board of each kind: by phase, by what the seat may do, and by how it ended."""
    found = {}
    for seed in seeds:
        table = hearing(players, seed, computer=("gentle", "stern")[seed % 2])
        for _ in table.moves():
            for seat in list(table.seating.seats)[:3]:
                view = table.view(seat)
                kinds = sorted(set(view.offer) - {"accept"})
                if kinds or view.speaker == seat or (seat == "panel1" and view.exchanges):
                    again = seat == "mr" and view.cards.stages and view.cards.stages[-1].tests
                    parts = (view.phase, seat, *kinds, *(["tested"] if again else []))
                    if (name := "-".join(parts)) not in found:
                        found[name] = board(table, seat)
        found.setdefault(f"over-{table.state.cards.voluntary}", board(table, "co"))
    return found


def seated(classroom, **options):
    classroom.teach("amoc")
    page = classroom.join("Samira", SIZES["phone"], **options)
    classroom.join("Kim")
    classroom.start("amoc")
    expect(page.locator(".amoc-note").first).to_be_visible()
    return page


def test_every_phase_fits_a_full_table(classroom):
    page = seated(classroom)
    holds(page, "amoc-note")
    press(page, "Next")
    holds(page, "amoc-parts")
    table = hearing(8)
    for seat in ("co", "mr", "panel6"):
        page.evaluate(SHOW, board(table, seat, reading=True))
        expect(page.locator(".prompt")).to_contain_text("Read your role.")
        holds(page, f"amoc-role-{seat}")
        read_role(page)

    boards = positions(8, range(12))
    assert {name.split("-")[0] for name in boards} == PHASES
    for name, html in boards.items():
        page.evaluate(SHOW, html)
        holds(page, f"amoc-8-{name}")

    page.evaluate(SHOW, boards["guess-co-guess"])
    for step in ("Guess its suit.", "Guess its value."):
        page.locator(AMOC_MOVES).nth(1).click()
        expect(page.locator(".prompt")).to_contain_text(step)
        holds(page, f"amoc-{step[10:-1]}")
    page.evaluate(CATCH)
    press(page, "Queen")
    assert page.evaluate("sent") == {"type": "guess", "pick": 2, "suit": "H", "rank": "Q"}

    page.evaluate(SHOW, boards["answer-co"])
    holds_enlarged(page, "amoc-answer")
    press(page, "Write")
    holds(page, "amoc-write")
    page.evaluate(SHOW, boards["question-mr"])
    for button in ("Next", "My own"):
        press(page, button)
        holds(page, f"amoc-ask-{button}")


@pytest.mark.animated
def test_hands_stay_in_their_seats_and_a_laid_card_is_named(classroom):
    page = seated(classroom)
    table = hearing(8, hearing=False, stance="absolutist")
    for seat in table.seating.seats:
        table.do(seat, "turn")
    table.do("co", "lower_hand")
    for seat in table.state.cards.tribunal[1:]:
        table.do(seat, "raise_hand")
    page.evaluate(SHOW, board(table, "mr"))
    holds(page, "amoc-all-hands")
    look(page, "amoc-all-hands")
    page.locator(".amoc-his .amoc-spot").click(force=True)
    expect(page.locator("#toast.at-spot")).to_contain_text("That is his card.")
    for size in SIZES.values():
        measure(page, size)
        assert page.locator(".amoc-bench .amoc-raised").evaluate_all(IN_SEAT) == [True] * 6

    page.evaluate(SHOW, board(table, "panel1"))
    page.locator("#amoc-place-mr .amoc-spot").click(force=True)
    expect(page.locator("#toast.at-spot")).to_contain_text("Military Representative’s permission")
    table.do("mr", "lay", on="panel3")
    page.evaluate(SHOW, board(table, "panel1"))
    shade = table.state.cards.colours["panel3"]
    expect(page.locator(".caption")).to_have_text(f"Split Kim laid {shade}. No match yet.")

    pair = hearing(2, hearing=False, stance="absolutist")
    pair.state = replace(pair.state, cards=replace(pair.state.cards, mr_piles=7))
    page.evaluate(SHOW, board(pair, "mr"))
    expect(page.locator(".amoc-bench .amoc-pile")).to_have_count(7)
    holds(page, "amoc-seven-piles")
    page.evaluate(SHOW, board(pair, None))
    holds(page, "amoc-observer")
