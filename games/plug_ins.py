"""Loading what installed packages offer through an entry point, the built-in games included."""

from collections.abc import Callable
from importlib.metadata import entry_points
from typing import Any, NoReturn, TypeVar

T = TypeVar("T")

#: A sentence for each plug-in that could not be loaded, to be shown when the server starts.
failures: list[str] = []


class NotInstalledError(KeyError):
    """Something that is stored belongs to a game that is no longer installed."""


class ByGame(dict[str, T]):
    def __missing__(self, game_id: str) -> NoReturn:
        raise NotInstalledError(game_id)


def load(group: str, take: Callable[[str, Any], None]) -> list[str]:
    """Call `take` with each entry point's name and object. Returns the names that failed."""
    failed = []
    for point in entry_points(group=group):
        try:
            take(point.name, point.load())
        except Exception as error:
            package = point.dist.name if point.dist else point.module
            cause = f"{type(error).__name__}: {error}"
            failures.append(f"The plug-in {point.name} of {package} was not loaded ({cause}).")
            failed.append(point.name)
    return failed
