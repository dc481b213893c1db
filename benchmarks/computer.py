"""The computer's slowest move in each game: `python -m benchmarks.computer [GAMES]`."""

import sys
from collections.abc import Iterator
from random import Random
from statistics import median
from time import thread_time
from typing import Any

from games.chance import FreshChance
from games.game import Game
from games.registry import GAMES
from games.step import Context, Move, Viewer

#: As many territories, kinds of card and targets as a scenario may have.
LARGEST = {
    "territories": [{"id": f"land{n}", "green": 99, "blue": 99} for n in range(12)],
    "cards": [
        {"id": f"card{n}", "deck": "domestic", "moves": n % 2, "removes": 1, "reach": 12}
        | {"green": 2, "blue": 2}
        for n in range(40)
    ],
}
CASES: list[tuple[str, str, dict[str, Any]]] = [
    ("war_game", "standard", {}),
    ("war_game", "largest scenario", {"scenario": LARGEST}),
    ("amoc", "four seats", {}),
    ("peace_conference", "full", {"length": "full"}),
    ("conspirators", "two players", {"drop": "by_hand"}),
    ("conspirators", "four players", {"drop": "by_hand", "players": "4", "play_on": True}),
]


def thinking_times(game: Game, settings: dict[str, Any], seed: int) -> Iterator[float]:
    """Milliseconds of processor time for each move of one game, with building the seat's view."""
    random, step = Random(seed), game.play
    context = Context(settings, game.seat([], settings), FreshChance(random))
    state = step.begin(context).state
    styles = {seat: random.choice(list(game.styles)) for seat in context.seating.seats}
    while not step.finished(state):
        seat = random.choice(sorted(step.may_act(state)))
        began = thread_time()
        action = step.computer_move(step.view(state, Viewer(seat)), styles[seat], random)
        taken = thread_time() - began
        if action:
            yield 1000 * taken
            state = step.apply(state, Move(seat, action, "computer"), context).state


def main(games: int) -> None:
    print("| game | case | moves | median ms | slowest ms |\n| --- | --- | --- | --- | --- |")
    for game_id, case, chosen in CASES:
        game = GAMES[game_id]
        settings = game.default_settings() | chosen
        times = [time for seed in range(games) for time in thinking_times(game, settings, seed)]
        print(f"| {game.name} | {case} | {len(times)} | {median(times):.2f} | {max(times):.1f} |")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 30)
