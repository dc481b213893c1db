"""A teacher's own source, and the buttons of the source pages."""

import sys

from django import forms
from django.core.validators import URLValidator
from django.utils.translation import gettext_lazy as _

from debrief.models.sources import OwnSource
from facilitation.plumbing import typed

NOT_A_LINK = _("Enter a web address that starts with http:// or https://.")


class TypedField(forms.CharField):
    def to_python(self, value: object) -> str:
        # The field's own limit gives the better message.
        return typed.clean(super().to_python(value) or "", sys.maxsize)


class OwnSourceForm(forms.ModelForm[OwnSource]):
    link = TypedField(
        label=_("Link (optional)"),
        required=False,
        max_length=500,
        validators=[URLValidator(schemes=["http", "https"])],
        error_messages={"invalid": NOT_A_LINK},
        widget=forms.URLInput,
    )

    class Meta:
        model = OwnSource
        fields = ["title", "text", "citation", "link"]
        field_classes = {"title": TypedField, "text": TypedField, "citation": TypedField}
        labels = {"title": _("Title"), "text": _("Text"), "citation": _("Citation")}
        help_texts = {"citation": _("Who wrote or said it, when, and where it was published.")}


class WidenableSourceForm(OwnSourceForm):
    """For the owner of the one session that a source is offered to."""

    everywhere = forms.BooleanField(label=_("Offer it to all my classes"), required=False)

    def save(self, commit: bool = True) -> OwnSource:
        if self.cleaned_data["everywhere"]:
            self.instance.session = None
        return super().save(commit)


class DeleteForm(forms.Form):
    delete = forms.CharField()


class SwitchForm(forms.Form):
    """The button that was pressed names a source, or "all"."""

    show = forms.CharField(required=False)
    hide = forms.CharField(required=False)
