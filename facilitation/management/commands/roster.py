import sys
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandParser

from facilitation.rosters.command import print_names


class Command(BaseCommand):
    help = "Print the names in a class list (text, CSV, TSV or XLSX). Nothing is stored."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")
        parser.add_argument("--column", help="the column with the names: its number or heading")
        parser.add_argument("--encoding", help="of a text file, such as cp1250 (default: detected)")

    def handle(
        self, *, file: Path, column: str | None, encoding: str | None = None, **_: Any
    ) -> None:
        sys.exit(print_names(file, column, encoding))
