"""Compiles the translations into the wheel, so that nobody needs GNU gettext."""

import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CompileCatalogues(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        package = Path(self.root) / "facilitation"
        catalogues = runpy.run_path(str(package / "site" / "catalogues.py"))
        for folder in (package / "locale", package / "locale" / "students"):
            catalogues["compile_changed"](folder)
