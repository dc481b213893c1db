"""What the scenario pages post, apart from the rows, which `Draft` keeps as typed."""

from django import forms
from django.utils.translation import gettext_lazy as _

from facilitation.plumbing.forms import Posted


class UploadForm(forms.Form):
    file = forms.FileField(
        allow_empty_file=True,
        error_messages=dict.fromkeys(("required", "invalid"), _("Choose a file first.")),
    )


class ButtonForm(Posted):
    do = forms.CharField(required=False)
