"""A game from another package: installed, taught, uninstalled, and beside one that is broken."""

import os
import runpy
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.browser import Classroom, look
from tests.devices import Device
from tests.lesson import text_of
from tests.lessons.steps import reflect
from tests.screens import SIZES, holds
from tests.server import PASSWORD, ROOT, Server

EXAMPLE = ROOT / "examples" / "fifth_game"
pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """A folder of packages that holds the example, as pip installs it."""
    folder = tmp_path_factory.mktemp("packages")
    offline = ["--no-index", "--no-build-isolation", "--quiet"]
    pip = [sys.executable, "-m", "pip", "install", *offline, "--target", folder, EXAMPLE]
    subprocess.run(pip, check=True)
    return str(folder)


def test_it_passes_the_contract_suite_from_its_own_package(installed):
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:django", "-p", "no:cacheprovider"]
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join([installed, str(ROOT)])}
    ran = subprocess.run(command, cwd=EXAMPLE, env=environment, capture_output=True, text=True)
    assert ran.returncode == 0, ran.stdout
    assert "27 passed" in ran.stdout


def test_its_own_texts_are_translated():
    script = runpy.run_path(str(ROOT / "scripts" / "translations.py"))
    [path] = script["catalogue_paths"](EXAMPLE / "disarmament" / "locale")
    catalogue = script["read"](path)
    script["update"](catalogue, script["plug_in_texts"](EXAMPLE / "disarmament"))
    assert script["faults"](catalogue) == []


def teach_a_lesson(room):
    room.teach("disarmament")
    ana = room.join("Ana", SIZES["phone"])
    ben = room.join("Ben", SIZES["phone"], locale="de")
    room.start("disarmament", years=3)
    for year in range(3):
        expect(ana.locator(".prompt.mine")).to_be_visible()
        expect(ben.locator(".prompt.mine")).to_contain_text("Wähle geheim.")
        if year == 2:
            holds(ana, "fifth-game")
            look(ana, "fifth-game")
        ana.locator(".dis-choices button").nth(year % 2).click()
        ben.locator(".dis-choices button").first.click()
        expect(ana.locator("[data-move]")).to_have_attribute("data-move", str(year + 1))
    ana.get_by_role("link", name="Go on to the debrief").click()
    reflect(ana, "We both lost schools")


def play_on_the_projector(room):
    """It declares nothing for this room, so each choice is covered."""
    page = room.teacher
    room.teach("disarmament")
    page.locator("#room summary").click()
    page.locator("#room [value=projector]").click()
    expect(page.locator("#next-step")).to_contain_text("Nobody needs to join")
    page.get_by_role("button", name="Start Disarmament").click()
    page.get_by_role("link", name="Open the large board").click()
    for team in ("Team 1", "Team 2"):
        page.get_by_role("link", name=team).click()
        page.locator(".dis-choices [data-act]").first.click()
        expect(page.locator("#board-foot")).to_contain_text("Tap a name")
    expect(page.locator("[data-move]")).to_have_attribute("data-move", "1")


def test_it_is_taught_and_its_session_outlasts_its_package(browser, installed):
    with Server(PYTHONPATH=installed) as server:
        room = Classroom(browser, server)
        teach_a_lesson(room)
        session = room.wall.removeprefix(room.url)
        play_on_the_projector(room)
        room.close()
        teacher = Device(server)
        teacher.must("/sign-in/", username="Teacher", password=PASSWORD)
        teacher.must(f"{session}discussion/1/show/", slide="tables-1")
        [(key,)] = server.query("SELECT projector_key FROM facilitation_session WHERE id = 1")
        pages = {
            "/sessions/": "weapons or schools?",
            "/plans/disarmament/": "45 minutes",
            "/games/disarmament/rules/": "no promise binds you",
            "/games/disarmament/kit/": "Cards to cut out",
            "/games/disarmament/worksheet/": "Did weapons make anyone safer?",
            f"{session}prompts/": "Did weapons make anyone safer?",
            f"{session}sources/": "Disarmament",
            f"/projector/{key}/slide/": "Schools: North",
            "/tables/1/transcript/": "Year 1: both disarm.",
            "/tables/1/replay/?at=3": "3 schools",
            "/search/?q=lost": "We both lost schools",
            f"{session}export/?format=html": "The first weapons came in year 2.",
        }
        assert [path for path in pages if pages[path] not in text_of(teacher.get(path))] == []
        for kind in ("csv", "docx", "xlsx"):
            assert teacher.get(f"{session}export/?format={kind}").status_code == 200
        exported = teacher.get(f"{session}export/?format=json").json()
        assert len(exported["tables"][0]["record"]["actions"]) == 6

        del server.environment["PYTHONPATH"]
        server.restart()
        assert "disarmament (not installed)" in text_of(teacher.get("/sessions/"))
        for path in (session, f"{session}review/", "/tables/1/transcript/"):
            assert "The game “disarmament” is not installed" in text_of(teacher.get(path))
        others = ("/plans/", "/search/?q=lost", f"{session}settings/")
        assert [teacher.get(path).status_code for path in others] == [200] * 3

        server.environment["PYTHONPATH"] = installed
        server.restart()
        assert teacher.get(f"{session}export/?format=json").json() == exported
        assert " ERROR " not in server.log.read_text()


@pytest.mark.parametrize("module", ["game", "debrief"])
def test_a_plug_in_that_fails_is_named_and_leaves_the_rest_working(installed, tmp_path, module):
    broken = shutil.copytree(installed, tmp_path / "packages")
    (broken / "disarmament" / f"{module}.py").write_text("import not_there")
    with Server(PYTHONPATH=str(broken)) as server:
        games = [Device(server).get(f"/games/{game}/rules/") for game in ("amoc", "disarmament")]
        assert [page.status_code for page in games] == [200, 404]
        assert (
            "The plug-in disarmament of peacetable-disarmament was not loaded "
            "(ModuleNotFoundError: No module named 'not_there')."
        ) in server.log.read_text()
