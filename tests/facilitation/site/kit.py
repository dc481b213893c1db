from functools import cache
from unittest.mock import patch

from django.template import engines
from jinja2 import Environment

from facilitation.plumbing.language import tr
from facilitation.site import jinja


class _Stock(Environment):
    def speak(self):
        self.install_gettext_translations(tr, newstyle=True)


@cache
def stock_jinja():
    """Our templates and globals, without the short cuts of `compiling.py`."""
    with patch.object(jinja, "FlatEnvironment", _Stock):
        return jinja.environment(loader=engines["jinja2"].env.loader, autoescape=True)
