"""Who holds each seat, in words."""

from collections.abc import Iterable
from functools import lru_cache

import msgspec

from facilitation.models import Session, Student
from facilitation.plumbing import language
from facilitation.plumbing.language import tr
from games.game import Game
from games.rules import Seat
from games.seating import Holder, Seating, is_team


class Names(dict[int, str]):
    """Students' names by id. The log outlives a student who is erased."""

    @classmethod
    def of(cls, students: Iterable[Student], session: Session | None = None) -> "Names":
        """Without the session, its teams go by their numbers."""
        teams = {int(team): name for team, name in session.team_names.items()} if session else {}
        return cls(teams | {pk: one.label for one in students for pk in (one.pk, *one.former_ids)})

    def __missing__(self, student: int) -> str:
        if is_team(student):
            return tr.gettext("Team %(number)s") % {"number": -student}
        return tr.gettext("Erased student")


class Sitter(msgspec.Struct, frozen=True, cache_hash=True):
    name: str
    who: str
    initials: str
    computer: bool
    style: str
    mine: bool


def who(holder: Holder, names: Names) -> str:
    """To stand in a sentence."""
    return " & ".join(map(language.isolated, called(holder, names)))


def called(holder: Holder, names: Names) -> list[str]:
    if holder.computer:
        return [tr.gettext("Computer")]
    return [names[student] for student in holder.students]


def sitters(
    game: Game, seating: Seating, names: Names, mine: tuple[Seat, ...] = ()
) -> dict[Seat, Sitter]:
    named = [(one, names[one]) for holder in seating.seats.values() for one in holder.students]
    # As JSON they are compared in a tenth of the time.
    return _sitters(game, language.current(), msgspec.json.encode((seating, named)), mine)


@lru_cache(2048)
def _sitters(
    game: Game, _language: str, who_sits: bytes, mine: tuple[Seat, ...]
) -> dict[Seat, Sitter]:
    seating, named = msgspec.json.decode(who_sits, type=tuple[Seating, list[tuple[int, str]]])
    names = Names(named)
    initials = _distinct_initials(seating, names)
    return {
        seat: Sitter(
            name=game.seat_name(seat, tr),
            who=who(holder, names),
            initials=initials[seat],
            computer=bool(holder.computer),
            style=tr.gettext(game.styles[holder.computer]) if holder.computer else "",
            mine=seat in mine,
        )
        for seat, holder in seating.seats.items()
    }


def _distinct_initials(seating: Seating, names: Names) -> dict[Seat, str]:
    """Anna and Anton are Ann and Ant. Where a third letter does not help, they are numbered."""
    full = {seat: " & ".join(called(holder, names)) for seat, holder in seating.seats.items()}
    short = {full[seat]: _initials(holder, names) for seat, holder in seating.seats.items()}
    distinct = {}
    for name, initials in short.items():
        alike = [other for other in short if short[other].casefold() == initials.casefold()]
        if len(alike) == 1:
            distinct[name] = initials
        elif len({other[:3].casefold() for other in alike if other[:3].isalpha()}) == len(alike):
            distinct[name] = name[:3]
        else:
            distinct[name] = f"{initials}{alike.index(name) + 1}"
    if len(set(distinct.values())) < len(distinct):
        distinct = {name: f"{short[name]}{place}" for place, name in enumerate(short, 1)}
    return {seat: distinct[name] for seat, name in full.items()}


def _initials(holder: Holder, names: Names) -> str:
    if holder.computer:
        return tr.pgettext("initials of the computer", "PC")
    if len(holder.students) != 1:
        return "+".join(names[student][:1] for student in holder.students[:2])
    words = names[holder.students[0]].split()
    if len(words) == 1:
        return words[0][:2]
    return words[0][0] + words[-1].lstrip("(")[:1]
