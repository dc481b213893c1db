"""A move's processor time in each game, by turns with the first release. Prints JSON."""

import argparse
import json
import os
import subprocess
import sys
from pathlib import Path
from statistics import median

from benchmarks.release import released
from tests.server import ROOT

GAMES = ("peace_conference", "war_game", "amoc", "conspirators")


def cost(folder: Path, game: str) -> float:
    command = [sys.executable, "-m", "benchmarks.measure", f"--game={game}", "--paced=2"]
    said = subprocess.check_output(
        command, cwd=folder, env=os.environ | {"PYTHONPATH": str(folder)}
    )
    return float(json.loads(said.splitlines()[-1])["cpu_ms_per_move"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME")
    parser.add_argument("--rounds", type=int, default=1)
    options, figures = parser.parse_args(), {}
    with released() as folder:
        for game in options.games or GAMES:
            turns = [(cost(ROOT, game), cost(folder, game)) for _ in range(options.rounds)]
            now, then = map(median, zip(*turns, strict=True))
            figures[game] = {"ms": now, "released_ms": then, "to_released": round(now / then, 2)}
    print(json.dumps(figures))


if __name__ == "__main__":
    main()
