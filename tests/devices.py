"""A teacher and students who use a real server over HTTP and WebSockets, without a browser."""

import html
import json
import re
import threading
import time
import uuid
from contextlib import suppress
from random import Random

import httpx
from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

from facilitation.tables.snapshot import decode
from games.registry import GAMES
from tests.lesson import answers_for, wish
from tests.server import PASSWORD
from tests.services import wait_until


class Device:
    def __init__(self, server):
        self.server = server
        self.http = httpx.Client(trust_env=False, follow_redirects=True, timeout=60, verify=False)

    def get(self, path):
        return self.http.get(self.server.url + path)

    def post(self, path, **fields):
        if "csrftoken" not in self.http.cookies:
            self.get("/")
        headers = {"X-CSRFToken": self.http.cookies["csrftoken"]}
        return self.http.post(self.server.url + path, data=fields, headers=headers)

    def must(self, path, **fields):
        response = self.post(path, **fields)
        assert response.is_success, response.text
        return response

    def open(self, path, origin=None):
        return Line(self, path, origin)


class Line:
    """One socket. It keeps the screen up to date, and every byte that arrived in `heard`."""

    def __init__(self, device, path, origin=None):
        cookies = "; ".join(f"{name}={value}" for name, value in device.http.cookies.items())
        url = device.server.url
        self.socket = connect(
            url.replace("http", "ws") + path,
            origin=origin or url,
            additional_headers={"Cookie": cookies},
            proxy=None,
            legacy=True,
            open_timeout=60,
        )
        self.parts, self.heard, self.replies, self.closed = [], [], {}, False
        self.news = threading.Condition()
        threading.Thread(target=self.listen, daemon=True).start()
        self.wait(lambda: self.parts)

    def listen(self):
        with suppress(WebSocketException, OSError):
            while True:
                try:
                    self.take(self.socket.recv(timeout=4))
                except TimeoutError:
                    self.ping()
        with self.news:
            self.closed = True
            self.news.notify_all()

    def ping(self):
        self.pinged = time.monotonic()
        self.socket.send('{"type": "ping"}')

    def take(self, text):
        frame = json.loads(text)
        if time.monotonic() - getattr(self, "pinged", 0) > 4:
            self.ping()
        with self.news:
            self.heard.append(text)
            if frame["type"] == "screen":
                self.parts = [
                    part
                    for piece in frame["parts"]
                    for part in (
                        [piece] if isinstance(piece, str) else self.parts[piece[0] :][: piece[1]]
                    )
                ]
            elif frame["type"] != "pong":
                self.replies[frame["id"]] = frame
            self.news.notify_all()

    @property
    def screen(self):
        return html.unescape("".join(self.parts))

    def wait(self, condition):
        """Raises `ConnectionError` if the socket closes first."""
        with self.news:
            assert self.news.wait_for(lambda: condition() or self.closed, 60), self.screen
            if not condition():
                raise ConnectionError("The socket closed")

    def sees(self, text):
        self.wait(lambda: text in self.screen)

    def ask(self, message):
        message.setdefault("id", uuid.uuid4().hex)
        self.replies.pop(message["id"], None)
        self.socket.send(json.dumps(message))
        self.wait(lambda: message["id"] in self.replies)
        return self.replies[message["id"]]

    def close(self):
        self.socket.close()


class Teacher(Device):
    """Claims the first account, and opens a session."""

    def __init__(self, server):
        super().__init__(server)
        self.must(server.welcome_path, username="Teacher", password1=PASSWORD, password2=PASSWORD)
        self.open_session()

    def open_session(self, game="war_game"):
        page = self.must("/sessions/new/", title="History 9b", game=game)
        self.session = page.url.path
        self.code = re.search(r'id="join-code".*?>(.*?)<', page.text)[1].replace(" ", "")
        self.rounds = 0

    def do(self, what, **fields):
        return self.must(f"{self.session}{what}/", **fields)

    def start(self, game, *groups, **settings):
        """With `groups` of students, they are seated so. Otherwise the class is shuffled."""
        chosen = {**GAMES[game].default_settings(), **settings}
        form = {f"setting-{name}": value for name, value in chosen.items() if value is not False}
        form |= {f"table-{one.id}": n for n, group in enumerate(groups, 1) for one in group}
        way = "hand" if groups else "shuffle"
        page = self.must(f"{self.session}round/?game={game}", groups=way, after=self.rounds, **form)
        assert page.url.path == self.session, page.text
        self.rounds += 1


class Student(Device):
    def __init__(self, server, code, name):
        super().__init__(server)
        page = self.must(f"/j/{code}/", name=name)
        self.id = int(re.search(r'data-owner="(\d+)"', page.text)[1])
        self.name, self.random = name, Random(name)
        self.connect()

    def connect(self):
        self.line = self.open("/live/student/")

    def seated(self):
        """The table's id and snapshot, read from the database. (None, None) without a table."""
        rows = self.server.query(
            "SELECT t.id, r.game_id, t.snapshot FROM facilitation_student s "
            "JOIN facilitation_table t ON t.id = s.table_id "
            f"JOIN facilitation_round r ON r.id = t.round_id WHERE s.id = {self.id}"
        )
        return (rows[0][0], decode(GAMES[rows[0][1]], rows[0][2])) if rows else (None, None)

    def next_move(self):
        """The message for the move that the computer would make in this seat, if any."""
        table, snapshot = self.seated()
        if not table or not (found := wish(snapshot, self.id, self.random)):
            return None
        seat, action = found
        return {
            "type": "act",
            "table": table,
            "seat": seat,
            "moment": snapshot.moment(seat),
            "action": action,
        }

    def move(self):
        return (message := self.next_move()) and self.line.ask(message)

    def say(self, text):
        return self.line.ask({"type": "chat", "table": self.seated()[0], "text": text})

    def debrief(self, words):
        """Answer every task of the newest round with these words. Returns the last page."""
        [(round_id,)] = self.server.query(
            "SELECT max(r.id) FROM facilitation_round r JOIN facilitation_student s "
            f"ON s.session_id = r.session_id WHERE s.id = {self.id}"
        )
        page = self.get(f"/debrief/{round_id}/")
        while page.url.path != "/debrief/":
            assert page.url.path.startswith(f"/debrief/{round_id}/"), page.url
            page = self.must(page.url.path, opinion=4, **answers_for(page.text, words))
        return page


class Double(Student):
    """A second tab of the student who has this page of a browser."""

    def __init__(self, server, page):
        Device.__init__(self, server)
        self.http.cookies.update({one["name"]: one["value"] for one in page.context.cookies()})
        self.id = int(page.locator("[data-owner]").get_attribute("data-owner"))
        self.random = Random(self.id)
        self.connect()


def hurry(server, *pages):
    """Play the rest of these pages' game, but no negotiation after it. Taps would take long."""
    doubles = [Double(server, page) for page in pages]

    def played():
        _, snapshot = doubles[0].seated()
        return snapshot.over or snapshot.index

    while not played():
        wait_until(lambda: played() or any(one.move() for one in doubles), "a move")
    for one in doubles:
        one.line.close()


def play_until(students, finished):
    """Let every student move, again and again."""

    def somebody_moves():
        replies = [reply for student in students if (reply := student.move())]
        assert {reply.get("code") for reply in replies} <= {None, "stale", "over"}, replies
        return replies or finished()

    while not finished():
        wait_until(somebody_moves, "a move")


def all_over(server):
    return not server.query("SELECT 1 FROM facilitation_table WHERE NOT over")
