"""A table's log in words, for the live feed and the transcript alike."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

import msgspec

from facilitation.plumbing.extensions import steps_of
from facilitation.plumbing.language import isolated, tr
from facilitation.tables.machine import seating_of
from facilitation.tables.sitters import Names, called, who
from facilitation.tables.snapshot import Snapshot
from facilitation.values.log import WITHHELD, Deed, Line
from games.game import Game
from games.paper import Report
from games.rules import Event
from games.seating import Seating


@dataclass(frozen=True)
class Told:
    """A `sentence` of ours, the `words` that somebody typed, or both."""

    kind: Literal["event", "chat", "teacher"]
    sentence: str = ""
    speaker: str = ""
    words: str = ""
    key: bool = False
    #: The students cannot read this, at least for now.
    private: bool = False


def tell(line: Line, now: Snapshot, names: Names, *, teacher: bool = False) -> list[Told]:
    """What a student at the table, or the teacher, may read of a line. `now` is any later time."""
    deed = line.deed
    words = WITHHELD if line.hidden and deed.text and not teacher else deed.text
    speaker = tr.gettext("Teacher") if deed.student is None else names[deed.student]
    if deed.kind == "chat":
        return [Told("chat", speaker=speaker, words=words)]
    if deed.kind == "note" and words:
        return [Told("teacher", speaker=speaker, words=words)]
    if not line.stands:
        return [Told("teacher", _taken_back(line, now))]
    if deed.kind == "result":
        return _result(deed, now, speaker)
    told = [Told("teacher", sentence) for sentence in _interventions(line, now, names)]
    if deed.kind == "start":
        told.append(Told("event", _opening(line, now, names)))
    if deed.kind == "move" and now.seating.only_teams:
        # The words are the team's or the class's, although the teacher typed them.
        speaker = " & ".join(called(now.seating.seats[deed.seat], names)) if deed.seat else ""
    events = _events(line, now, names, speaker, words)
    return told + [one for one in events if teacher or not one.private]


def _taken_back(line: Line, now: Snapshot) -> str:
    if not line.undone:
        return tr.gettext("The teacher took back a move that was entered by mistake.")
    if line.deed.seat is None:
        return tr.gettext("A move for the table, later taken back.")
    seat = now.game.seat_name(line.deed.seat, tr)
    return tr.gettext("A move for %(seat)s, later taken back.") % {"seat": seat}


def report_in_words(report: Report, now: Snapshot) -> list[str]:
    papers = (step.paper for step in steps_of(now.game) if step.paper)
    return [sentence for paper in papers for sentence in paper.describe(report, now.views[0], tr)]


def _result(deed: Deed, now: Snapshot, speaker: str) -> list[Told]:
    """One that was corrected stays in the log, but is no key moment."""
    opening = tr.gettext("Entered from paper by: %(who)s.") % {"who": isolated(speaker)}
    sentence = " ".join((opening, *report_in_words(deed.action, now)))
    return [Told("event", sentence, key=deed.action == now.paper)]


def _events(line: Line, now: Snapshot, names: Names, speaker: str, words: str) -> Iterator[Told]:
    for index, event in line.events:
        private = _is_private(event, index, now)
        if cast := event.data.get("seating"):
            players = _players(now.game, msgspec.convert(cast, Seating), names)
            parts = tr.gettext("The parts: %(players)s.") % {"players": ", ".join(players)}
            yield Told("event", parts, key=event.key, private=private)
        # The step sees only what an onlooker does, so it has no secret to let slip.
        sentence = steps_of(now.game)[index].describe(event, now.views[index], tr)
        quoted = words if event.quotes else ""
        personal = event.audience == "teacher" or "student" in event.data
        named = quoted or (personal and line.deed.student is not None)
        yield Told("event", sentence, speaker if named else "", quoted, event.key, private)


def _is_private(event: Event, index: int, now: Snapshot) -> bool:
    if event.audience != "later":
        return event.audience == "teacher"
    step, state = steps_of(now.game)[index], now.states[index]
    return not (step.reveals(state) or (now.over and step.releases(state)))


def _opening(line: Line, now: Snapshot, names: Names) -> str:
    game, seating = now.game, seating_of(line.deed)
    if game.chooses_parts:
        players = [isolated(name) for name in sorted(names[one] for one in seating.students)]
    else:
        players = _players(game, seating, names)
    return tr.gettext("At the table: %(players)s.") % {"players": ", ".join(players)}


def _players(game: Game, seating: Seating, names: Names) -> list[str]:
    seats = seating.seats.items()
    return [f"{who(holder, names)} ({game.seat_name(seat, tr)})" for seat, holder in seats]


def _interventions(line: Line, now: Snapshot, names: Names) -> Iterator[str]:
    deed = line.deed
    seat = {"seat": now.game.seat_name(deed.seat, tr)} if deed.seat else None
    # The teacher enters every move of a team, which is no intervention.
    if deed.kind == "move" and deed.by == "teacher" and not now.seating.only_teams:
        if seat:
            yield tr.gettext("The teacher acted for %(seat)s.") % seat
        else:
            yield tr.gettext("The teacher moved the table on.")
    elif deed.kind == "stop":
        if line.step:
            yield tr.gettext("The teacher closed this part of the debrief.")
        else:
            yield tr.gettext("The teacher stopped the game.")
    elif deed.kind == "note" and seat:
        yield tr.gettext("A nudge from the teacher: the table is waiting for %(seat)s.") % seat
    elif deed.kind == "note" and deed.student is not None:
        yield tr.gettext("%(name)s moved to another device.") % {
            "name": isolated(names[deed.student])
        }
    elif deed.kind == "seating" and deed.student is not None:
        text = tr.gettext("%(name)s left this table.")
        if deed.student in seating_of(deed).students:
            text = tr.gettext("%(name)s joined this table.")
        yield text % {"name": isolated(names[deed.student])}
    elif deed.kind == "seating":
        holders = seating_of(deed).seats
        for changed in line.reseated:
            yield tr.gettext("The teacher gave the seat of %(seat)s to: %(who)s.") % {
                "seat": now.game.seat_name(changed, tr),
                "who": who(holders[changed], names),
            }
        if not line.reseated:
            yield tr.gettext("The teacher changed who is watching at this table.")
