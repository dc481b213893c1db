"""The folder for Windows, built and then used under Wine as a teacher would use it."""

import io
import platform
import shutil
import socket
import subprocess
import sys
import zipfile
from contextlib import ExitStack, suppress

import docx
import pytest

from tests.devices import Device, Student, Teacher, all_over, play_until
from tests.platforms.wine import Folder, Windows, windows_path
from tests.server import PASSWORD, ROOT
from tests.services import wait_until

ON_A_LINUX_PC = (sys.platform, platform.machine()) == ("linux", "x86_64")
pytestmark = [pytest.mark.slow, pytest.mark.skipif(not ON_A_LINUX_PC, reason="It runs Wine.")]

WORDS = "Zoë and I made peace by the lake."
ENTRIES = "SELECT count(*) FROM facilitation_entry"
QUICK_EDIT = """
import ctypes, sys
from facilitation.site.console import ignoring_clicks

def note():
    kernel, mode = ctypes.windll.kernel32, ctypes.c_ulong()
    assert kernel.GetConsoleMode(kernel.GetStdHandle(-10), ctypes.byref(mode))
    with open(sys.argv[1], "a") as file:
        file.write("on " if mode.value & 0x40 else "off ")

note()
with ignoring_clicks():
    note()
note()
"""


@pytest.fixture(scope="module")
def windows(tmp_path_factory):
    with Windows(tmp_path_factory.mktemp("windows")) as computer:
        yield computer


@pytest.fixture(scope="module")
def archive(windows, tmp_path_factory):
    dist = tmp_path_factory.mktemp("dist")
    subprocess.run([sys.executable, ROOT / "scripts" / "portable.py", "--into", dist], check=True)
    [built] = dist.iterdir()
    return built


@pytest.fixture(scope="module")
def unzipped(archive, tmp_path_factory):
    place = tmp_path_factory.mktemp("stick") / "Frau Müller’s Łódź stick" / "Peacetable é (1)"
    with zipfile.ZipFile(archive) as files:
        files.extractall(place)
    return place


def test_the_zip_is_small_and_has_every_licence(archive, unzipped):
    assert archive.stat().st_size <= 80_000_000
    top = {path.name for path in unzipped.iterdir()}
    assert top == {"Peacetable.bat", "Read me.txt", "licences", "program", "tools"}
    pins = [ROOT / "scripts/windows" / name for name in ("runtime.txt", "wheels.txt")]
    pinned = [line for path in pins for line in path.read_text().splitlines() if line[0] != "#"]
    assert len(list((unzipped / "licences").iterdir())) == len(pinned)
    with zipfile.ZipFile(archive) as files:
        # Windows allows a path 260 characters, and the teacher's own folders need their share.
        assert max(map(len, files.namelist())) <= 130


def test_a_click_in_the_console_selects_nothing_while_it_serves(windows, unzipped, tmp_path):
    (script := tmp_path / "modes.py").write_text(QUICK_EDIT)
    windows.run_in_console(unzipped / "program/python.exe", script, tmp_path / "modes")
    assert (tmp_path / "modes").read_text() == "on off on "


def test_the_networks_can_be_listed(windows, unzipped, tmp_path):
    """A server on loopback never asks for them, but a teacher's does."""
    (script := tmp_path / "networks.py").write_text(
        "from facilitation.plumbing import addresses; addresses.lan_addresses()"
    )
    listing = windows.run(windows_path(unzipped / "program/python.exe"), windows_path(script))
    assert listing.returncode == 0, listing.stdout


def test_a_launcher_that_was_opened_inside_the_zip_says_so(windows, unzipped, tmp_path):
    alone = shutil.copy(unzipped / "Peacetable.bat", tmp_path)
    assert 'choose "Extract All"' in windows.run(windows_path(alone)).stdout


def test_a_lesson_outlives_a_kill_and_comes_back_from_a_backup(windows, unzipped):
    server = Folder(windows, unzipped)
    with ExitStack() as stack:
        # If it is busy already, so much the better.
        with suppress(OSError):
            stack.enter_context(socket.create_server(("127.0.0.1", 8000)))
        stack.enter_context(server)
        assert server.url != "http://127.0.0.1:8000"
        assert windows.visited(1) == [server.url + server.welcome_path]
        [server.data] = windows.prefix.glob("drive_c/users/*/AppData/Local/peacetable")
        german = Device(server).http.get(f"{server.url}/", headers={"Accept-Language": "de"})
        assert "Verbindung" in german.text

        teacher = Teacher(server)
        students = [Student(server, teacher.code, name) for name in ("Zoë", "Ben")]
        teacher.start("conspirators", students)
        play_until(students, lambda: server.query(ENTRIES)[0][0] > 6)
        assert server.run().returncode == 0
        assert windows.visited(2)[1] == f"{server.url}/sign-in/"
        port = server.url.rpartition(":")[2]
        assert f"Port {port} is already in use" in server.run("--port", port).stdout

        assert teacher.get(f"{teacher.session}export/?format=json").json()
        assert len(windows.pythons()) == 2
        before, url = server.query(ENTRIES), server.url
        server.kill()
        wait_until(lambda: not windows.pythons(), "the export's process to end")
        server.start()
        assert (server.url, server.query(ENTRIES)) == (url, before)
        for student in students:
            student.connect()
        play_until(students, lambda: all_over(server))
        students[1].debrief(WORDS)
        report = teacher.get(f"{teacher.session}export/?format=docx").content
        assert "made peace by the lake" in docx.Document(io.BytesIO(report)).element.xml

        backup = unzipped.parent / "Sicherung für 9b.peacetable"
        backup.write_bytes(teacher.must("/account/backup/").content)
        assert "Peacetable has stopped" in teacher.must("/stop/").text
        assert server.process.wait(60) == 0
        assert windows.pythons() == {}

        (stick := unzipped / "data").mkdir()
        server.data = stick
        assert "is restored" in server.run(windows_path(backup), file="tools/restore.bat").stdout
        server.start()
        assert (stick / "address").read_text() == server.url
        teacher.must("/sign-in/", username="Teacher", password=PASSWORD)
        assert "made peace by the" in teacher.get("/search/?q=lake").text
        assert " ERROR " not in server.log.read_text()
