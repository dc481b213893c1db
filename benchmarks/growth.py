"""What a move and a review cost as a game gets long and the database gets full. Prints JSON."""

import argparse
import json
import sys
from contextlib import ExitStack
from importlib import import_module

from benchmarks.measure import keep_off_real_data, set_up_django


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sessions", type=int, default=2000, help="200 is a school year")
    sessions = parser.parse_args().sessions
    keep_off_real_data()
    with ExitStack() as stack:
        data = set_up_django(stack)
        # It imports models, which Django must have loaded first.
        school = import_module("benchmarks.school")
        lesson, figures = school.finished_lesson(), {}
        for stored in (1, sessions // 10, sessions):
            print(f"With {stored} stored sessions", file=sys.stderr)
            school.multiply(lesson, stored)
            figures[stored] = school.index_afresh(lesson) | school.move_costs()
            figures[stored] |= school.review_times(lesson)
            figures[stored]["database_mb"] = sum(one.stat().st_size for one in data.iterdir()) >> 20
        print("With stored classes", file=sys.stderr)
        classes = import_module("benchmarks.classes").growth(max(1, sessions // 400))
        print(json.dumps({**figures, "classes": classes}))


if __name__ == "__main__":
    main()
