"""A scenario in the editor. It is kept as typed, so a faulty one can be shown again."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import count, takewhile
from typing import Any

from games.game import Column, ScenarioFormat, Sheet

Row = dict[str, str]


def field_name(sheet: str, row: int, key: str) -> str:
    """Rows count from 1, as in a refusal."""
    return f"{sheet}-{row}-{key}"


@dataclass
class Draft:
    form: ScenarioFormat
    name: str
    rows: dict[str, list[Row]]

    @classmethod
    def of(cls, form: ScenarioFormat, name: str, scenario: dict[str, Any]) -> "Draft":
        rows = {
            sheet.key: [{key: str(row[key]) for key in _keys(sheet)} for row in scenario[sheet.key]]
            for sheet in form.sheets
        }
        return cls(form, name, rows)

    @classmethod
    def posted(cls, form: ScenarioFormat, fields: Mapping[str, Any]) -> "Draft":
        rows = {sheet.key: _posted_rows(sheet, fields) for sheet in form.sheets}
        return cls(form, fields.get("name", ""), rows)

    @property
    def scenario(self) -> dict[str, Any]:
        """Still to be checked."""
        return {
            sheet.key: [
                {"id": row["id"], **{one.key: _value(row[one.key], one) for one in sheet.columns}}
                for row in self.rows[sheet.key]
            ]
            for sheet in self.form.sheets
        }

    def rearrange(self, button: str) -> str:
        """Do "add-SHEET", "remove-SHEET-ROW" or "up-SHEET-ROW". Returns the field to focus."""
        for sheet in self.form.sheets:
            rows, (least, most) = self.rows[sheet.key], sheet.rows
            first = sheet.columns[0].key
            if button == f"add-{sheet.key}" and len(rows) < most:
                rows.append(_new_row(sheet, rows))
                return field_name(sheet.key, len(rows), first)
            for number in range(1, len(rows) + 1):
                if button == f"remove-{sheet.key}-{number}" and len(rows) > least:
                    del rows[number - 1]
                    return field_name(sheet.key, min(number, len(rows)), first)
                if button == f"up-{sheet.key}-{number}" and number > 1:
                    rows.insert(number - 2, rows.pop(number - 1))
                    return field_name(sheet.key, number - 1, first)
        return ""


def _keys(sheet: Sheet) -> list[str]:
    return ["id", *(column.key for column in sheet.columns)]


def _posted_rows(sheet: Sheet, fields: Mapping[str, Any]) -> list[Row]:
    numbers = takewhile(lambda number: field_name(sheet.key, number, "id") in fields, count(1))
    return [
        {key: fields.get(field_name(sheet.key, number, key), "") for key in _keys(sheet)}
        for number in numbers
    ]


def _new_row(sheet: Sheet, rows: list[Row]) -> Row:
    taken = {row["id"] for row in rows}
    ids = (f"{sheet.key}_{number}" for number in count(len(rows) + 1))
    return {
        "id": next(one for one in ids if one not in taken),
        **{
            column.key: str(column.limits[0]) if column.limits else next(iter(column.choices), "")
            for column in sheet.columns
        },
    }


def _value(text: str, column: Column) -> str | int:
    """An empty box counts as 0. What is no number stays text, for the check to name."""
    text = text.strip()
    return int(text or 0) if column.limits and re.fullmatch(r"\d{0,9}", text) else text
