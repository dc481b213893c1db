"""Peace Conference in a classroom: its settings, and who sits where."""

from collections.abc import Mapping, Sequence
from math import ceil

from games.game import Game, Secrets, Setting
from games.groups import even_sizes
from games.peace_conference import computer
from games.peace_conference.pieces import DECK, HANDS, LENGTHS
from games.peace_conference.play import Play
from games.peace_conference.practice import PRACTICE, SLIDES
from games.peace_conference.rules import RULES
from games.peace_conference.scoring import score
from games.peace_conference.state import Conference, Sheet, State, View
from games.rules import Seat
from games.seating import Holder, Seating
from games.step import Settings
from games.words import N_, Translator


def _size(name: str, label: str, most: int) -> Setting:
    default = getattr(LENGTHS["full"], name)
    return Setting(name, label, default, limits=(1, most), only_if=("length", "custom"))


class PeaceConference(Game):
    id = "peace_conference"
    place = 3
    name = "Peace Conference"
    tagline = N_("Four hands, no words: reach agreement before conflict destroys you all.")
    credit = N_("By Sid Sackson, from his book Beyond Competition.")
    rules = RULES
    play = Play()
    styles = computer.STYLES
    practice = PRACTICE
    slides = SLIDES
    secrets = Secrets(
        N_(
            "Hands stay secret. After each deal, show each team its cards to write down, while the "
            "others look away. In each round all teams show a number of fingers at once, and you "
            "enter the four."
        )
    )
    settings = (
        Setting(
            "length",
            N_("Length"),
            "short",
            choices={
                "short": N_("Short: about 25 to 50 rounds"),
                "full": N_("Full: about 70 to 125 rounds"),
                "custom": N_("My own sizes"),
            },
        ),
        _size("track", N_("Boxes on the path to destruction"), 400),
        _size("pair", N_("Boxes in each grid for two hands"), 99),
        _size("triple", N_("Boxes in each grid for three hands"), 99),
        _size("all", N_("Boxes in the grid for all four hands"), 99),
        Setting(
            "talk",
            N_("Seconds to talk between deals"),
            60,
            limits=(0, 600),
            hint=N_("The pause ends sooner when all are ready. With 0 there is no talk at all."),
        ),
        Setting(
            "dummies",
            N_("At a table of two or three, the spare hands go to"),
            "students",
            choices={"students": N_("The students"), "computer": N_("The computer")},
        ),
        Setting("computer", N_("How the computer plays"), "convention", choices=computer.STYLES),
    )

    # For the templates of the rules and the paper kit.
    sheets = {length: Sheet(boxes) for length, boxes in LENGTHS.items()}
    deck = DECK
    convention = computer.CONVENTION
    score = staticmethod(score)

    @staticmethod
    def own_cards(views: Mapping[Seat, View]) -> list[int]:
        """The card that each of a viewer's hands has face down."""
        return [view.hands[hand].down for hand, view in views.items()]

    def table_sizes(self, students: int, settings: Settings) -> list[int]:
        return even_sizes(students, ceil(students / len(HANDS))) if students else []

    def seat(self, group: Sequence[int], settings: Settings) -> Seating:
        # A student alone would see all four hands, which is no game.
        dummies = len(group) > 1 and settings["dummies"] == "students"
        seats = {}
        for place, hand in enumerate(HANDS):
            if place < len(group):
                seats[hand] = Holder(tuple(group[place :: len(HANDS)]))
            elif dummies:
                seats[hand] = Holder((group[place - len(group)],))
            else:
                seats[hand] = Holder(computer=self.stand_in(settings))
        return Seating(seats)

    def seat_name(self, seat: Seat, tr: Translator) -> str:
        return tr.gettext("Hand %(hand)s") % {"hand": seat}

    def rules_state(self, state: Conference) -> State:
        return state.game
