"""The import contracts catch what they are there for."""

import shutil
import subprocess
import sys

import pytest

from tests.server import ROOT

LINT = "from importlinter.cli import lint_imports_command as main; main()"


@pytest.fixture(scope="module")
def copy(tmp_path_factory):
    folder = tmp_path_factory.mktemp("boundaries")
    for package in ("games", "facilitation", "debrief"):
        shutil.copytree(ROOT / package, folder / package, ignore=shutil.ignore_patterns("*.pyc"))
    shutil.copy(ROOT / "pyproject.toml", folder)
    return folder


def lint(folder):
    command = [sys.executable, "-c", LINT]
    return subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")


def test_the_contracts_hold_with_no_exception(copy):
    assert lint(copy).returncode == 0
    assert "ignore_imports" not in (copy / "pyproject.toml").read_text(encoding="utf-8")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("importer", "imported"),
    [
        ("debrief.wiring", "facilitation.site.folders"),
        ("facilitation.tables.service", "facilitation.live.parts"),
        ("facilitation.live.room", "facilitation.classroom.grouping"),
        ("facilitation.models.table", "facilitation.tables.snapshot"),
        ("games.amoc.cards", "games.war_game.scenario"),
        ("facilitation.classroom.starting", "games.amoc.state"),
        ("debrief.reflection.answers", "games.war_game.scenario"),
        ("debrief.wiring", "debrief.negotiation.step"),
        ("debrief.games.amoc.prompts", "debrief.games.war_game.prompts"),
        ("debrief.review.views", "debrief.exports.views"),
        ("facilitation.tables.snapshot", "facilitation.tables.machine"),
    ],
)
def test_a_planted_import_is_caught(copy, importer, imported):
    file = copy / f"{importer.replace('.', '/')}.py"
    clean = file.read_bytes()
    file.write_bytes(clean + f"import {imported}\n".encode())
    try:
        assert "BROKEN" in lint(copy).stdout
    finally:
        file.write_bytes(clean)


def test_no_generic_code_or_template_names_a_game():
    ids = ("war_game", "amoc", "peace_conference", "conspirators")
    own = {*ids, "negotiation", "narratives", "migrations", "locale", "moved.py"}
    naming = [
        path.relative_to(ROOT).as_posix()
        for folder in ("games", "facilitation", "debrief", "templates", "static")
        for path in (ROOT / folder).rglob("*")
        if path.suffix in (".py", ".html", ".js", ".css")
        and own.isdisjoint(path.relative_to(ROOT).parts)
        and any(game in path.read_text(encoding="utf-8") for game in ids)
    ]
    assert naming == []
