"""The paper kits and worksheets, printed to PDF. With SCREENSHOTS set, the files are kept."""

import os
import re
from pathlib import Path

from games.registry import GAMES
from tests.browser import look

#: A sheet that overflowed its page would add one.
KIT_PAGES = {"war_game": 5, "amoc": 7, "peace_conference": 4, "conspirators": 3}


def pages(page, name):
    """How many pages it takes on A4, and on Letter."""
    counts = []
    for paper in ("A4", "Letter"):
        pdf = page.pdf(format=paper)
        if folder := os.environ.get("SCREENSHOTS"):
            (Path(folder) / f"{name}-{paper}.pdf").write_bytes(pdf)
        counts.append(len(re.findall(rb"/Type /Page\b", pdf)))
    return counts


def test_each_sheet_of_a_kit_fills_one_page_of_a4_or_letter(classroom):
    page, printed = classroom.device(color_scheme="dark"), {}
    for game in GAMES:
        page.goto(f"/games/{game}/kit/")
        printed[game] = pages(page, f"kit-{game}")
        look(page, f"kit-{game}")
    assert printed == {game: [count, count] for game, count in KIT_PAGES.items()}


def test_each_worksheet_prints_with_its_sources_on_one_or_two_leaves(classroom):
    page, printed = classroom.teacher, {}
    for game in GAMES:
        page.goto(f"/games/{game}/worksheet/")
        assert page.locator(".worksheet .source").count(), game
        assert "Uneasy" in page.locator(".worksheet-words li").all_text_contents()
        assert page.get_by_role("heading", name="Joint statement").count() == (game == "war_game")
        printed[game] = pages(page, f"worksheet-{game}")
        look(page, f"worksheet-{game}")
    assert {game: counts for game, counts in printed.items() if not 2 <= max(counts) <= 4} == {}
