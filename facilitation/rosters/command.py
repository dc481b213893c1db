"""`peacetable roster FILE`: print the names in a class list, and store nothing."""

import io
import sys
from pathlib import Path

from facilitation.rosters import problems
from facilitation.rosters.decoding import UNICODE
from facilitation.rosters.reader import ClassList, readings_of
from facilitation.rosters.sheets import MEGABYTE, sheets_in
from games.words import ENGLISH


def print_names(path: Path, column: str | None = None, encoding: str | None = None) -> int:
    """Names go to standard output and all else to standard error. Returns the exit code."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Names come in every script, whatever the terminal's locale says.
        sys.stdout.reconfigure(encoding="utf-8")
    try:
        with path.open("rb") as file:
            data = file.read(problems.MAX_MEGABYTES * MEGABYTE + 1)
        sheets = sheets_in(data, encoding or "")
        readings = readings_of(sheets, every_column=column is not None)
    except LookupError:
        return _refuse(path, f"There is no encoding called {encoding}. Try cp1252 or utf-8.")
    except OSError as error:
        return _refuse(path, error.strerror or str(error))
    except problems.UnreadableError as error:
        return _refuse(path, error.explain(ENGLISH))
    if not encoding and (assumed := sheets[0].encoding) and assumed not in UNICODE:
        _say(
            f"Assumed the encoding {assumed}. If letters look wrong, name another with --encoding."
        )
    chosen = [found for found in readings if column is None or _is_called(found, column)]
    if len(chosen) != 1:
        choices = (f"  --column {one.key:<8} {', '.join(one.names[:3])}" for one in readings)
        return _refuse(path, "\n".join(["Which column holds the names?", *choices]))
    if sheets[0].is_cut:
        _say("Some lines were read as several people.")
    _explain(chosen[0])
    print(*chosen[0].names, sep="\n")
    return 0


def _explain(found: ClassList) -> None:
    for skipped in found.skipped:
        who = ", ".join(filter(None, [skipped.name, skipped.evidence]))
        _say(f"Skipped line {skipped.line}: {skipped.reason.value}" + (who and f" ({who})"))
    for name, evidence in found.doubts:
        _say(f"Kept, but check: {name} ({evidence})")
    if found.is_half:
        _say("Only half of each name was found. Two columns can be joined: --column 2+1")


def _say(message: str) -> None:
    print(message, file=sys.stderr)


def _is_called(found: ClassList, column: str) -> bool:
    return column.casefold() in (found.key.casefold(), "+".join(found.headings).casefold())


def _refuse(path: Path, message: str) -> int:
    _say(f"{path}: {message}")
    return 1
