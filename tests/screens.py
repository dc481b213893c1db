"""Holding a table's screen to its figures: few words, one screen, nothing small or cut off."""

import os
from pathlib import Path

from tests.browser import settled

SIZES = {"phone": (360, 640), "upright": (768, 1024), "laptop": (1024, 768)}
MOST_WORDS = 70
MEASURE = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")


def measure(page, size):
    """The page's figures at this size. screens.js says what each of them counts."""
    page.set_viewport_size({"width": size[0], "height": size[1]})
    return page.evaluate(MEASURE)


def faults(figures, size, words=MOST_WORDS):
    found = {
        kind: figures[kind] for kind in ("small_text", "small_buttons", "scrolling", "clipped")
    }
    if words is not None and len(figures["words"]) > words:
        found["words"] = f"{len(figures['words'])}: {' '.join(figures['words'])}"
    if (figures["width"], figures["height"]) != size:
        found["page"] = (figures["width"], figures["height"])
    return {kind: fault for kind, fault in found.items() if fault}


def holds(page, name, words=MOST_WORDS):
    """Asserts the figures at all three sizes, and returns them by size.

    With SCREENSHOTS set to a folder it saves each size, and with DARK set too, in the dark theme.
    """
    settled(page)
    before, figures = page.viewport_size, {}
    for label, size in SIZES.items():
        figures[label] = measure(page, size)
        if folder := os.environ.get("SCREENSHOTS"):
            theme = "dark" if os.environ.get("DARK") else "light"
            page.emulate_media(color_scheme=theme)
            path = Path(folder) / f"{name}-{label}-{theme}.png"
            page.screenshot(path=path, full_page=True, caret="initial", animations="disabled")
    page.set_viewport_size(before)
    found = {label: faults(figures[label], size, words) for label, size in SIZES.items()}
    assert not any(found.values()), f"{name}: {found}"
    return figures


def holds_enlarged(page, name):
    """With text half as large again on a phone, the page may grow longer, but loses nothing."""
    before = page.viewport_size
    page.evaluate("document.documentElement.style.fontSize = '150%'")
    figures = measure(page, SIZES["phone"])
    page.evaluate("document.documentElement.style.fontSize = ''")
    page.set_viewport_size(before)
    found = (figures["width"], figures["scrolling"], figures["clipped"])
    assert found == (SIZES["phone"][0], [], []), f"{name}: {found}"
