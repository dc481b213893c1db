"""Which real sources stand beside a story."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from debrief.declarations.source import Source
from debrief.narratives.story import road_to
from games.amoc.hearing import HearingView
from games.words import N_

OTHER_VOICES = ("soldier", "family", "tribunal", "government")

#: The closest source for an outcome, a stance or a service. Others with that topic stand in.
CLOSEST = {
    "died_in_prison": "arthur-butler",
    "unscathed": "work-of-national-importance",
    "scarred": "fenner-brockway",
    "disabled_in_prison": "clifford-allen",
    "killed_outright": "joseph-pearson",
    "died_of_disease": "walter-roberts-dyce",
    "permanent_disability": "clifford-allen",
    "serious_injury": "william-coltman-vc",
    "mental_scars": "shell-shock",
    "non_combatant": "non-combatant-corps",
    "alternativist": "three-stances",
    "absolutist": "clifford-allen",
    "soldier": "lawrence-rowntree",
    "stretcher_bearer": "friends-ambulance-unit",
    "civilian_work": "work-of-national-importance",
}

#: Where the road that he took makes another source closer to the outcome.
CLOSEST_ON_ROAD = {
    ("prison", "unscathed"): "fenner-brockway",
    ("farm", "died_in_prison"): "henry-firth-dartmoor",
    ("farm", "scarred"): "disenfranchisement-1918",
    ("farm", "disabled_in_prison"): "george-cons",
    ("taken", "mental_scars"): "fenner-brockway",
    ("soldier", "permanent_disability"): "disabled-veterans",
    ("bearer", "permanent_disability"): "disabled-veterans",
    ("bearer", "killed_outright"): "friends-ambulance-unit",
}

#: Shell shock never stands in for the source of a wound to the body.
_BODILY = ("permanent_disability", "serious_injury")

#: The voice that answers each end of a hearing.
OTHER_SIDE = {
    "outlasted": "disenfranchisement-1918",
    "civilian_work": "john-shallis-last-son",
    "out_of_cards": "tribunal-members-view",
    "resolve_broken": "military-representative-hansard-1916",
    "soldier": "soldiers-on-objectors",
    "stretcher_bearer": "soldiers-on-objectors",
    None: "tribunal-members-view",
}

#: One man who lived what a source tells of many.
_PERSON_FOR = {
    "work-of-national-importance": "george-cons",
    "disenfranchisement-1918": "george-cons",
    "three-stances": "george-cons",
    "non-combatant-corps": "william-coltman-vc",
}
#: We have no words of his, so he is read beside those of the man who advised on such work.
_VOICE_FOR = {"george-cons": "work-of-national-importance"}
#: Nobody knows how his hearing ended either.
_UNDECIDED = "tribunal-members-view"


@dataclass(frozen=True)
class Match:
    why: str
    source: Source


def fit_beside(hearing: HearingView, shown: Iterable[Source]) -> list[Source]:
    """Every death sentence was commuted, which a story of a man killed would seem to deny."""
    killed = hearing.cards.outcome == "killed_outright"
    return [source for source in shown if not (killed and "death_sentence" in source.topics)]


def match(hearing: HearingView, shown: Sequence[Source]) -> list[Match]:
    """Up to three of the shown sources: for the outcome, for his choice, and from another side."""
    cards = hearing.cards
    left = [s for s in fit_beside(hearing, shown) if not s.own and not s.two_accounts]
    if cards.outcome in _BODILY:
        left = [source for source in left if source.id != CLOSEST["mental_scars"]]
    matches: list[Match] = []

    def take(why: str, closest: str | None, others: Iterable[Source]) -> None:
        candidates = [source for source in left if source.id == closest]
        candidates += sorted(others, key=lambda source: source.quotation is None)
        if candidates:
            matches.append(Match(why, candidates[0]))
            left.remove(candidates[0])

    def about(topic: str) -> list[Source]:
        return [source for source in left if topic in source.topics]

    if cards.reason and cards.outcome:
        road = road_to(cards.reason, cards.outcome)
        closest = CLOSEST_ON_ROAD.get((road, cards.outcome), CLOSEST[cards.outcome])
        take(N_("Chosen for the outcome"), closest, about(cards.outcome))
    if cards.service:
        take(N_("Chosen for the service"), CLOSEST[cards.service], about(cards.service))
    if hearing.stance and len(matches) < 2:
        take(N_("Chosen for the stance"), CLOSEST[hearing.stance], about(hearing.stance))
    if len(matches) < 2:
        take(N_("Background"), "three-stances", left)
    others = [source for source in left if source.voice in OTHER_VOICES]
    take(N_("Another point of view"), OTHER_SIDE[cards.reason], others)
    if len(matches) < 2:
        take(N_("Background"), None, left)
    return matches


def counterpart(hearing: HearingView, shown: Sequence[Source]) -> Source | None:
    """The one source that is set beside the story on the short path: a person's, where we can."""
    by_id = {source.id: source for source in shown}
    if hearing.cards.reason is None and _UNDECIDED in by_id:
        return by_id[_UNDECIDED]
    if not (matches := match(hearing, shown)):
        return None
    closest = matches[0].source
    source = by_id.get(_PERSON_FOR.get(closest.id, ""), closest)
    voice = by_id.get(_VOICE_FOR.get(source.id, ""), source)
    return replace(source, quotation=voice.quotation)
