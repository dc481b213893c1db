"""What the review's pages ask for."""

from django import forms


class ReplayForm(forms.Form):
    at = forms.IntegerField(required=False, min_value=1)
