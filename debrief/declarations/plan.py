"""What a lesson plan holds. Its field names are a storage format."""

from typing import Any

import msgspec
from django.utils.translation import gettext
from msgspec.structs import replace

from games.game import Game
from games.registry import GAMES

#: Shipped texts that were wrong, with the right ones. A session keeps a copy of its plan.
CORRECTED: dict[str, str] = {}


class Timing(msgspec.Struct, frozen=True):
    minutes: int
    activity: str


class Plan(msgspec.Struct, frozen=True, kw_only=True):
    """A `reading` lesson has no play. Empty `prompts` are the shipped choice.

    The texts of a `shipped` plan are translated where they are shown, and a teacher's never are.
    """

    title: str
    game_id: str
    reading: bool = False
    shipped: bool = False
    ages: str = ""
    aims: tuple[str, ...] = ()
    timings: tuple[Timing, ...] = ()
    debrief_minutes: int = 15
    #: The part of `debrief_minutes` in which students work through their steps. 0 is all of it.
    reflection_minutes: int = 0
    briefing: str = ""
    sensitive: str = ""
    statement: str = ""
    settings: dict[str, Any] = {}
    prompts: tuple[dict[str, Any], ...] = ()
    sources: tuple[str, ...] = ()

    @classmethod
    def load(cls, stored: object) -> "Plan":
        return msgspec.convert(stored, cls)

    @property
    def stored(self) -> Any:
        return msgspec.to_builtins(self)

    @property
    def game(self) -> Game:
        return GAMES[self.game_id]

    @property
    def set_id(self) -> str:
        return f"{self.game_id}-reading" if self.reading else self.game_id

    @property
    def minutes(self) -> int:
        return sum(timing.minutes for timing in self.timings)

    @property
    def minutes_to_reflect(self) -> int:
        return min(self.reflection_minutes or self.debrief_minutes, self.debrief_minutes)

    def worded(self) -> "Plan":
        """In the reader's language. The statement is left for each student's own."""
        if not self.shipped:
            return self
        return replace(
            self,
            shipped=False,
            title=gettext(self.title),
            aims=tuple(map(gettext, self.aims)),
            timings=tuple(Timing(one.minutes, gettext(one.activity)) for one in self.timings),
            briefing=gettext(CORRECTED.get(self.briefing, self.briefing)),
            sensitive=gettext(self.sensitive),
        )
