"""A teacher's own source, and the buttons of the source pages."""

import sys
from typing import Any

from django import forms
from django.core.validators import URLValidator
from django.db import transaction
from django.utils.translation import gettext_lazy as _

from debrief.models.sources import OwnSource, Picture
from debrief.sources import pictures
from facilitation.plumbing import typed

NOT_A_LINK = _("Enter a web address that starts with http:// or https://.")


class TypedField(forms.CharField):
    def to_python(self, value: object) -> str:
        # The field's own limit gives the better message.
        return typed.clean(super().to_python(value) or "", sys.maxsize)


class _PictureField(forms.FileField):
    def clean(self, data: Any, initial: Any = None) -> Picture | None:
        upload = super().clean(data, initial)
        return pictures.prepare(upload.read()) if upload else None


class OwnSourceForm(forms.ModelForm[OwnSource]):
    """Words, a picture, or both."""

    upload = _PictureField(
        label=_("Picture or photographed document (optional)"),
        required=False,
        # Given this list, an iPhone sends its HEIC photos as JPEG.
        widget=forms.FileInput({"accept": "image/jpeg,image/png,image/webp"}),
    )
    alt = TypedField(
        label=_("What the picture shows"),
        help_text=_("For students who cannot see it. If it is a document, type its words as Text."),
        required=False,
        max_length=300,
    )
    remove_picture = forms.BooleanField(label=_("Remove this picture"), required=False)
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

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._kept: Picture | None = getattr(self.instance, "picture", None)
        if self._kept:
            self.initial["alt"] = self._kept.alt

    def clean(self) -> None:
        super().clean()
        given = self.cleaned_data
        if self._picture() and given.get("alt") == "":
            self.add_error("alt", _("Say in a sentence what the picture shows."))
        if not self._picture() and given.get("text") == "" and "upload" not in self.errors:
            self.add_error("text", _("Type the source’s words, or choose a picture."))
        if given.get("upload") and self.errors:
            # A browser lets no page fill in a file.
            self.add_error("upload", _("The picture is fine, but please choose it again."))

    def save(self, commit: bool = True) -> OwnSource:
        if not commit:
            return super().save(commit)
        with transaction.atomic():
            own, picture = super().save(), self._picture()
            if picture is not self._kept:
                Picture.objects.filter(source=own).delete()
            if picture:
                picture.source, picture.alt = own, self.cleaned_data["alt"]
                picture.save()
        return own

    def _picture(self) -> Picture | None:
        kept = None if self.cleaned_data.get("remove_picture") else self._kept
        return self.cleaned_data.get("upload") or kept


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
