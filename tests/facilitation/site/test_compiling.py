import pytest
from django.template import engines
from django.utils.translation import gettext_lazy
from jinja2 import UndefinedError
from markupsafe import Markup

from tests.facilitation.site.kit import stock_jinja

VALUES = ["<b>", "a&b", "'", '"', "5%", "", Markup("<i>"), 3, 1.5, None, ["<"], gettext_lazy("<")]
MACRO = "{% macro m(a, b='<') %}<p>{{ a }}{{ b }}</p>{% endmacro %}"
SOURCES = [
    "{{ x }} {{ nothing }} {{ x ~ '<' }} {{ {'k': x}.k }} {{ {'k': x}.other }} {{ x.nothing }}",
    "{{ x if x }} {{ (x if x) is defined }} {{ {'a': {'b': x}}.a.b }} {{ {'a': x}.get('a', x.b) }}",
    MACRO + "{{ m() }}{{ m(x) }}{{ m(x, x) }}{{ m(b=x) }}{{ m(m(x)) }}{{ m(x) ~ x }}",
    "{% macro m() %}{{ varargs[0] }}{{ kwargs.k }}{% endmacro %}{{ m(x, k=x) }}{{ m(*[x]) }}",
    "{% macro m(a) %}<p>{{ caller(a) }}{% endmacro %}{% call(y) m(x) %}{{ y }}{% endcall %}",
    "{% set s %}<p>{{ x }}{% endset %}{{ s }}{{ s + '<' }}{{ [s, x]|join('&') }}",
    "{{ _('<%(a)s> 100%%', a=x) }}{{ _('<p>') ~ x }}{{ pgettext('c', '<%(a)s', a=x) }}",
    "{{ ngettext('%(num)d <%(a)s', '%(num)d >%(a)s', 2, a=x) }}{{ npgettext('c', 'a', 'b', 1) }}",
    "{% trans a=x %}<p>{{ a }}{% endtrans %}",
    "{% for one in [[x]] recursive %}{{ loop(one) if loop.depth < 2 else one }}{% endfor %}",
]


@pytest.mark.parametrize("source", SOURCES)
def test_any_value_is_written_and_escaped_as_jinja_itself_would(source):
    ours, stock = engines["jinja2"].env.from_string(source), stock_jinja().from_string(source)
    assert [ours.render(x=x) for x in VALUES] == [stock.render(x=x) for x in VALUES]


@pytest.mark.parametrize(
    ("source", "error"),
    [("{{ nothing() }}", UndefinedError), (MACRO + "{{ m(1, 2, 3) }}", TypeError)],
)
def test_a_wrong_call_still_fails(source, error):
    with pytest.raises(error):
        engines["jinja2"].env.from_string(source).render()
