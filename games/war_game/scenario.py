"""The map, the starting figures and the cards. The default is this project's own design."""

from dataclasses import asdict, dataclass
from typing import Any

from games.rules import Seat
from games.war_game.atlas import Atlas, atlas
from games.words import N_, Translator

GREEN, BLUE = SEATS = ("green", "blue")
DOMESTIC, FOREIGN = DECKS = ("domestic", "foreign")
OPENING_HAND = 5
CHIPS = 50


def opponent(seat: Seat) -> Seat:
    return BLUE if seat == GREEN else GREEN


@dataclass(frozen=True, kw_only=True)
class Tally:
    """A number for each colour: `tally["green"]`."""

    green: int = 0
    blue: int = 0

    def __getitem__(self, seat: Seat) -> int:
        return self.green if seat == GREEN else self.blue

    @property
    def total(self) -> int:
        return self.green + self.blue

    @property
    def majority(self) -> Seat | None:
        return None if self.green == self.blue else GREEN if self.green > self.blue else BLUE


@dataclass(frozen=True)
class Named(Tally):
    id: str
    name: str

    def label(self, tr: Translator) -> str:
        return translated(self.name, tr)


@dataclass(frozen=True)
class Territory(Named):
    """`green` and `blue` are the figures that start here."""


@dataclass(frozen=True)
class Card(Named):
    """`green` and `blue` are the copies in that colour's deck."""

    deck: str
    needs: int = 0
    moves: int = 0
    removes: int = 0
    loses: int = 0
    reach: int = 1

    @property
    def garrison(self) -> int:
        """Own figures that must already stand in a target. Arrivals can be the ones lost."""
        return max(self.needs, self.loses - self.moves)


@dataclass(frozen=True)
class Scenario:
    """Territories are in ring order around the lake, and a place is an index into them."""

    territories: tuple[Territory, ...]
    cards: tuple[Card, ...]

    def place(self, territory_id: object) -> int | None:
        return next((i for i, one in enumerate(self.territories) if one.id == territory_id), None)

    def territory(self, territory_id: str) -> Territory:
        return next(one for one in self.territories if one.id == territory_id)

    def card(self, card_id: str) -> Card:
        return next(card for card in self.cards if card.id == card_id)

    def neighbours(self, place: int) -> list[int]:
        count = len(self.territories)
        return sorted({(place - 1) % count, (place + 1) % count})

    def deck(self, seat: Seat, deck: str) -> list[str]:
        return [card.id for card in self.cards if card.deck == deck for _ in range(card[seat])]

    @property
    def figures(self) -> Tally:
        return Tally(
            green=sum(one.green for one in self.territories),
            blue=sum(one.blue for one in self.territories),
        )

    @property
    def atlas(self) -> Atlas:
        return atlas(len(self.territories))

    def as_json(self) -> dict[str, Any]:
        def row(entry: Named) -> dict[str, Any]:
            return {"id": entry.id, "name": entry.name} | asdict(entry)

        return {"territories": [*map(row, self.territories)], "cards": [*map(row, self.cards)]}


DEFAULT = Scenario(
    territories=(
        Territory("north_shore", N_("North Shore"), blue=10, green=1),
        Territory("highlands", N_("Highlands"), blue=9, green=2),
        Territory("capital", N_("Capital"), blue=8, green=6),
        Territory("farmland", N_("Farmland"), blue=4, green=6),
        Territory("old_town", N_("Old Town"), blue=1, green=9),
        Territory("marshes", N_("Marshes"), blue=2, green=7),
        Territory("harbour", N_("Harbour"), blue=6, green=4),
    ),
    cards=(
        Card("skirmish", N_("Skirmish"), DOMESTIC, needs=1, removes=1, blue=5, green=3),
        Card("raid", N_("Raid"), DOMESTIC, needs=3, removes=2, blue=4, green=2),
        Card("ambush", N_("Ambush"), DOMESTIC, needs=1, removes=2, loses=1, blue=1, green=3),
        Card("advance", N_("Advance"), DOMESTIC, moves=2, removes=1, blue=3, green=2),
        Card("offensive", N_("Offensive"), DOMESTIC, moves=3, removes=3, loses=1, blue=2),
        Card("shelling", N_("Shelling"), FOREIGN, removes=2, blue=2, green=4),
        Card("air_strike", N_("Air strike"), FOREIGN, removes=1, reach=2, blue=2, green=3),
        Card("bombardment", N_("Bombardment"), FOREIGN, removes=3, loses=1, blue=1, green=2),
        Card("air_campaign", N_("Air campaign"), FOREIGN, removes=1, reach=3, green=1),
    ),
)
DEFAULT_NAMES = frozenset(entry.name for entry in (*DEFAULT.territories, *DEFAULT.cards))


def translated(name: str, tr: Translator) -> str:
    """The default scenario's names are translated; a teacher's own stay as typed."""
    return tr.gettext(name) if name in DEFAULT_NAMES else name
