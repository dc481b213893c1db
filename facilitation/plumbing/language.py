"""The reader's language."""

import re
from contextvars import ContextVar
from functools import lru_cache
from gettext import NullTranslations

from django.conf import settings
from django.http import HttpRequest
from django.utils import translation
from django.utils.translation import trans_real

_FROM_THE_RIGHT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")
_AS_MARKS = str.maketrans("\u2068\u2069", "\u200e\u200e")
# Django takes several microseconds to find its active language, and a screen asks dozens of times.
_held: ContextVar[tuple[str, NullTranslations] | None] = ContextVar("language", default=None)


def hold(language: str) -> None:
    """Speak this language for the rest of the current task. For live screens."""
    held = _held.get()
    if held is None or held[0] != language:
        translation.activate(language)
        _held.set((language, trans_real.translation(language)))


def current() -> str:
    held = _held.get()
    return held[0] if held else translation.get_language()


def direction() -> str:
    return "rtl" if current().split("-")[0] in settings.LANGUAGES_BIDI else "ltr"


def isolated(name: str) -> str:
    """A right-to-left name would otherwise pull the signs around it into its own order."""
    return f"\u2068{name}\u2069" if not name.isascii() and _FROM_THE_RIGHT.search(name) else name


def marked(text: str) -> str:
    """For Word and Excel, which know no isolates: they get the older left-to-right mark."""
    return text.translate(_AS_MARKS)


def for_teacher(language: str) -> str:
    """A language that only students have would leave a teacher's page a mixture."""
    return language if language in settings.TEACHERS_LANGUAGES else settings.LANGUAGE_CODE


def chosen(request: HttpRequest) -> str:
    """The device's own, even on a teacher's page that cannot speak it."""
    return translation.get_language_from_request(request)


def for_paper(request: HttpRequest) -> str:
    """What is printed for students may be in any of their languages: `?language=` names it."""
    asked = request.GET.get("language", "")
    return asked if asked in dict(settings.LANGUAGES) else chosen(request)


@lru_cache(4096)
def _look_up(catalogue: NullTranslations, message: str) -> str:
    """Django searches each app's catalogue in turn, and then those of the default language."""
    return catalogue.gettext(message)


class _Active:
    def gettext(self, message: str, /) -> str:
        held = _held.get()
        return _look_up(held[1], message) if held and message else translation.gettext(message)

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
