"""A Matter of Conscience as the classroom sees it."""

from collections.abc import Sequence

from games.amoc import cards, casting, members, names, outcomes, questions, roles
from games.amoc.computer import STYLES
from games.amoc.hearing import Hearing
from games.amoc.play import AmocPlay
from games.amoc.practice import PRACTICE, SLIDES
from games.amoc.rules import RULES
from games.amoc.state import MAX_PLAYERS, State
from games.game import Game, Secrets, Setting
from games.groups import even_sizes
from games.rules import Seat
from games.seating import Seating
from games.step import Settings
from games.words import N_, Translator


class Amoc(Game):
    id = "amoc"
    place = 2
    name = "A Matter of Conscience"
    tagline = N_("Britain, 1916. A man who refuses to fight faces a tribunal. Nobody wins.")
    credit = N_("Attributed to Mike Reddy")
    rules = RULES
    play = AmocPlay()
    practice = PRACTICE
    slides = SLIDES
    styles = STYLES
    chooses_parts = True
    has_reading = True
    # The templates reach the game's data through these.
    cards = cards
    members = members
    names = names
    roles = roles
    questions = questions
    outcomes = outcomes.OUTCOMES
    rematch_label = N_("Hear another case, with the roles passed on")
    secrets = Secrets(
        N_(
            "Face-down cards stay hidden from everyone. The private choice of parts is waived: "
            "ask which team volunteers as the objector, or let the computer play him."
        ),
        open=True,
    )
    settings = (
        Setting(
            "table_size",
            N_("Most students at a table"),
            5,
            limits=(1, MAX_PLAYERS),
            hint=N_("One is the objector and the others are the tribunal."),
        ),
        Setting(
            "casting",
            N_("Who plays whom"),
            "volunteer",
            choices={
                "volunteer": N_("A volunteer is the objector (the computer, if nobody volunteers)"),
                "computer_objector": N_("The computer is the objector"),
                "computer_tribunal": N_("The computer is the whole tribunal"),
            },
            hint=N_(
                "Against a computer tribunal, a table’s volunteers share the objector’s part and "
                "the others observe."
            ),
        ),
        Setting(
            "hearing",
            N_("Opening statement, questions and answers"),
            True,
            hint=N_(
                "They never change what the cards decide. Without them a game takes a few minutes."
            ),
        ),
        Setting(
            "stance",
            N_("The objector’s stance"),
            "own",
            choices={"own": N_("The objector chooses"), **names.STANCE_NAMES},
        ),
        Setting("computer", N_("The computer on the tribunal"), "undecided", choices=STYLES),
    )

    def table_sizes(self, students: int, settings: Settings) -> list[int]:
        size = settings["table_size"]
        tables = -(-students // size)
        if size > 1:
            # An odd one out joins a pair rather than sit alone.
            tables = min(tables, max(1, students // 2))
        return even_sizes(students, tables) if students else []

    def seat(self, group: Sequence[int], settings: Settings) -> Seating:
        """Everyone waits on the tribunal's side until the content note has been answered."""
        return Seating(casting.arrange((), group, self.stand_in(settings)))

    def team_count(self, settings: Settings) -> int:
        return 1 if settings["casting"] == "computer_tribunal" else int(settings["table_size"])

    def rematch(self, seating: Seating) -> Seating:
        styles = (holder.computer for holder in seating.seats.values() if holder.computer)
        return casting.pass_on(seating, next(styles, self.stand_in({})))

    def seat_name(self, seat: Seat, tr: Translator) -> str:
        return names.seat_name(seat, tr)

    def rules_state(self, state: Hearing) -> State:
        return state.cards
