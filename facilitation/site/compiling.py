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
from facilitation.plumbing.language import isolated, tr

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


def _key(environment: Environment, value: Any, name: str) -> Any:
    """What a dot means where there is no such attribute."""
    try:
        return value[name]
    except (TypeError, LookupError, AttributeError):
        return environment.undefined(obj=value, name=name)


#: What a compiled template uses beside Jinja's helpers, or in place of those of the same name.
HELPERS = {"call": operator.call, "key": _key, "escape": _escape, "Markup": safe, "Macro": _macro}


class _Compiler(CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:  # noqa: N802
        super().visit_Template(node, frame)
        self.writeline(f"from {__name__} import HELPERS; globals().update(HELPERS)")

    def visit_Output(self, node: nodes.Output, frame: Frame) -> None:  # noqa: N802
        for child in node.nodes:
            if isinstance(child, nodes.CondExpr) and child.expr2 is None:
                child.expr2 = nodes.Const("", environment=self.environment)
        super().visit_Output(node, frame)

    def visit_Getattr(self, node: nodes.Getattr, frame: Frame) -> None:  # noqa: N802
        self.write("(got if (got := getattr(of := ")
        self.visit(node.node, frame)
        self.write(f", {node.attr!r}, missing)) is not missing")
        self.write(f" else key(environment, of, {node.attr!r}))")

    def visit_Call(self, node: nodes.Call, frame: Frame, forward_caller: bool = False) -> None:  # noqa: N802
        if forward_caller or node.kwargs or node.dyn_args or node.dyn_kwargs:
            self.write("call(")
            self.visit(node.node, frame)
            self.signature(node, frame, {"caller": "caller"} if forward_caller else None)
        else:
            self.visit(node.node, frame)
            self.write("(")
            for argument in node.args:
                self.visit(argument, frame)
                self.write(", ")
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

    def speak(self) -> None:
        """As `install_gettext_translations(tr)` with `newstyle`."""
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
