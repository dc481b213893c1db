"""Safari's engine: WebKitGTK on a screen of its own, driven over WebDriver."""

import os
import signal
import subprocess
import time
from pathlib import Path

import httpx
from PIL import Image

from tests.browser import TAP_CLOCK
from tests.services import Service, missing, program, wait_until

SCREEN = (1920, 1200)
ELEMENT = "element-6066-11e4-a52e-4f735466cecf"
#: A live screen may be redrawn between finding a control and tapping it.
REDRAWN = {"stale element reference", "no such element", "element not interactable"}
VISIBLE = """return [...document.querySelectorAll(arguments[0])].filter((one) =>
  one.checkVisibility({ visibilityProperty: true }) && one.textContent.includes(arguments[1]))"""
#: WebDriver has no console to listen to, so each page notes its faults from its first use on,
#: in the window's name, which outlasts the page.
PREPARE = f"""if (!window.tapGap) {{
  {TAP_CLOCK}
  window.confirm = () => true;
  const note = (fault) => {{ window.name += `${{location.pathname}}: ${{fault}}\\n`; }};
  addEventListener("error", (event) => note(event.message));
  addEventListener("unhandledrejection", (event) => note(event.reason));
  addEventListener("securitypolicyviolation", (event) => note(event.violatedDirective));
}}"""
#: With its usual toolbar, the window cannot be as narrow as a phone.
NARROW_TOOLBAR = "* { min-width: 0; padding: 0; margin: 0; }"


class DriverError(Exception):
    """Its arguments are WebDriver's name for the error, and its message."""


class WebKit(Service):
    """One window. Its methods take a CSS selector, and words that the element must hold."""

    def __init__(self):
        self.driver = program("WebKitWebDriver", "webkit2gtk-driver")
        self.screen = program("xvfb-run", "xvfb")
        program("xauth", "xauth")
        found = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None)
        self.browser = found or missing("MiniBrowser", "sudo apt install webkit2gtk-driver")
        super().__init__()
        style = self.folder / ".config" / "gtk-3.0" / "gtk.css"
        style.parent.mkdir(parents=True)
        style.write_text(NARROW_TOOLBAR)
        self.environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(self.folder),
            "LANG": "C.UTF-8",
            "NO_AT_BRIDGE": "1",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        }
        self.http = httpx.Client(trust_env=False, timeout=60, verify=False)
        self.url = f"http://127.0.0.1:{self.port}"

    def command(self):
        options = f"-screen 0 {SCREEN[0]}x{SCREEN[1]}x24 -nocursor -fbdir {self.folder}"
        screen = [self.screen, "--auto-servernum", f"--server-args={options}"]
        return [*screen, self.driver, "--host=127.0.0.1", f"--port={self.port}"]

    def answers(self):
        try:
            return self.http.get(f"{self.url}/status").is_success
        except httpx.TransportError:
            return False

    def start(self):
        with self.log.open("ab") as log:
            # In a group of their own, the screen, the driver and the browser end together.
            self.process = subprocess.Popen(
                self.command(), env=self.environment, stdout=log, stderr=log, process_group=0
            )
        wait_until(lambda: self.process.poll() is not None or self.answers(), "WebKit's driver")
        assert self.process.poll() is None, self.log.read_text()
        browser = {"binary": str(self.browser), "args": ["--automation"]}
        options = {"webkitgtk:browserOptions": browser}
        session = self._send("session", capabilities={"alwaysMatch": options})
        self.url += f"/session/{session['sessionId']}"

    def stop(self):
        if self.process and self.process.poll() is None:
            os.killpg(self.process.pid, signal.SIGTERM)
            self.process.wait(60)
        self.http.close()

    def _send(self, command, method="POST", **body):
        response = self.http.request(
            method, f"{self.url}/{command}", json=body if method == "POST" else None
        )
        value = response.json()["value"]
        if response.is_error:
            raise DriverError(value["error"], value["message"])
        return value

    def run(self, script, *arguments):
        return self._send("execute/sync", script=PREPARE + script, args=arguments)

    def goto(self, url):
        self._send("url", url=url)

    @property
    def address(self):
        return self._send("url", "GET")

    def all(self, selector, words=""):
        return self.run(VISIBLE, selector, words)

    def find(self, selector, words=""):
        return wait_until(lambda: self.all(selector, words), f"{selector} {words}")[0]

    def gone(self, selector, words=""):
        wait_until(lambda: not self.all(selector, words), f"the end of {selector} {words}")

    def text(self, selector):
        return self.run("return arguments[0].textContent.trim()", self.find(selector))

    def tap(self, selector, words=""):
        def tapped():
            element = self.find(selector, words)[ELEMENT]
            try:
                self._send(f"element/{element}/click")
            except DriverError as error:
                if error.args[0] not in REDRAWN:
                    raise
                return False
            return True

        wait_until(tapped, f"a tap on {selector} {words}")

    def tap_at(self, x, y):
        steps = [
            {"type": "pointerMove", "x": round(x), "y": round(y)},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]
        self._send("actions", actions=[{"type": "pointer", "id": "mouse", "actions": steps}])

    def follow(self, selector, words=""):
        """Tap, and wait for the page that it leads to."""
        self.run("window.left = true")
        self.tap(selector, words)
        arrived = "return !window.left && document.readyState === 'complete'"
        wait_until(lambda: self.run(arrived), f"the page after {selector} {words}")

    def type(self, selector, words, number=0):
        self.find(selector)
        self._send(f"element/{self.all(selector)[number][ELEMENT]}/value", text=words)

    def settled(self):
        self.find("#live[data-state=live]:not([data-sending])")

    def resize(self, size):
        """Gives the page this size, whatever the toolbar takes."""
        inner = "return [innerWidth, innerHeight]"
        window, (width, height) = self._send("window/rect", "GET"), self.run(inner)
        self._send(
            "window/rect",
            width=window["width"] + size[0] - width,
            height=window["height"] + size[1] - height,
        )
        wait_until(lambda: tuple(self.run(inner)) == size, f"a page of {size}")

    def screenshot(self, path):
        """From the screen's memory, since the driver's own command often never answers."""
        # Nothing tells when the window has been painted.
        time.sleep(0.5)
        width, height = self.run("return [innerWidth, innerHeight]")
        bottom = self._send("window/rect", "GET")["height"]
        pixels = (self.folder / "Xvfb_screen0").read_bytes()[-4 * SCREEN[0] * SCREEN[1] :]
        screen = Image.frombytes("RGB", SCREEN, pixels, "raw", "BGRX")
        screen.crop((0, bottom - height, width, bottom)).save(path)

    def forget(self, cookie):
        self._send(f"cookie/{cookie}", "DELETE")

    def faults(self):
        """What the pages' scripts threw, and what their policy refused, since the last call."""
        return self.run("const { name } = window; window.name = ''; return name").splitlines()
