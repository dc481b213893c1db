"""Whatever was written against a release can still be imported, and called in the same way."""

import json
from inspect import signature
from pkgutil import resolve_name

import pytest

from tests.released.kit import each_release


def broken(thing, released):
    """`released` has [name, kind, has a default] for each parameter."""
    offered = signature(thing).parameters
    in_order = [name for name, kind, _ in released if kind.startswith("POSITIONAL")]
    if any(name not in offered for name, *_ in released):
        return "lost a parameter"
    if list(offered)[: len(in_order)] != in_order:
        return "reordered its parameters"
    needed = {
        name
        for name, one in offered.items()
        if one.default is one.empty and not one.kind.name.startswith("VAR")
    }
    if needed - {name for name, _, default in released if not default}:
        return "needs a new argument"
    return None


@each_release
def test_every_released_name_still_works(release):
    faults = {}
    for path, parameters in json.loads((release / "names.json").read_bytes()).items():
        try:
            thing = resolve_name(path)
        except (ImportError, AttributeError):
            faults[path] = "is gone"
        else:
            if parameters is not None and (fault := broken(thing, parameters)):
                faults[path] = fault
    assert faults == {}


@pytest.mark.parametrize(
    ("function", "fault"),
    [
        (lambda seat, text="", new=0: 0, None),
        (lambda seat: 0, "lost a parameter"),
        (lambda text="", seat=0: 0, "reordered its parameters"),
        (lambda seat, text: 0, "needs a new argument"),
        (lambda seat, text="", *, new: 0, "needs a new argument"),
    ],
)
def test_a_changed_signature_is_noticed(function, fault):
    released = [["seat", "POSITIONAL_OR_KEYWORD", False], ["text", "POSITIONAL_OR_KEYWORD", True]]
    assert broken(function, released) == fault
