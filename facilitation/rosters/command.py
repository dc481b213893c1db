"""`peacetable roster FILE`: print the names in a class list, and store nothing."""

import io
import sys
from pathlib import Path

from facilitation.rosters import problems
from facilitation.rosters.reader import ClassList, read
from facilitation.rosters.sheets import MEGABYTE
from games.words import ENGLISH


def print_names(path: Path, column: str | None = None) -> int:
    """Names go to standard output and all else to standard error. Returns the exit code."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Names come in every script, whatever the terminal's locale says.
        sys.stdout.reconfigure(encoding="utf-8")
    try:
        with path.open("rb") as file:
            data = file.read(problems.MAX_MEGABYTES * MEGABYTE + 1)
        readings = read(data, every_column=column is not None)
    except OSError as error:
        return _refuse(path, error.strerror or str(error))
    except problems.UnreadableError as error:
        return _refuse(path, error.explain(ENGLISH))
    chosen = [found for found in readings if column is None or _is_called(found, column)]
    if len(chosen) != 1:
        choices = (f"  --column {one.key:<8} {', '.join(one.names[:3])}" for one in readings)
        return _refuse(path, "\n".join(["Which column holds the names?", *choices]))
    for skipped in chosen[0].skipped:
        print(f"Skipped line {skipped.line}: {skipped.reason.value}", file=sys.stderr)
    print(*chosen[0].names, sep="\n")
    return 0


def _is_called(found: ClassList, column: str) -> bool:
    return column.casefold() in (found.key.casefold(), "+".join(found.headings).casefold())


def _refuse(path: Path, message: str) -> int:
    print(f"{path}: {message}", file=sys.stderr)
    return 1
