"""A bad network between one page and the server."""

import json
from collections import Counter


class Network:
    """Each frame is passed on as often as `up` or `down` says. With `holding`, they wait."""

    def __init__(self, page):
        self.page = page
        self.up = self.down = lambda frame: 1
        self.holding, self.held = False, []
        self.sent = []
        self.opened = self.dead_up_to = 0
        page.route_web_socket("**/live/**", self.join)

    def join(self, device):
        self.opened += 1
        number, server = self.opened, device.connect_to_server()

        def carry(text, copies, end):
            for _ in range(copies(json.loads(text)) if number > self.dead_up_to else 0):
                if self.holding:
                    self.held.append((end, text))
                else:
                    end.send(text)

        def from_device(text):
            self.sent.append(json.loads(text))
            carry(text, self.up, server)

        device.on_message(from_device)
        server.on_message(lambda text: carry(text, self.down, device))

    def go_dead(self):
        """The open socket stays open, and carries nothing more."""
        self.dead_up_to = self.opened

    def release_backwards(self):
        self.holding, held, self.held = False, self.held, []
        for end, text in reversed(held):
            end.send(text)

    def wait_until(self, condition):
        """Frames are carried only while Playwright itself waits."""
        for _ in range(600):
            if condition():
                return
            self.page.wait_for_timeout(50)
        raise AssertionError("Gave up waiting for the network")


def dropping_first(*kinds):
    seen = Counter()

    def copies(frame):
        seen[frame["type"]] += 1
        return 0 if frame["type"] in kinds and seen[frame["type"]] == 1 else 1

    return copies


def block_websockets(page):
    """Every handshake is refused, as some school proxies do: the server has no such socket."""
    page.add_init_script("""
        window.WebSocket = class extends WebSocket {
          constructor(url) { super(new URL("/blocked/", url)); }
        };""")
    return page
