"""Released names that live elsewhere, and the import hook that keeps their old paths working.

Our own code uses the new paths.
"""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.abc import Loader
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pkgutil import resolve_name
from types import ModuleType

#: A whole module, or one name as "module:name". A name that has left a module which has itself
#: moved is listed under that module's new path.
MOVED = {
    "debrief.discussion.games.amoc": "debrief.games.amoc.slides",
    "debrief.discussion.games.conspirators": "debrief.games.conspirators.slides",
    "debrief.discussion.games.peace_conference": "debrief.games.peace_conference.slides",
    "debrief.discussion.games.war_game": "debrief.games.war_game.slides",
    "debrief.discussion.games:game_slides": "debrief.discussion.deck:game_slides",
    "debrief.discussion.slide": "debrief.declarations.slide",
    "debrief.plans.plan": "debrief.declarations.plan",
    "debrief.plans.ready:AMOC": "debrief.games.amoc.plans:AMOC",
    "debrief.plans.ready:AMOC_SOURCES": "debrief.games.amoc.plans:AMOC_SOURCES",
    "debrief.plans.ready:BRIEF": "debrief.declarations.usual:BRIEF",
    "debrief.plans.ready:CLOSE": "debrief.declarations.usual:CLOSE",
    "debrief.plans.ready:CONSPIRATORS": "debrief.games.conspirators.plans:CONSPIRATORS",
    "debrief.plans.ready:JOIN": "debrief.declarations.usual:JOIN",
    "debrief.plans.ready:PEACE_CONFERENCE": "debrief.games.peace_conference.plans:PEACE_CONFERENCE",
    "debrief.plans.ready:READY": "debrief.declarations.registry:READY",
    "debrief.plans.ready:REFLECT": "debrief.declarations.usual:REFLECT",
    "debrief.plans.ready:WAR_GAME": "debrief.games.war_game.plans:WAR_GAME",
    "debrief.reflection.opinion:STATEMENTS": "debrief.declarations.registry:STATEMENTS",
    "debrief.reflection.parts": "debrief.declarations.parts",
    "debrief.reflection.prompts:SETS": "debrief.declarations.registry:SETS",
    "debrief.reflection.prompts:set_for": "debrief.declarations.registry:set_for",
    "debrief.reflection.sets.amoc": "debrief.games.amoc.prompts",
    "debrief.reflection.sets.conspirators": "debrief.games.conspirators.prompts",
    "debrief.reflection.sets.peace_conference": "debrief.games.peace_conference.prompts",
    "debrief.reflection.sets.prompt": "debrief.declarations.prompt",
    "debrief.reflection.sets.war_game": "debrief.games.war_game.prompts",
    "debrief.reflection.teacher_views:progress": "debrief.discussion.wall:progress",
    "debrief.sources.facts:Quotation": "debrief.declarations.source:Quotation",
    "debrief.sources.facts:SOURCES": "debrief.declarations.registry:SOURCES",
    "debrief.sources.facts:STANDPOINTS": "debrief.declarations.source:STANDPOINTS",
    "debrief.sources.facts:Source": "debrief.declarations.source:Source",
    "debrief.sources.facts:VOICES": "debrief.declarations.source:VOICES",
    "debrief.sources.facts:shipped": "debrief.declarations.registry:shipped",
    "debrief.sources.reading:Selection": "debrief.declarations.source:Selection",
    "debrief.sources.tasks:compare_accounts": "debrief.narratives.tasks:compare_accounts",
    "facilitation.access": "facilitation.guards.access",
    "facilitation.addresses": "facilitation.plumbing.addresses",
    "facilitation.classroom.enrolment:missing": "facilitation.tables.attendance:missing",
    "facilitation.classroom.starting:Planned": "facilitation.tables.planned:Planned",
    "facilitation.drawing": "facilitation.plumbing.drawing",
    "facilitation.extensions": "facilitation.plumbing.extensions",
    "facilitation.language": "facilitation.plumbing.language",
    "facilitation.live.chores": "facilitation.site.chores",
    "facilitation.notices": "facilitation.values.notices",
    "facilitation.refusals": "facilitation.plumbing.refusals",
    "facilitation.storage": "facilitation.plumbing.storage",
    "facilitation.tables.log": "facilitation.values.log",
    "facilitation.throttle": "facilitation.guards.throttle",
    "facilitation.typed": "facilitation.plumbing.typed",
}


def _forward_from(module: ModuleType) -> None:
    def forward(name: str) -> object:
        if path := MOVED.get(f"{module.__name__}:{name}"):
            return resolve_name(path)
        raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")

    vars(module)["__getattr__"] = forward


class _Remaining(SourceFileLoader):
    """Loads a module that some names have left."""

    def exec_module(self, module: ModuleType) -> None:
        _forward_from(module)
        super().exec_module(module)


class _Gone(Loader):
    """Stands in for a module whose file is gone."""

    def exec_module(self, module: ModuleType) -> None:
        if path := MOVED.get(module.__name__):
            sys.modules[module.__name__] = import_module(path)
        else:
            _forward_from(module)


class _Finder:
    def __init__(self) -> None:
        modules = {path.partition(":")[0] for path in MOVED}
        self.left = modules | {module.rpartition(".")[0] for module in modules}

    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name not in self.left:
            return None
        spec = PathFinder.find_spec(name, path)
        if spec is None or spec.origin is None:
            return ModuleSpec(name, _Gone(), is_package=True)
        spec.loader = _Remaining(name, spec.origin)
        return spec


def _install() -> None:
    sys.meta_path.insert(0, _Finder())
