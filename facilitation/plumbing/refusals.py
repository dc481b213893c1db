"""The classroom's own reasons for saying no. Each game words its refusals itself."""

from django.utils.translation import gettext as _

from games.words import N_

REASONS = {
    "stale": N_("The table has moved on. Look again, then choose."),
    "paused": N_("Your teacher has paused the lesson."),
    "over": N_("This game is over."),
    "on_paper": N_("This game is played on paper. Only its result is entered here."),
    "not_over": N_("This game is not over yet."),
    "not_at_table": N_("You are not at this table."),
    "not_your_seat": N_("That is not your seat."),
    "computer_has_seat": N_("The computer is playing this seat now."),
    "not_allowed": N_("This screen cannot do that."),
    "muted": N_("Your teacher has turned off your messages."),
    "chat_off": N_("Your teacher has turned the chat off."),
    "no_text": N_("Write something first."),
    "too_long": N_("That is too long. Keep it to %(most)s characters."),
    "too_fast": N_("That was very fast. Wait a moment and try again."),
    "malformed": N_("The server could not read that message. Reload the page."),
    "not_saved": N_(
        "That could not be saved: the server's disk is full or its database is busy. "
        "Try again, and tell your teacher if it goes on."
    ),
    "broken": N_("Something went wrong at this table. Please tell your teacher."),
}


class Refused(Exception):  # noqa: N818 - a refusal is an answer, not an error
    """Something that was asked for was not done. `message` is in the asker's language."""

    def __init__(self, code: str, message: str = "", **values: object) -> None:
        self.code = code
        self.message = message or _(REASONS[code]) % values
        super().__init__(self.message)
