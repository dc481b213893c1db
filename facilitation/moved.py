"""Released names that live elsewhere, and the import hook that keeps their old paths working.

Our own code uses the new paths.
"""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pkgutil import resolve_name
from types import ModuleType

#: A whole module, or one name as "module:name". A name that has left a module which has itself
#: moved is listed under that module's new path.
MOVED: dict[str, str] = {}


class _Alias:
    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = import_module(MOVED[module.__name__])


class _Forwarding(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        def forward(name: str) -> object:
            if path := MOVED.get(f"{module.__name__}:{name}"):
                return resolve_name(path)
            raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")

        vars(module)["__getattr__"] = forward
        super().exec_module(module)


class _Finder:
    def __init__(self) -> None:
        self.left = {path.partition(":")[0] for path in MOVED}

    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name in MOVED:
            return ModuleSpec(name, _Alias())  # type: ignore[arg-type]
        if name in self.left and (spec := PathFinder.find_spec(name, path)) and spec.origin:
            spec.loader = _Forwarding(name, spec.origin)
            return spec
        return None


def _install() -> None:
    sys.meta_path.insert(0, _Finder())
