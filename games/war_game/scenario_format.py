"""Reading a scenario that someone else wrote."""

import unicodedata
from collections.abc import Iterator
from typing import Any

from games.game import Column, Sheet
from games.rules import Refusal
from games.war_game.scenario import (
    DOMESTIC,
    FOREIGN,
    OPENING_HAND,
    SEATS,
    Card,
    Scenario,
    Territory,
)
from games.words import N_

LONGEST_TEXT = 40
MOST_TERRITORIES = 12
COUNT = (0, 99)

ID = Column("id", "id")
NAME = Column("name", N_("Name"))
DECK_NAMES = {DOMESTIC: N_("Domestic deck"), FOREIGN: N_("Foreign deck")}

TERRITORIES = Sheet(
    key="territories",
    label=N_("Territories"),
    hint=N_("In order around the Red Lake: each borders the one before and the one after."),
    row_label=N_("Territory %(number)s"),
    add_label=N_("Add a territory"),
    rows=(2, MOST_TERRITORIES),
    columns=(
        NAME,
        Column("green", N_("Green figures"), COUNT),
        Column("blue", N_("Blue figures"), COUNT),
    ),
    unique=NAME.key,
)
CARDS = Sheet(
    key="cards",
    label=N_("Cards"),
    hint=N_("One row for each kind of card. Each colour needs at least five cards."),
    row_label=N_("Card %(number)s"),
    add_label=N_("Add a card"),
    rows=(1, 40),
    columns=(
        NAME,
        Column("deck", N_("Deck"), choices=DECK_NAMES),
        Column("needs", N_("Needs"), COUNT, hint=N_("Own figures that must stand in the target.")),
        Column("moves", N_("Moves"), COUNT, hint=N_("Own figures that move in from next door.")),
        Column(
            "removes", N_("Removes"), COUNT, hint=N_("Opposing figures removed in each target.")
        ),
        Column("loses", N_("Loses"), COUNT, hint=N_("Own figures removed in each target.")),
        Column("reach", N_("Reach"), (1, MOST_TERRITORIES), hint=N_("The most targets at once.")),
        Column("green", N_("Green’s copies"), COUNT),
        Column("blue", N_("Blue’s copies"), COUNT),
    ),
)
SHEETS = {sheet.key: sheet for sheet in (TERRITORIES, CARDS)}


def read_scenario(data: object) -> Scenario:
    if not isinstance(data, dict):
        raise Refusal("scenario_not_an_object")
    for key in data:
        if key not in SHEETS:
            raise Refusal("scenario_unknown_part", key=_shown(key))
    scenario = Scenario(
        territories=tuple(Territory(**row) for row in _rows(data, TERRITORIES)),
        cards=tuple(Card(**row) for row in _rows(data, CARDS)),
    )
    for seat in SEATS:
        count = sum(card[seat] for card in scenario.cards)
        if count < OPENING_HAND:
            raise Refusal("scenario_too_few_cards", seat=seat, count=count, least=OPENING_HAND)
    return scenario


def _rows(data: dict[str, Any], sheet: Sheet) -> Iterator[dict[str, Any]]:
    rows = data.get(sheet.key)
    least, most = sheet.rows
    if not isinstance(rows, list) or not least <= len(rows) <= most:
        raise Refusal("scenario_rows", sheet=sheet.key, least=least, most=most)
    ids = set()
    for number, row in enumerate(rows, 1):
        where = {"sheet": sheet.key, "row": number}
        clean = _row(row, sheet, where)
        if clean["id"] in ids:
            raise Refusal("scenario_id_twice", **where, key="id", value=clean["id"])
        ids.add(clean["id"])
        yield clean


def _row(row: object, sheet: Sheet, where: dict[str, Any]) -> dict[str, Any]:
    if not isinstance(row, dict):
        raise Refusal("scenario_row_not_an_object", **where)
    columns = {column.key: column for column in (ID, *sheet.columns)}
    for key in row:
        if key not in columns:
            raise Refusal(
                "scenario_unknown_field", **where, key=_shown(key), known=", ".join(columns)
            )
    row = {"name": row.get("id")} | row
    return {
        key: _value(row.get(key, column.limits and column.limits[0]), column, where | {"key": key})
        for key, column in columns.items()
    }


def _value(value: object, column: Column, where: dict[str, Any]) -> object:
    if column.limits:
        least, most = column.limits
        if type(value) is not int or not least <= value <= most:
            raise Refusal("scenario_number", **where, least=least, most=most)
    elif column.choices:
        if value not in tuple(column.choices):
            raise Refusal("scenario_choice", **where, known=", ".join(column.choices))
    elif not _is_one_line(value):
        raise Refusal("scenario_text", **where, most=LONGEST_TEXT)
    return value


def _is_one_line(value: object) -> bool:
    return (
        isinstance(value, str)
        and bool(value.strip())
        and len(value) <= LONGEST_TEXT
        and not any(unicodedata.category(letter) in ("Cc", "Cs") for letter in value)
    )


def _shown(key: str) -> str:
    return repr(key[:LONGEST_TEXT])[1:-1]
