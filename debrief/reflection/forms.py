"""What the pages of the debrief send."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.core.exceptions import PermissionDenied
from django.core.signing import BadSignature

from debrief.models.reflection import ANSWER_LENGTH
from debrief.reflection import opinion
from debrief.reflection.answers import Draft, Ticket
from facilitation.plumbing import typed

_BIGGEST = 2**63 - 1


class TypedField(forms.Field):
    """Text as it came, for `typed` to clean: a `CharField` would drop it for a NUL."""

    def clean(self, value: object) -> str:
        return str(value or "")


class LenientForm(forms.Form):
    """A field that cannot be read counts as not sent, so that the others are not lost.

    With a `suffix` it reads one of several like groups of fields.
    """

    def __init__(self, data: Mapping[str, Any], suffix: str = "") -> None:
        super().__init__(data)
        self.suffix = suffix
        self.full_clean()

    def add_prefix(self, field_name: str) -> str:
        return field_name + self.suffix

    def sent(self, name: str) -> bool:
        return self.add_prefix(name) in self.data


class TaskForm(LenientForm):
    ticket = TypedField()
    text = TypedField()
    choice = TypedField()
    share = forms.BooleanField(required=False)
    revision = forms.IntegerField(min_value=0, max_value=_BIGGEST)
    consent = forms.IntegerField(min_value=0, max_value=_BIGGEST)

    @classmethod
    def all_in(cls, data: Mapping[str, Any]) -> list["TaskForm"]:
        tickets = (name for name in data if name.startswith("ticket"))
        return [cls(data, name.removeprefix("ticket")) for name in tickets]

    def ticket_of(self, student_id: int) -> Ticket:
        try:
            ticket = Ticket.read(self.cleaned_data["ticket"])
        except BadSignature:
            raise PermissionDenied from None
        if ticket.student != student_id:
            raise PermissionDenied
        return ticket

    @property
    def draft(self) -> Draft:
        sent = self.cleaned_data
        text = typed.clean(sent["text"].replace("\r\n", "\n"), ANSWER_LENGTH)
        return Draft(
            text, sent["choice"], sent["share"], sent.get("revision", 0), sent.get("consent")
        )


class OpinionForm(LenientForm):
    opinion = forms.TypedChoiceField(choices=opinion.SCALE, coerce=int)
    asked = TypedField()


class UnshareForm(LenientForm):
    unshare = forms.IntegerField(min_value=0, max_value=_BIGGEST)


class ShortForm(LenientForm):
    short = forms.TypedChoiceField(choices={0: "", 1: ""}, coerce=int)


class EditorForm(LenientForm):
    """The prompt editor's own fields and buttons. Each prompt is a `PromptForm`."""

    statement = TypedField()
    move = TypedField()
    set = TypedField()
    focus = TypedField()


class PromptForm(LenientForm):
    text = TypedField()
    readers = TypedField()
    short = forms.BooleanField(required=False)
    asked = forms.BooleanField(required=False)
    #: Sent by a form that has the next two, since a box that is not ticked sends nothing.
    ways = forms.BooleanField(required=False)
    deeper = forms.BooleanField(required=False)
    talk = forms.BooleanField(required=False)
