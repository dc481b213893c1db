"""`replay FILE...`: one JSON line for each game record."""

import json
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandParser

from games.records import RecordRefusal, read_record, replay


class Command(BaseCommand):
    help = "Replay game records. Prints one JSON line a file, and exits 1 if any was refused."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("files", nargs="+", metavar="FILE")

    def handle(self, *args: Any, files: list[str], **options: Any) -> None:
        refused = False
        for name in files:
            outcome = _outcome(Path(name))
            refused |= "refused" in outcome
            self.stdout.write(json.dumps({"file": name, **outcome}))
        if refused:
            raise SystemExit(1)


def _outcome(path: Path) -> dict[str, Any]:
    try:
        replayed = replay(read_record(path.read_bytes()))
    except OSError as error:
        return {"refused": {"action": 0, "reason": f"The file cannot be read: {error.strerror}."}}
    except RecordRefusal as refusal:
        return {"refused": {"action": refusal.action, "reason": refusal.reason}}
    return {"finished": replayed.finished, "summary": replayed.summary}
