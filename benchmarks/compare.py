"""Peacetable against oTree on this machine (Linux). The last line is JSON."""

import argparse
import json
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT / "scripts"))

import bootstrap  # noqa: E402

OTREE = "otree==6.0.15"
OTHER_GAMES = ("war_game", "amoc", "conspirators")
SHOWN = ("sat_per_s", "p50", "p95", "cpu_ms_per_move", "rss_mb", "errors", "lost")
Figures = dict[str, Any]


def last_line(*command: str | Path) -> Figures:
    output = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, text=True, check=True)
    figures: Figures = json.loads(output.stdout.splitlines()[-1])
    return figures


def shown(label: str, figures: Figures) -> Figures:
    print(f"{label:36}", *(f"{key}={figures[key]}" for key in SHOWN if key in figures), flush=True)
    return figures


def ours(label: str, *arguments: str) -> Figures:
    return shown(label, last_line(bootstrap.PYTHON, "-m", "benchmarks.measure", *arguments))


def theirs(label: str, python: Path, players: int) -> Figures:
    bench = ROOT / "benchmarks" / "otree_baseline" / "bench.py"
    result = last_line(python, "-B", bench, "--plan", f"{players}:6:3")
    return shown(label, result["runs"][0] | {"page_bytes": result["page"]["bytes"]})


def medians(runs: list[Figures]) -> Figures:
    return {
        key: median(run[key] for run in runs) for key in (*SHOWN, "page_bytes") if key in runs[0]
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    rounds = parser.parse_args().rounds
    bootstrap.install("requirements.txt", "tests/requirements.txt")
    runs: dict[str, list[Figures]] = {"peacetable": [], "otree": []}
    with tempfile.TemporaryDirectory() as folder:
        print(f"Installing {OTREE} in a throw-away environment", flush=True)
        python = Path(folder) / "bin" / "python"
        subprocess.run([sys.executable, "-m", "venv", folder], check=True)
        install = ["install", "-q", "--disable-pip-version-check", OTREE]
        subprocess.run([python, "-m", "pip", *install], check=True)
        for number in range(1, rounds + 1):
            runs["peacetable"].append(ours(f"Round {number}: Peacetable, 320 players"))
            runs["otree"].append(theirs(f"Round {number}: oTree, 320 players", python, 320))
    us, them = medians(runs["peacetable"]), medians(runs["otree"])
    result = {
        "throughput_ratio": round(us["sat_per_s"] / them["sat_per_s"], 2),
        "p95_ratio": round(us["p95"] / them["p95"], 3),
        "peacetable": us,
        "otree": them,
        "players_1000": ours("Peacetable, 1,000 players", "--players=1000"),
        "games": {game: ours(f"{game}, 320 players", f"--game={game}") for game in OTHER_GAMES},
        "two_workers": ours("Two workers, 320 players", "--workers=2"),
    }
    print(json.dumps(result))


if __name__ == "__main__":
    main()
