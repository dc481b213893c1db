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
from facilitation.plumbing.forms import Posted, Words

_BIGGEST = 2**63 - 1


class TaskForm(Posted):
    ticket = Words()
    text = Words()
    choice = Words()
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


class OpinionForm(Posted):
    opinion = forms.TypedChoiceField(choices=opinion.SCALE, coerce=int)
    asked = Words()


class UnshareForm(Posted):
    unshare = forms.IntegerField(min_value=0, max_value=_BIGGEST)


class ShortForm(Posted):
    short = forms.TypedChoiceField(choices={0: "", 1: ""}, coerce=int)


class EditorForm(Posted):
    """The prompt editor's own fields and buttons. Each prompt is a `PromptForm`."""

    statement = Words()
    move = Words()
    set = Words()
    focus = Words()


class PromptForm(Posted):
    text = Words()
    readers = Words()
    short = forms.BooleanField(required=False)
    asked = forms.BooleanField(required=False)
    #: Sent by a form that has the next two, since a box that is not ticked sends nothing.
    ways = forms.BooleanField(required=False)
    deeper = forms.BooleanField(required=False)
    talk = forms.BooleanField(required=False)
