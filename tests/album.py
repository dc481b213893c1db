"""Pages drawn in the test's own process in every language, and shown to a browser afterwards.

That spares a server, and playing each game once for each language.
"""

import html
import re
import runpy
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.parse import urlsplit

from django.conf import settings
from django.test import Client

from facilitation.site import assets
from tests.browser import TAP_CLOCK, chromium
from tests.lesson import client_of
from tests.server import ROOT

LANGUAGES = [code for code, _ in settings.LANGUAGES]
#: A live page arrives drawn. This keeps it from asking for more.
NO_LINK = b"export const openLink = () => ({ send() {} });"
FRESH_AND_QUICK = """{
  localStorage.clear();
  sessionStorage.clear();
  const wait = setTimeout;
  window.setTimeout = (then, ms) => wait(then, Math.min(ms ?? 0, 50));
}"""


@dataclass
class Leaf:
    """The first of its `pages`, by path, is opened, and fetches the others."""

    name: str
    language: str
    pages: dict[str, str]


def drawn(name, *paths, student=None, client=None, languages=LANGUAGES):
    """What the student is sent, or the client, or else any visitor."""
    client = client or (client_of(student) if student else Client())
    leaves = []
    for language in languages:
        if student:
            student.session.students.update(language=language)
        replies = {path: client.get(path, headers={"Accept-Language": language}) for path in paths}
        assert {reply.status_code for reply in replies.values()} == {200}, name
        leaves.append(Leaf(name, language, {path: one.text for path, one in replies.items()}))
        assert f'<html lang="{language}"' in replies[paths[0]].text, name
    if student:
        student.session.students.update(language=settings.LANGUAGE_CODE)
    return leaves


@cache
def _teachers_texts():
    script = runpy.run_path(str(ROOT / "scripts" / "translations.py"))
    catalogue = script["read"](ROOT / "facilitation/locale/de/LC_MESSAGES/django.po")
    forms = [form for one in catalogue for form in (one.id if one.pluralizable else [one.id])]
    frames = [re.split(r"%\(\w+\)[sd]|\{\w+\}", part) for form in forms for part in _texts(form)]
    worded = [frame for frame in frames if re.search("[a-z]{3}", "".join(frame))]
    return re.compile("|".join(".*".join(map(re.escape, frame)) for frame in worded))


def _texts(markup):
    between = re.split(r"<[^>]*>", re.sub("</?bdi[^>]*>", "", markup))
    labels = re.findall(r'(?:aria-label|title|placeholder|alt|data-say)="([^"]*)"', markup)
    return {" ".join(html.unescape(text).split()) for text in between + labels}


def untranslated(leaves):
    """The teachers' texts that are shown in a language that has none, and so in English."""
    shown = {
        text
        for leaf in leaves
        if leaf.language not in settings.TEACHERS_LANGUAGES
        for page in leaf.pages.values()
        for text in _texts(re.sub(r'<(\w+)[^>]* lang="en".*?</\1>', "", page, flags=re.DOTALL))
    }
    return sorted(filter(_teachers_texts().fullmatch, shown))


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        path = urlsplit(self.path).path
        asset = assets.find(path.removeprefix(settings.STATIC_URL))
        self.send_response(200)
        self.send_header("Content-Type", asset.content_type if asset else "text/html")
        self.send_header("Cache-Control", "max-age=3600" if asset else "no-store")
        self.end_headers()
        if path.endswith("/link.js"):
            self.wfile.write(NO_LINK)
        else:
            self.wfile.write(asset.plain if asset else self.server.pages.get(path, "").encode())

    do_POST = do_GET  # noqa: N815

    def log_message(self, *_):
        pass


@contextmanager
def viewer():
    """Yields a function that opens a leaf afresh, and returns the browser's page."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server, chromium() as browser:
        Thread(target=server.serve_forever, daemon=True).start()
        context = browser.new_context(reduced_motion="reduce")
        context.add_init_script(TAP_CLOCK + FRESH_AND_QUICK)
        page = context.new_page()

        def show(leaf, size):
            server.pages = leaf.pages
            page.set_viewport_size({"width": size[0], "height": size[1]})
            page.goto(f"http://127.0.0.1:{server.server_port}{next(iter(leaf.pages))}")
            return page

        try:
            yield show
        finally:
            server.shutdown()
