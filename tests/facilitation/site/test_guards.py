"""The policy, the CSRF token and the origin check: on a LAN, and behind the proxy of the docs."""

import re
import subprocess

import httpx
import pytest
from playwright.sync_api import expect

from tests.browser import HOST, Classroom, settled
from tests.lessons.steps import press
from tests.server import ROOT, Server
from tests.services import RedisServer, Service, program

HANDSHAKE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "cGVhY2V0YWJsZS10ZXN0cw==",
}
ELSEWHERE = "https://elsewhere.example"


class Nginx(Service):
    """docs/school/nginx.conf, with this test's ports and certificate."""

    def __init__(self):
        self.program = program("nginx", "nginx")
        openssl = program("openssl", "openssl")
        super().__init__()
        # Its workers do not run as root.
        self.folder.chmod(0o755)
        request = (
            f"req -x509 -newkey rsa:2048 -nodes -subj /CN={HOST} -keyout key.pem -out fullchain.pem"
        )
        subprocess.run(
            [openssl, *request.split()], cwd=self.folder, check=True, capture_output=True
        )
        self.url = f"https://127.0.0.1:{self.port}"

    def serve(self, *workers):
        site = (ROOT / "docs" / "school" / "nginx.conf").read_text()
        for number, worker in enumerate(workers, 8001):
            site = site.replace(f":{number}", f":{worker.port}")
        site = site.replace("listen 443", f"listen 127.0.0.1:{self.port}")
        site = site.replace("listen 80;", f"listen unix:{self.folder}/plain;")
        site = site.replace("/etc/ssl/peacetable", str(self.folder))
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        temporary = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
        whole = f"daemon off; pid pid; error_log stderr; events {{}} http {{ {temporary} {site} }}"
        (self.folder / "nginx.conf").write_text(whole)
        return self

    def command(self):
        return [self.program, "-p", self.folder, "-c", "nginx.conf", "-e", "stderr"]

    def answers(self):
        try:
            return httpx.get(f"{self.url}/healthz", verify=False, trust_env=False).is_success
        except httpx.TransportError:
            return False


@pytest.fixture(scope="module")
def lan(browser):
    with Server() as server:
        room = Classroom(browser, server)
        room.direct, room.workers = server.url, [server]
        yield room
        room.close()


@pytest.fixture(scope="module")
def school(browser, postgres):
    proxy = Nginx()
    url = f"https://{HOST}:{proxy.port}"
    with RedisServer() as redis:
        shared = {
            "DATABASE_URL": postgres.new_database(),
            "REDIS_URL": redis.url,
            "PEACETABLE_PUBLIC_URL": url,
        }
        with (
            Server(**shared) as first,
            Server(data=first.data, **shared) as second,
            proxy.serve(first, second),
        ):
            room = Classroom(browser, first, url)
            room.direct, room.workers = proxy.url, [first, second]
            yield room
            room.close()


@pytest.fixture(params=["lan", "school"])
def room(request):
    room = request.getfixturevalue(request.param)
    room.teach("war_game")
    return room


def client_like(room, page):
    """A client with the page's cookies, which can claim any origin."""
    cookies = "; ".join(f"{one['name']}={one['value']}" for one in page.context.cookies())
    headers = {"Host": room.url.split("//")[1], "Cookie": cookies}
    return httpx.Client(
        base_url=room.direct, headers=headers, verify=False, trust_env=False, timeout=60
    )


def test_a_game_runs_over_websockets_and_no_inline_script_does(room):
    ada, ben = room.join("Ada"), room.join("Ben")
    expect(room.teacher.locator(".member")).to_have_text(["Ada", "Ben"])
    press(room.teacher, "Start War Game")
    ada.locator("#chat-text").fill("Hello")
    press(ada, "Send")
    expect(ben.locator(".feed")).to_contain_text("Hello")
    settled(ada)
    expect(ada.locator("#live")).to_have_attribute("data-transport", "websocket")
    assert ada.evaluate("isSecureContext") is room.url.startswith("https")

    ada.evaluate(
        "document.head.append(Object.assign(document.createElement('script'), {text: 'ran = 1'}))"
    )
    assert ada.evaluate("typeof ran") == "undefined"
    assert ["Content Security Policy" in fault for fault in room.faults] == [True]
    room.faults.clear()


def test_every_kind_of_page_has_the_policy(room):
    socket = room.url.replace("http", "ws")
    policy = (
        "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
        f"form-action 'self'; frame-ancestors 'self'; connect-src 'self' {socket}"
    )
    with client_like(room, room.teacher) as client:
        for path in ("/", "/sessions/", "/no-such-page/", "/live/student/"):
            assert client.get(path).headers["Content-Security-Policy"] == policy


def test_a_post_needs_the_token_and_this_origin(room):
    ada = room.join("Ada")
    for page, path in (
        (room.teacher, f"{room.wall.removeprefix(room.url)}pause/"),
        (ada, "/live/student/"),
    ):
        token = {"X-CSRFToken": page.evaluate("document.body.dataset.csrf")}
        tries = [
            {"Origin": room.url},
            {"Origin": ELSEWHERE, **token},
            {"Origin": room.url, **token},
        ]
        with client_like(room, page) as client:
            answers = [client.post(path, headers=one, json={"type": "ping"}) for one in tries]
        assert [answer.status_code for answer in answers] == [403, 403, 200]


def test_a_socket_opens_only_from_this_origin(room):
    other_scheme = room.url.replace("https", "http") if "https" in room.url else "null"
    statuses = []
    with client_like(room, room.join("Ada")) as client:
        for origin in (ELSEWHERE, re.sub(r"\d+$", "1", room.url), other_scheme, room.url):
            with client.stream(
                "GET", "/live/student/", headers={**HANDSHAKE, "Origin": origin}
            ) as answer:
                statuses.append(answer.status_code)
    assert statuses == [403, 403, 403, 101]


def test_behind_the_proxy_cookies_are_secure_and_the_public_address_is_shown(school):
    school.teach("war_game")
    cookies = school.teacher.context.cookies() + school.join("Ada").context.cookies()
    assert {one["name"]: one["secure"] for one in cookies} == dict.fromkeys(
        ("csrftoken", "sessionid", "known_device", "student", "seat"), True
    )
    expect(school.teacher.locator("#live")).to_contain_text(f"{HOST}:")
    with client_like(school, school.teacher) as client:
        assert re.fullmatch(r"max-age=\d+", client.get("/").headers["Strict-Transport-Security"])
        assert client.post("/", content=b"x" * (8 * 2**20 + 1)).status_code == 413


def test_behind_the_proxy_a_claimed_address_escapes_no_throttle(school):
    with client_like(school, school.device()) as client:
        client.get("/j/WRONG/")
        before = school.server.query("SELECT key FROM facilitation_failedattempts ORDER BY key")
        client.get("/j/WRONG/", headers={"X-Forwarded-For": "192.0.2.1"})
    assert (
        school.server.query("SELECT key FROM facilitation_failedattempts ORDER BY key")
        == before
        != []
    )


def test_behind_the_proxy_nobody_need_act_when_a_worker_is_killed(school):
    school.teach("war_game")
    pages = [school.join(name) for name in ("Ada", "Ben")]
    press(school.teacher, "Start War Game")
    for page in pages:
        expect(page.locator(".war-mixes")).to_be_visible()
    for number, worker in enumerate(school.workers):
        worker.kill()
        try:
            pages[0].locator("#chat-text").fill(f"Without worker {number}")
            press(pages[0], "Send")
            expect(pages[1].locator(".feed").get_by_text(f"Without worker {number}")).to_have_count(
                1
            )
            settled(pages[0])
        finally:
            worker.start()
