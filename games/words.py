"""How the games hand their words to whoever translates them."""

from gettext import NullTranslations
from typing import Protocol


class Translator(Protocol):
    """The gettext calls. Both `django.utils.translation` and `ENGLISH` have them."""

    def gettext(self, message: str, /) -> str: ...

    def ngettext(self, singular: str, plural: str, number: int, /) -> str: ...

    def pgettext(self, context: str, message: str, /) -> str: ...


ENGLISH: Translator = NullTranslations()


def N_(message: str) -> str:  # noqa: N802 - the name that gettext tools look for
    """Mark a text for extraction. It is translated where it is shown."""
    return message
