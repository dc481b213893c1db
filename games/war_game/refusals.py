"""Why a move or a scenario was refused, in words."""

from typing import Any

from games.rules import Refusal
from games.war_game.scenario import translated
from games.war_game.scenario_format import SHEETS
from games.war_game.words import seat_name
from games.words import N_, Translator

REASONS = {
    "unknown_option": N_("War Game has no option “%(name)s”."),
    "no_seat": N_("Only Green and Blue can play."),
    "game_over": N_("The game is over."),
    "unknown_action": N_("In War Game you draw, attack or rebuild."),
    "draw_first": N_("%(seat)s must draw first."),
    "not_your_turn": N_("It is %(seat)s’s turn."),
    "no_draw_owed": N_("You draw only at the start and after you have been attacked."),
    "unknown_deck": N_("Draw from your domestic deck or your foreign deck."),
    "deck_empty": N_("That deck is empty."),
    "already_open": N_("You have already drawn your opening hand."),
    "mix": N_("Your decks cannot give you that mix of cards."),
    "card_not_held": N_("That card is not in your hand."),
    "unknown_territory": N_("There is no such territory on this map."),
    "target_count": N_("%(card)s needs at least one target, and can have at most %(count)s."),
    "target_twice": N_("A card cannot hit the same territory twice."),
    "source_missing": N_("%(card)s moves figures: say where they come from."),
    "source_unwanted": N_("%(card)s moves no figures."),
    "not_neighbours": N_("%(source)s does not border %(territory)s."),
    "too_few_there": N_("%(card)s needs %(count)s of your figures in %(territory)s."),
    "too_few_to_move": N_("%(card)s moves %(count)s of your figures, and %(territory)s has fewer."),
    "no_chip": N_("%(territory)s has no destruction chip to take away."),
    "scenario_not_an_object": N_("A scenario consists of “territories” and “cards”."),
    "scenario_unknown_part": N_("A scenario has “territories” and “cards”, but no “%(key)s”."),
    "scenario_rows": N_("“%(sheet)s” must be a list of %(least)s to %(most)s entries."),
    "scenario_row_not_an_object": N_("%(row)s must be a set of named fields."),
    "scenario_unknown_field": N_("%(row)s has an unknown field “%(key)s”. Known: %(known)s."),
    "scenario_number": N_("%(row)s, %(field)s: give a whole number from %(least)s to %(most)s."),
    "scenario_choice": N_("%(row)s, %(field)s: give one of these: %(known)s."),
    "scenario_text": N_("%(row)s, %(field)s: give one line of text, up to %(most)s characters."),
    "scenario_id_twice": N_("%(row)s, %(field)s: “%(value)s” is already used further up."),
    "scenario_too_few_cards": N_(
        "Cards: the opening hand takes %(least)s cards, and %(seat)s has only %(count)s."
    ),
}


def explain(refusal: Refusal, tr: Translator) -> str:
    data = dict(refusal.data)
    for key in data.keys() & {"card", "territory", "source"}:
        data[key] = translated(data[key], tr)
    if "seat" in data:
        data["seat"] = seat_name(data["seat"], tr)
    if "row" in data:
        data |= _row_and_field(data, tr)
    return tr.gettext(REASONS[refusal.code]) % data


def _row_and_field(data: dict[str, Any], tr: Translator) -> dict[str, str]:
    """A field is named as the form labels it and as a file spells it."""
    sheet, key = SHEETS[data["sheet"]], data.get("key", "")
    labels = {column.key: tr.gettext(column.label) for column in sheet.columns}
    label = labels.get(key, key)
    return {
        "row": tr.gettext(sheet.row_label) % {"number": data["row"]},
        "field": key if label.lower() == key else f"{label} ({key})",
    }
