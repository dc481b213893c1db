"""A classroom of real browsers. With SCREENSHOTS set to a folder, `look` saves what it sees."""

import inspect
import os
import shutil
import traceback
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.server import PASSWORD, ROOT
from tests.services import missing

#: Unlike localhost, a made-up name is no secure context: like a laptop's address in a classroom.
HOST = "classroom.test"
PHONE, TABLET, PROJECTOR = (360, 740), (1024, 768), (1920, 1080)
AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
#: The first has no toolbar to draw, which saves a second on each device.
CHROMIUMS = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "chrome",
    "msedge",
)
#: A test's pages are gone before optimising their scripts has paid.
NO_OPTIMISING = "--js-flags=--max-optimized-bytecode-size=0,--no-maglev"
#: A test's proxy signs its own. With Playwright's option, each new connection fails once first.
ANY_CERTIFICATE = "--ignore-certificate-errors"
#: The hash of "body {}", which Playwright adds for a screenshot in Firefox, and our policy refuses.
SCREENSHOT_STYLE = "sha256-YjaKGiklmzC6wjXA513HAMmzus8VE61XCOT+SmwNZWA="
#: A test taps faster than any finger, so events tell a time of their own: `tapGap` ms pass a tap.
TAP_CLOCK = """{
  let now = 0;
  window.tapGap = 60000;
  addEventListener("pointerdown", () => { now += window.tapGap; }, true);
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => now });
}"""
#: Nor does a finger find a button before the page's scripts have run. Playwright waits for this.
NO_EARLY_TAPS = """{
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("html { pointer-events: none }");
  document.adoptedStyleSheets = [sheet];
  addEventListener("DOMContentLoaded", () => { document.adoptedStyleSheets = []; });
}"""

expect.set_options(timeout=20_000)


def _stack(context=1, whole=inspect.stack):
    """Playwright asks at each call, and Python would look up every frame's file on the disk."""
    if context:
        return whole(context)[1:]
    return [
        inspect.FrameInfo(frame, frame.f_code.co_filename, line, frame.f_code.co_name, None, None)
        for frame, line in traceback.walk_stack(inspect.currentframe().f_back)
    ]


inspect.stack = _stack


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        own = playwright.chromium.executable_path
        path = next(filter(None, map(shutil.which, (*CHROMIUMS, own))), None)
        if path is None:
            missing("Chromium", "run `python -m playwright install chromium` in .venv")
        rules = f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        launched = playwright.chromium.launch(
            executable_path=path, args=[rules, "--no-proxy-server", NO_OPTIMISING, ANY_CERTIFICATE]
        )
        yield launched
        launched.close()


# For one module only, since the ORM refuses to run while Playwright's loop does.
@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


class Classroom:
    """A server, its signed-in `teacher`, and whichever devices a test adds."""

    def __init__(self, browser, server, url=None, *, animated=False):
        self.browser, self.server = browser, server
        # Without a graphics card, painting the motion takes a quarter of a test's time.
        self.motion = "no-preference" if animated else "reduce"
        self.url = url or f"http://{HOST}:{server.port}"
        self.contexts, self.faults = [], []
        self.teacher = self.device()
        self.teacher.goto(server.welcome_path)
        self.teacher.locator("[name=username]").fill("Teacher")
        for name in ("password1", "password2"):
            self.teacher.locator(f"[name={name}]").fill(PASSWORD)
        self.teacher.get_by_role("button", name="Save and sign in").click()
        self.teacher.wait_for_url("**/sessions/")

    def device(self, size=TABLET, **options):
        viewport = {"width": size[0], "height": size[1]}
        options["reduced_motion"] = self.motion
        context = self.browser.new_context(base_url=self.url, viewport=viewport, **options)
        context.add_init_script(TAP_CLOCK + NO_EARLY_TAPS)
        context.on("weberror", lambda error: self.faults.append(str(error.error)))
        context.on("console", self.overhear)
        context.on("dialog", lambda dialog: dialog.accept())
        self.contexts.append(context)
        return context.new_page()

    def overhear(self, message):
        # Refusals and lost connections are logged as errors too, and are no faults.
        expected = ("Failed to load resource", "WebSocket connection to", "htmx: htmx:error")
        harmless = message.text.startswith(expected) or SCREENSHOT_STYLE in message.text
        if message.type == "error" and not harmless:
            self.faults.append(message.text)

    def teach(self, game):
        """Open a session from the game's ready plan."""
        self.teacher.goto("/sessions/")
        self.teacher.locator(f"[data-game={game}]").get_by_role("button").click()
        self.code = self.teacher.locator("#join-code").inner_text()
        self.wall = self.teacher.url

    def join(self, name, size=TABLET, page=None, **options):
        page = page or self.device(size, **options)
        page.goto("/")
        page.locator("#code").fill(self.code.lower())
        page.locator("#code").press("Enter")
        page.locator("#name").fill(name)
        page.locator("#name").press("Enter")
        settled(page)
        return page

    def start(self, game, **settings):
        """Start a round with shuffled groups, from the page of options."""
        self.teacher.goto(f"{self.wall}round/?game={game}")
        for name, value in settings.items():
            field = self.teacher.locator(f"[name=setting-{name}]")
            if isinstance(value, bool):
                field.set_checked(value)
            elif isinstance(value, int):
                field.fill(str(value))
            else:
                field.select_option(value)
        with self.teacher.expect_navigation():
            self.teacher.locator("[name=start]").first.click()
        if self.teacher.url != self.wall:
            self.teacher.locator("#end-games").click()
        self.teacher.wait_for_url(self.wall)

    def close(self):
        for context in self.contexts:
            context.close()
        assert self.faults == []


@pytest.fixture
def classroom(browser, server, request):
    room = Classroom(browser, server, animated="animated" in request.keywords)
    yield room
    room.close()


def settled(page):
    """Wait until a live page is connected and the server has answered all that it sent."""
    page.locator("#live[data-state=live]:not([data-sending])").wait_for(state="attached")


def look(page, name):
    """The screen passes axe-core, and needs no sideways scrolling."""
    if not AXE.exists():
        missing("axe-core", "run `npm ci`")
    page.wait_for_function(
        "() => document.getAnimations().every("
        "(one) => one.playState !== 'running' || one.effect.getTiming().iterations > 99)"
    )
    if folder := os.environ.get("SCREENSHOTS"):
        page.screenshot(path=Path(folder) / f"{name}.png", full_page=True, caret="initial")
    if not page.evaluate("'loadAxe' in window"):
        # As a script of each later page, it is compiled only once.
        loader = f"void (window.loadAxe = () => {{ {AXE.read_text(encoding='utf-8')} }});"
        page.add_init_script(loader)
        page.evaluate(loader)
    page.evaluate("void (window.axe ?? loadAxe())")
    options = (
        "{preload: false, resultTypes: ['violations'], rules: {'target-size': {enabled: true}}}"
    )
    violations = page.evaluate(f"axe.run({options}).then((result) => result.violations)")
    found = [
        (one["id"], node["html"][:200], node["failureSummary"])
        for one in violations
        for node in one["nodes"]
    ]
    assert found == [], name
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), (
        f"{name} is too wide"
    )
