"""The headings under which sources are browsed. Each gathers some of the fact base's topics."""

from collections.abc import Iterable
from dataclasses import dataclass

from debrief.declarations.source import Source
from games.words import N_


@dataclass(frozen=True)
class Heading:
    id: str
    label: str
    topics: str

    def covers(self, source: Source) -> bool:
        return any(topic in source.topics for topic in self.topics.split())


HEADINGS = (
    Heading("tribunals", N_("Tribunals"), "tribunal conscription military_representative"),
    Heading("numbers", N_("How many objected"), "co_numbers"),
    Heading("absolutists", N_("Absolutists"), "absolutist"),
    Heading("work", N_("Civilian work"), "alternativist civilian_work home_office_scheme"),
    Heading("unarmed", N_("Serving unarmed"), "non_combatant stretcher_bearer"),
    Heading(
        "punishment",
        N_("Punishment and hardship"),
        "died_in_prison disabled_in_prison scarred death_sentence disenfranchisement",
    ),
    Heading("soldiers", N_("Soldiers"), "soldier soldier_view"),
    Heading("families", N_("Women and families"), "women bereaved_family"),
    Heading("beyond", N_("Beyond Britain"), "beyond_britain"),
    Heading("rights", N_("Human rights"), "right_today"),
    Heading("victory", N_("Disputed victories"), "contested_victory"),
    Heading("restraint", N_("Retaliation and restraint"), "retaliation restraint"),
    Heading("after", N_("Ceasefire and rebuilding"), "ceasefire rebuilding"),
    Heading("talks", N_("Peace talks"), "negotiation mediation"),
    Heading("signals", N_("Understanding the other side"), "tacit_cooperation communication"),
    Heading("revolution", N_("The French Revolution"), "game_origin french_revolution"),
    Heading("refuge", N_("Refugees"), "refugees"),
)


def headings_of(sources: Iterable[Source]) -> list[Heading]:
    listed = list(sources)
    return [heading for heading in HEADINGS if any(map(heading.covers, listed))]
