"""Jinja, compiled to do less. A test compares its screens with those of Jinja as it comes.

It counts on three things: output is always escaped, templates and globals never change while the
server runs, and nothing that a template calls asks for Jinja's context.
"""

import operator
import re
from collections.abc import Callable, MutableMapping
from functools import cache, partial
from typing import Any

import markupsafe
from jinja2 import Environment, Template, nodes, runtime
from jinja2.compiler import CodeGenerator, Frame
from jinja2.environment import TemplateModule
from jinja2.utils import missing
from markupsafe import Markup

from facilitation.plumbing.drawing import safe
from facilitation.plumbing.language import isolated
from games.words import Translator

_has_special = re.compile("[&<>'\"]").search


def _escape(value: object) -> str:
    """For text that is about to be joined, and so need not be copied into a `Markup` first."""
    kind = type(value)
    if kind is Markup or (kind is str and not _has_special(value)):  # type: ignore[call-overload]
        return value  # type: ignore[return-value]
    return str(value) if kind is int else markupsafe.escape(value)


def _macro(
    environment: Environment, body: Callable[..., str], name: str, names: list[str], *flags: bool
) -> Callable[..., str]:
    """Jinja's own macro sorts out keywords, `varargs` and `caller`. Most calls have none."""
    general, count = runtime.Macro(environment, body, name, names, *flags), len(names)

    def plain(*args: Any, **kwargs: Any) -> str:
        if kwargs or len(args) > count:
            return general(*args, **kwargs)
        return safe(body(*args, *(missing,) * (count - len(args))))

    return general if any(flags[:3]) else plain


#: What a compiled template uses in place of Jinja's helpers of these names.
HELPERS = {"call": operator.call, "escape": _escape, "Markup": safe, "Macro": _macro}


class _Compiler(CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:  # noqa: N802
        super().visit_Template(node, frame)
        self.writeline(f"from {__name__} import HELPERS; globals().update(HELPERS)")

    def visit_Call(self, node: nodes.Call, frame: Frame, forward_caller: bool = False) -> None:  # noqa: N802
        self.write("call(")
        self.visit(node.node, frame)
        self.signature(node, frame, {"caller": "caller"} if forward_caller else None)
        self.write(")")


class _Template(Template):
    def _get_default_module(self, ctx: runtime.Context | None = None) -> TemplateModule:
        """Each import would look for globals that only the importing template has."""
        return self._module or super()._get_default_module()


class FlatEnvironment(Environment):
    code_generator_class = _Compiler
    template_class = _Template

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.get_template = cache(self.get_template)  # type: ignore[method-assign]

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Walking Jinja's ChainMap would take a third of a screen's time."""
        return {**self.globals, **(d or {})}

    def getattr(self, obj: Any, attribute: str) -> Any:
        """As Jinja's, without raising an error for each key that is written with a dot."""
        value = getattr(obj, attribute, missing)
        if value is not missing:
            return value
        try:
            return obj[attribute]
        except (TypeError, LookupError, AttributeError):
            return self.undefined(obj=obj, name=attribute)

    def speak(self, tr: Translator) -> None:
        """As `install_gettext_translations` with `newstyle`."""
        self.newstyle_gettext = True
        self.globals.update(
            gettext=lambda text, /, **values: _filled(tr.gettext(text), values),
            pgettext=lambda sense, text, /, **values: _filled(tr.pgettext(sense, text), values),
            ngettext=partial(_counted, tr.ngettext),
            npgettext=partial(_counted, tr.npgettext),
        )
        self.globals["_"] = self.globals["gettext"]


def _counted(translate: Callable[..., str], /, *args: Any, **values: object) -> Markup:
    return _filled(translate(*args), {"num": args[-1], **values})


def _filled(text: str, values: dict[str, object]) -> Markup:
    for name, value in values.items():
        if not isinstance(value, int | float):
            values[name] = isolated(_escape(value))
    return safe(str(text) % values)
