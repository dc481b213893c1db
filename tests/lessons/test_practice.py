"""Each game teaches itself, on a phone and on the projector."""

import pytest
from playwright.sync_api import expect

from games.registry import GAMES
from tests.practice import follow, see_slides
from tests.screens import SIZES, holds


@pytest.mark.parametrize("game", [one.id for one in GAMES.values() if one.practice])
def test_a_practice_is_played_by_following_the_arrow(classroom, game):
    classroom.teach(game)
    page = classroom.join("Samira", SIZES["phone"])
    page.get_by_role("link", name="Learn to play").click()
    follow(page, lambda name: holds(page, f"practice-{game}-{name}"))
    page.locator("#practice-done").click()
    expect(page.locator("#practice-offer")).to_contain_text("You are ready to play.")
    expect(classroom.teacher.locator("#learning")).to_contain_text("Practice done: 1 of 1")


@pytest.mark.parametrize("game", [one.id for one in GAMES.values() if one.slides])
def test_the_slides_fit_the_projector(classroom, game):
    classroom.teach(game)
    see_slides(classroom, GAMES[game])
