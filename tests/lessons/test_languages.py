"""What students and the projector show fits its screen, in every language."""

import os
import re
from functools import partial
from pathlib import Path
from random import Random

import pytest
from django.utils.html import strip_tags

from debrief.discussion.deck import deck
from facilitation.classroom import starting
from facilitation.tables import clock, rounds, service
from facilitation.values.modes import Mode
from games.registry import GAMES
from tests import group
from tests.album import LANGUAGES, Leaf, drawn, untranslated, viewer
from tests.browser import PROJECTOR
from tests.lesson import client_of, enrol, now, start, step, walk
from tests.lessons.test_discussion import ILLEGIBLE
from tests.lessons.test_paper import KIT_PAGES
from tests.lessons.test_paper import pages as printed_pages
from tests.practice import MEASURE_SLIDE, follow
from tests.screens import SIZES, faults, measure

pytestmark = pytest.mark.slow

PHONE = SIZES["phone"]
NAMES = ("Samira Okafor", "ليلى", "Kim", "Maximilian", "Ali", "Eva")
PLAYERS = {"war_game": 2, "amoc": 6, "peace_conference": 2, "conspirators": 2}
WORDS = "Nobody asked the people (not once)!"
#: What a student taps before anything is sent. Each is tapped in turn, if it is there.
TAPS = (
    "button.war-card",
    "[data-choose=attack]:not([aria-disabled=true])",
    ".war-spot",
    ".amoc-note .amoc-on",
    ".pc-due button:not([aria-disabled])",
    "#answer-green-neither",
    "#answer-blue-neither",
    ".who-choices [data-go=verdict]",
    ".who-foot [data-go=grounds]",
    ".who-foot [data-go=evidence]",
)
TAP = """(selector) => {
  const found = [...document.querySelectorAll(selector)].find((one) => one.checkVisibility());
  found?.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
  return Boolean(found);
}"""
ROLE = """[...document.querySelectorAll(".amoc-reading")]
  .find((one) => one.checkVisibility())?.textContent"""


@pytest.fixture(autouse=True)
def same_luck(monkeypatch):
    for module in (clock, service, starting):
        monkeypatch.setattr(module, "_random", Random(1))


class Faults(dict):
    """By screen. With SCREENSHOTS set, each screen is saved in its language's folder."""

    def note(self, page, leaf, found, part=""):
        if folder := os.environ.get("SCREENSHOTS"):
            path = Path(folder) / leaf.language / f"{leaf.name}{part}.png"
            page.screenshot(path=path, full_page=True, caret="initial")
        if found:
            self[f"{leaf.language}/{leaf.name}{part}"] = found

    def on_one_screen(self, page, leaf, part=""):
        self.note(page, leaf, faults(measure(page, PHONE), PHONE, words=None), part)

    def downwards_only(self, page, leaf):
        figures = measure(page, PHONE)
        # A story's drop capital stands on another line than the rest of its word.
        clipped = [word for word in figures["clipped"] if "story-text" not in word]
        self.note(page, leaf, clipped + ["too wide"] * (figures["width"] > PHONE[0]))

    def __str__(self):
        return "\n".join(f"{screen}: {found}" for screen, found in self.items())


def prompt_of(student):
    """The status line's first words, whoever they name."""
    page = client_of(student).get("/play/").text
    words = strip_tags(re.search(r'<p class="prompt.*?</p>', page, re.DOTALL)[0])
    words = re.sub("|".join(("Green|Blue|Black|White|’s", *NAMES)), "", words)
    return "-".join(re.findall("[a-z]{2,}", words.lower())[:6])


def advance(table, random):
    if not step(table, random):
        clock.carry_out(table, clock.think(table, table.due_at))


def screens_of_a_game(table, students):
    """The first screen with each prompt, and the last of all. Other tests see them in English."""
    game, seen, random = table.round.game, {}, Random(1)

    def look():
        for student in students[:3]:
            if (prompt := prompt_of(student)) not in seen:
                name = f"{game.id}-{len(seen):02}-{prompt}"
                seen[prompt] = drawn(name, "/play/", student=student, languages=LANGUAGES[1:])

    for _ in range(45):
        if now(table).over or now(table).index:
            break
        look()
        advance(table, random)
    while not now(table).over and not now(table).index:
        advance(table, random)
    while not now(table).over:
        look()
        advance(table, random)
    look()
    return [leaf for leaves in seen.values() for leaf in leaves]


@pytest.mark.parametrize("game", GAMES)
def test_a_game_needs_no_scrolling_on_a_phone(session, game):
    students = enrol(session, *NAMES[: PLAYERS[game]])
    [table] = start(session, game, students)
    leaves, found, roles = screens_of_a_game(table, students), Faults(), set()
    with viewer() as show:
        for leaf in leaves:
            page = show(leaf, PHONE)
            # Each page opens on its reader's role card, which is measured once.
            while role := page.evaluate(ROLE):
                if role not in roles:
                    roles.add(role)
                    found.on_one_screen(page, leaf, "-role")
                page.evaluate(TAP, ".amoc-reading .amoc-on")
            found.on_one_screen(page, leaf)
            for number, selector in enumerate(TAPS):
                if page.evaluate(TAP, selector) and not selector.startswith("#answer"):
                    found.on_one_screen(page, leaf, f"-tap{number}")
    assert not found, str(found)
    assert untranslated(leaves) == []


@pytest.mark.parametrize("game", GAMES)
def test_a_practice_needs_no_scrolling_on_a_phone(session, game):
    [student] = enrol(session, NAMES[0])
    path = f"/practice/{game}/"
    count = int(re.search(r'data-count="(\d+)"', client_of(student).get(path).text)[1])
    beats = [f"{path}{number}/" for number in range(count)]
    leaves = drawn(f"{game}-practice", path, *beats, student=student, languages=["fr", "ar"])
    found = Faults()
    with viewer() as show:
        for leaf in leaves:
            page = show(leaf, PHONE)
            follow(page, lambda cue, at=(page, leaf): found.on_one_screen(*at, f"-{cue}"))
    assert not found, str(found)
    assert untranslated(leaves) == []


@pytest.mark.parametrize("game", GAMES)
def test_a_debrief_fits_a_phones_width_and_its_slides_a_projector(session, game):
    """These pages have room for longer words, and so are seen only from right to left."""
    arabic = partial(drawn, languages=["ar"])
    students = enrol(session, *NAMES[: PLAYERS[game]])
    projector, rules, pages, slides = f"/projector/{session.projector_key}/", [], [], []
    for number in range(1, len(GAMES[game].slides) + 1):
        session.change(projecting={"rules": game, "page": number})
        rules += arabic(f"{game}-slide-rule-{number}", projector)
    [table] = start(session, game, students)
    random = Random(1)
    while not now(table).over:
        advance(table, random)
    rounds.call_to_debrief(session)
    for number, page in enumerate(walk(students[0], WORDS, deeper=True)):
        path = page.request["PATH_INFO"]
        name = f"{game}-debrief-{number:02}-{path.split('/')[-2]}"
        pages += arabic(name, path, student=students[0])
    for slide in deck(table.round):
        session.change(projecting={"round": 1, "slide": slide.key, "names": True})
        slides += arabic(f"{game}-slide-{slide.key}", projector, f"{projector}slide/")
    found = Faults()
    with viewer() as show:
        for leaf in pages:
            found.downwards_only(show(leaf, PHONE), leaf)
        for leaf in rules:
            page = show(leaf, PROJECTOR)
            found.note(page, leaf, page.evaluate(MEASURE_SLIDE)["cut"])
        for leaf in slides:
            page = show(leaf, PROJECTOR)
            found.note(page, leaf, page.locator(".slide").evaluate(ILLEGIBLE))
    assert not found, str(found)
    assert untranslated(pages + rules + slides) == []


def test_each_sheet_of_a_translated_kit_fills_one_page(db):
    kits = [
        leaf
        for game in GAMES
        for leaf in drawn(game, f"/games/{game}/kit/", languages=LANGUAGES[1:])
    ]
    with viewer() as show:
        printed = {
            (leaf.name, leaf.language): printed_pages(
                show(leaf, PROJECTOR), f"{leaf.name}-{leaf.language}"
            )
            for leaf in kits
        }
    assert printed == {(game, code): [KIT_PAGES[game]] * 2 for game, code in printed}
    assert untranslated(kits) == []


@pytest.mark.parametrize(
    ("forms", "text", "word"),
    [
        ("هدنة", "قبلوا وبالهُدْنَةِ فورًا", "وبالهُدْنَةِ"),
        ("أُعفي", "لهدنة ثم أعفي", "أعفي"),
        ("armistice, armistices", "Après l’armistice, la paix", "armistice"),
    ],
)
def test_the_glossary_finds_a_word_with_what_is_joined_to_it(forms, text, word):
    markup = f"""<meta charset="utf-8"><p id="step">{text}</p><p id="meaning"></p>
      <template id="glossary"><p data-forms="{forms}"></p></template>
      <script type="module" src="/static/debrief/reflection/glossary.js"></script>"""
    with viewer() as show:
        page = show(Leaf("glossary", "", {"/": markup}), PHONE)
        assert page.locator(".hard-word").all_text_contents() == [word]


def test_joining_and_a_shared_device_fit_a_phones_width(session):
    join = f"/j/{session.code}/"
    pages = drawn("join", "/") + drawn("join-name", join)
    pages += drawn("privacy", "/privacy/")
    session.change(mode=Mode.SHARED)
    pages += drawn("join-group", join)
    device = group.Device(session, *NAMES[1:3])
    own = {"student": device.students[0], "client": device.client}
    pages += drawn("shared-lobby", "/play/", **own)
    start(session, "war_game", device.students)
    screens, found = drawn("shared-cover", "/play/", **own), Faults()
    device.take(device.students[1])
    screens += drawn("shared-hand", "/play/", **own)
    with viewer() as show:
        for leaf in screens:
            found.on_one_screen(show(leaf, PHONE), leaf)
        for leaf in pages:
            found.downwards_only(show(leaf, PHONE), leaf)
    assert not found, str(found)
    assert untranslated(pages + screens) == []
