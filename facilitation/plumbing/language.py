"""The reader's language."""

from contextvars import ContextVar

from django.utils import translation
from django.utils.translation import trans_real

from games.words import Translator

# Django takes several microseconds to find its active language, and a screen asks dozens of times.
_held: ContextVar[tuple[str, Translator] | None] = ContextVar("language", default=None)


def hold(language: str) -> None:
    """Speak this language for the rest of the current task. For live screens."""
    held = _held.get()
    if held is None or held[0] != language:
        translation.activate(language)
        _held.set((language, trans_real.translation(language)))


def current() -> str:
    held = _held.get()
    return held[0] if held else translation.get_language()


class _Active:
    def gettext(self, message: str, /) -> str:
        held = _held.get()
        return held[1].gettext(message) if held and message else translation.gettext(message)

    def ngettext(self, singular: str, plural: str, number: int, /) -> str:
        held = _held.get()
        return (held[1] if held else translation).ngettext(singular, plural, number)

    def pgettext(self, context: str, message: str, /) -> str:
        key = f"{context}\x04{message}"
        translated = self.gettext(key)
        return message if "\x04" in translated else translated

    def npgettext(self, context: str, singular: str, plural: str, number: int, /) -> str:
        return translation.npgettext(context, singular, plural, number)


#: Translates into whichever language is active when it is called.
tr = _Active()
