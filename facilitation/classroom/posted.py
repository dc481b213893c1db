"""What the forms of joining, of a student and of a session may hold."""

from typing import Any

from django import forms
from django.utils.translation import gettext as _

from facilitation import codes
from facilitation.models import Session
from facilitation.models.student import NAME_LENGTH
from facilitation.plumbing import typed
from facilitation.plumbing.folding import strict
from facilitation.plumbing.forms import Posted
from facilitation.plumbing.refusals import Refused


class _Text(forms.Field):
    """As it was typed. Whatever stores it cleans it, and refuses it in the classroom's words."""

    def __init__(self) -> None:
        super().__init__(required=False)


class _Switch(forms.NullBooleanField):
    """1 or 0, and None if it was not sent."""

    widget = forms.HiddenInput


class _Ids(forms.Field):
    widget = forms.MultipleHiddenInput

    def __init__(self) -> None:
        super().__init__(required=False)

    def to_python(self, value: Any) -> set[str]:
        return set(value or ())


class Joining(Posted):
    code = _Text()
    #: The device's key to be. The form brings it, so that sending it twice makes one student.
    token = forms.RegexField(r"^[\w-]{32}\Z")
    name = _Text()
    listed = _Text()
    partner = _Text()
    #: Ask before a second student of this name is made.
    ask = _Switch()
    #: The student who they say they were before.
    back = forms.IntegerField()
    cancel = _Switch()
    #: The names are a `Group`'s.
    group = _Switch()

    def clean_code(self) -> str:
        return codes.read_code((self.cleaned_data["code"] or "")[:100])


class _Texts(forms.Field):
    widget = forms.MultipleHiddenInput


class Group(Posted):
    """Who shares a device."""

    tapped = _Texts()
    typed = _Texts()
    #: In place of names, where they are generated.
    count = forms.IntegerField(min_value=1, max_value=100)
    leave = forms.IntegerField()

    def names(self, session: Session) -> list[str]:
        sent = self.cleaned_data
        if session.generated_names and not session.school_class_id:
            return [""] * int(sent.get("count", 1))
        given = (*sent.get("tapped", ()), *sent.get("typed", ()))
        names = [name for one in given if (name := typed.one_line(one, NAME_LENGTH))]
        if not names:
            raise Refused("no_name", _("Give a name with at least one letter in it."))
        if len(set(map(strict, names))) < len(names):
            raise Refused("same_name", _("Two of these names are the same. Add a letter to one."))
        return names


class Passing(Posted):
    to = forms.IntegerField()


class Switching(Posted):
    on = _Switch()


class Language(Posted):
    language = _Text()


class Member(Posted):
    generate = _Text()
    name = _Text()
    partner = _Text()
    #: What becomes of the old name's entry on the class list.
    entry = forms.ChoiceField(choices=[(one, one) for one in ("ask", "follows", "stays")])
    apart = _Ids()


class MemberSwitches(Posted):
    muted = _Switch()
    removed = _Switch()
    wants_help = _Switch()
    distinct = _Switch()


# Sent from the student's page, to come back to it. No attribute can have this name.
MemberSwitches.base_fields["return"] = _Text()


class Slips(Posted):
    #: Names the printing that is to be cancelled.
    replace = _Text()


class ClaimAnswer(Posted):
    number = forms.IntegerField()
    on = _Switch()


class NewSession(Posted):
    game = _Text()
    title = _Text()


class Retention(Posted):
    days = forms.IntegerField()


class SessionSettings(Posted):
    title = _Text()
    origin = _Text()
    generated_names = forms.BooleanField(required=False)
    colleagues = _Ids()
