"""A lesson of each game, with its debrief, in Safari's engine.

The one window is the teacher's and the student's in turn. The computer takes the other seats.
"""

import os
from pathlib import Path
from random import Random

import pytest

from facilitation.guards.access import STUDENT_COOKIE
from games.conspirators import computer
from games.conspirators.board import PLACES
from games.conspirators.state import View
from tests.browser import PROJECTOR
from tests.lessons import tour
from tests.lessons.steps import AMOC_MOVES
from tests.lessons.test_conspirators import ON_SCREEN
from tests.screens import MEASURE, SIZES, faults
from tests.server import PASSWORD, Server
from tests.webkit import WebKit

pytestmark = pytest.mark.slow

SCREENS = (SIZES["phone"], SIZES["laptop"])


class Lesson:
    def __init__(self, page, server):
        self.page, self.server = page, server
        self.open(server.welcome_path)
        page.run("document.querySelector('[name=username]').value = 'Teacher'")
        for name in ("password1", "password2"):
            page.type(f"[name={name}]", PASSWORD)
        page.follow("button", "Save and sign in")

    def open(self, path):
        self.page.goto(self.server.url + path)

    def teach(self, game, mode=None):
        page = self.page
        self.open("/sessions/")
        page.follow(f"[data-game={game}] button")
        self.game, self.wall = game, page.address.removeprefix(self.server.url)
        self.code = page.text("#join-code").replace(" ", "")
        if mode:
            page.tap("#room summary")
            page.tap(f"#room [value={mode}]")
            page.gone(f"#room [value={mode}][aria-pressed=false]")

    def join(self, *names):
        self.page.forget(STUDENT_COOKIE)
        self.open(f"/j/{self.code}/")
        for number, name in enumerate(names):
            self.page.type("#name, [name=typed]", name, number)
        self.page.follow("main button", "Join")
        self.page.settled()

    def start(self, **settings):
        self.open(f"{self.wall}round/?game={self.game}")
        for name, value in settings.items():
            field = f"document.querySelector('[name=setting-{name}]')"
            self.page.run(f"{field}.value = arguments[0]", value)
        self.page.follow("[name=start]")
        self.open("/play/")
        self.page.settled()

    def press(self, words):
        self.page.tap("button", words)
        self.page.settled()

    def on_the_wall(self, words):
        """The teacher takes the next step, and the window goes back to the student."""
        self.open(self.wall)
        self.page.settled()
        self.page.tap("#next-step button", words)
        self.page.gone("#next-step button", words)
        self.open("/play/")

    def my_turn(self):
        """Waits for the computer. False if the game has ended."""
        self.page.settled()
        self.page.find(".prompt.mine, #ended")
        return not self.page.all("#ended")

    def look(self, name, sizes=SCREENS, table=True):
        """No page is too wide, and a table's screen holds to the same figures as in Chromium."""
        for size in sizes:
            self.page.resize(size)
            figures = self.page.run(f"return (\n{MEASURE})()")
            if folder := os.environ.get("SCREENSHOTS"):
                self.page.screenshot(Path(folder) / f"webkit-{name}-{size[0]}.png")
            assert figures["width"] <= size[0], name
            if table:
                assert faults(figures, size, words=None) == {}, name

    def debrief(self):
        """The student writes in every box, and the teacher reads it and shows a slide."""
        page, words = self.page, f"On {self.game}"
        page.find("#next")
        page.resize(SIZES["phone"])
        while page.all("#next"):
            for number in range(len(page.all(".task textarea"))):
                page.type(".task textarea", words, number)
            name = "-".join((self.game, *page.address.split("/")[-3:-1]))
            self.look(name, [SIZES["phone"]], table=False)
            page.follow("#next")
        self.open(f"{self.wall}review/")
        page.follow("main a", "Table 1")
        page.find("main", words)
        self.open(f"{self.wall}discussion/")
        page.tap("button", "Start the discussion")
        page.find("button", "Previous slide")
        page.goto(page.run("return document.querySelector('a[href*=\"/projector/\"]').href"))
        page.find(".slide h1")
        self.look(f"{self.game}-slide", [PROJECTOR], table=False)
        assert page.run(f"return ({tour.OVERFLOW})(document.querySelector('.slide-body'))") == 0


@pytest.fixture(scope="module")
def school():
    with WebKit() as page, Server() as server:
        yield Lesson(page, server)


@pytest.fixture
def lesson(school):
    school.page.resize(SIZES["laptop"])
    yield school
    assert school.page.faults() == []
    assert " ERROR " not in school.server.log.read_text()


def war_turn(lesson, look=None):
    page = lesson.page
    if page.all(draw := ".war-mixes button, .war-deck"):
        page.tap(draw)
    else:
        page.tap("button.war-card")
        if look:
            look()
        page.tap("[data-choose=rebuild]")
        page.tap("[data-commit=rebuild]")
    page.settled()


def test_war_game_on_a_shared_device(lesson):
    page = lesson.page
    lesson.teach("war_game", "shared")
    lesson.join("Amira", "Ben")
    lesson.start()
    for turn, name in enumerate(("Amira", "Ben", "Amira")):
        page.find("#passing h2", f"Pass to {name}")
        assert page.all("button.war-card") == []
        if turn == 2:
            lesson.look("cover")
        lesson.press(f"I am {name}")
        page.find("#passing", f"Only for {name}")
        war_turn(lesson, lambda: lesson.look("war"))
    lesson.on_the_wall("Stop the games and debrief")
    for name in ("Ben", "Amira"):
        lesson.press(f"I am {name}")
        for side in ("green", "blue"):
            page.tap(f"label:has(#answer-{side}-lost)")
        lesson.look("who-won")
        lesson.press("Next")
        page.tap("label:has(#answer-by-lake)")
        page.type("#answer-words", f"Said by {name}")
        lesson.press("Seal my answer")
    page.find(".who-desk", "Said by Ben")
    lesson.look("who-revealed")
    lesson.on_the_wall("Close all tables")
    page.follow("#turns button", "I am Amira")
    lesson.debrief()


def test_a_matter_of_conscience(lesson):
    page = lesson.page
    lesson.teach("amoc")
    lesson.join("Sam")
    lesson.start()
    page.tap(".amoc-note .amoc-on")
    lesson.look("amoc-parts")
    page.tap("#amoc-part-objector")
    page.find(".amoc-reading")
    lesson.look("amoc-role")
    moves = 0
    while lesson.my_turn():
        if (moves := moves + 1) == 7:
            lesson.look("amoc")
        page.tap(AMOC_MOVES.replace(":visible", ""))
    lesson.look("amoc-end")
    page.follow("a", "Go on to the debrief")
    lesson.debrief()


def test_peace_conference(lesson):
    page = lesson.page
    lesson.teach("peace_conference")
    lesson.join("Kim")
    lesson.start(length="custom", track=400, pair=1, triple=1, all=1, talk=0)
    lesson.look("conference")
    while lesson.my_turn():
        page.tap(".pc-due button:not([aria-disabled])")
        page.tap(".pc-due [aria-pressed=true]")
    page.find(".prompt", "Everyone wins.")
    lesson.look("conference-end")
    page.follow("a", "Go on to the debrief")
    lesson.debrief()


def test_conspirators(lesson):
    page = lesson.page
    lesson.teach("conspirators")
    lesson.join("Eva")
    lesson.start(players="4")
    for turn in range(3):
        assert lesson.my_turn()
        state = tour.newest_state(lesson, "conspirators")
        route = computer.choose(View(state.turn, state), Random(turn))["path"]
        for point in (route[0], route[-1]):
            column, row = PLACES[point]
            board, place = page.find(".con-board"), [10 * column, 10 * (18 - row)]
            page.tap_at(*page.run(f"return ({ON_SCREEN})(...arguments)", board, place))
            page.settled()
            if (turn, point) == (2, route[0]):
                lesson.look("conspirators")
        assert route[-1] in tour.newest_state(lesson, "conspirators").counters["black"]
    lesson.on_the_wall("Stop the games and debrief")
    lesson.debrief()


def test_the_projector_s_board(lesson):
    page = lesson.page
    lesson.teach("war_game", "projector")
    page.tap("button", "Start War Game")
    page.follow("a", "Ask for a show of hands")
    page.type("main input[type=number]", "20")
    page.follow("button", "Save")
    page.settled()
    for _ in range(2):
        war_turn(lesson)
    war_turn(lesson, lambda: lesson.look("projector", [PROJECTOR]))
    page.find("#teams [aria-current]", "Team 2")


def test_the_connection_check_passes(lesson):
    lesson.open("/check/")
    lesson.page.find("[data-verdict=websocket]")
