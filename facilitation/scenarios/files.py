"""A scenario as a TOML or JSON file."""

import json
import re
import tomllib
from itertools import product
from typing import Any

from django.utils.translation import gettext as _

from facilitation.plumbing.language import tr
from facilitation.plumbing.refusals import Refused
from facilitation.rosters.decoding import decode
from facilitation.rosters.problems import UnreadableError
from facilitation.scenarios import names
from games.game import Game, ScenarioFormat
from games.rules import Refusal

MOST_KILOBYTES = 200


def read(content: bytes, game: Game, form: ScenarioFormat) -> dict[str, Any]:
    try:
        scenario = _parse(_text(content))
        _forgive_spelling(scenario, form)
        return names.checked(form, scenario)
    except Refusal as refusal:
        raise Refused(refusal.code, game.rules.explain(refusal, tr)) from None


def write(scenario: dict[str, Any], form: ScenarioFormat) -> str:
    """TOML with a line for each row, under comments that say what the fields mean."""
    lines = []
    for sheet in form.sheets:
        lines.append(f"# {_(sheet.hint)}")
        lines += (f"# {column.key}: {_(column.hint)}" for column in sheet.columns if column.hint)
        lines += (f"{sheet.key} = [", *map(_inline_table, scenario[sheet.key]), "]", "")
    return "\n".join(lines)


def _inline_table(row: dict[str, Any]) -> str:
    # A whole number, or text without control characters, is spelled alike in JSON and TOML.
    pairs = (f"{key} = {json.dumps(value, ensure_ascii=False)}" for key, value in row.items())
    return f"  {{ {', '.join(pairs)} }},"


def _text(content: bytes) -> str:
    if len(content) > MOST_KILOBYTES * 1000:
        message = _("The file is larger than %(size)s kB, so it cannot be a scenario.")
        raise Refused("too_large", message % {"size": MOST_KILOBYTES})
    try:
        text = re.sub(r"\r\n?", "\n", decode(content))
    except UnreadableError:
        message = _("This is not a text file. Save the scenario as plain text, in TOML or JSON.")
        raise Refused("not_text", message) from None
    if not text.strip():
        raise Refused("empty", _("The file is empty."))
    return text


def _parse(text: str) -> object:
    # Markdown's fences and whole-line comments go, and the lines keep their numbers.
    text = re.sub(r"(?m)^[ \t]*(```|//|#).*", "", text)
    is_json = re.match(r"\s*(\{|\[\s*[{\]])", text)
    try:
        return json.loads(text) if is_json else tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        message = _("The file is not valid %(format)s: %(cause)s")
        values = {"format": "JSON" if is_json else "TOML", "cause": error}
        raise Refused("syntax", message % values) from None


def _forgive_spelling(scenario: object, form: ScenarioFormat) -> None:
    """Take "3" and 3.0 for 3, and "Foreign " for "foreign"."""
    for sheet in form.sheets:
        rows = scenario.get(sheet.key) if isinstance(scenario, dict) else None
        for row, column in product(rows if isinstance(rows, list) else (), sheet.columns):
            value = row.get(column.key) if isinstance(row, dict) else None
            text = str(value).strip().casefold() if isinstance(value, str | float) else ""
            if column.limits and (whole := re.fullmatch(r"(\d{1,9})(\.0)?", text)):
                row[column.key] = int(whole[1])
            elif text in column.choices:
                row[column.key] = text
