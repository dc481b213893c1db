"""Marking the pages that take so much work that moves would wait for them."""

from collections.abc import Callable
from typing import TypeVar

_View = TypeVar("_View", bound=Callable[..., object])


def heavy(view: _View) -> _View:
    """The server hands the view's requests, guards and all, to a process of its own.

    The view has nothing of the server's memory there: no live screen, and no place in its turns.
    """
    vars(view)["is_heavy"] = True
    return view


def is_heavy(view: Callable[..., object]) -> bool:
    return getattr(view, "is_heavy", False)
