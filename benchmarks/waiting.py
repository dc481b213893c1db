"""Every way in which one class could wait for another, each in its own process. Prints JSON."""

import argparse
import json
import subprocess
import sys

ROWS = ("joining", "exporting", "outage", "slides", "paging")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"only some of {', '.join(ROWS)}")
    figures = {}
    for row in parser.parse_args().rows or ROWS:
        print(row, file=sys.stderr)
        said = subprocess.check_output([sys.executable, "-m", f"benchmarks.{row}"], text=True)
        figures[row] = json.loads(said.splitlines()[-1])
    print(json.dumps(figures))


if __name__ == "__main__":
    main()
