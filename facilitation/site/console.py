"""The window that Peacetable runs in on Windows."""

import ctypes
import sys
from collections.abc import Iterator
from contextlib import contextmanager

_STANDARD_INPUT = -10
_QUICK_EDIT = 0x40
#: Windows heeds the flag above only together with this one.
_EXTENDED_FLAGS = 0x80


@contextmanager
def ignoring_clicks() -> Iterator[None]:
    """With QuickEdit, a click begins a selection, and the next line printed waits until it ends."""
    if sys.platform == "win32":
        kernel = ctypes.WinDLL("kernel32")
        kernel.GetStdHandle.restype = ctypes.c_void_p
        console, mode = ctypes.c_void_p(kernel.GetStdHandle(_STANDARD_INPUT)), ctypes.c_ulong()
        # Without a console these calls do nothing.
        kernel.GetConsoleMode(console, ctypes.byref(mode))
        kernel.SetConsoleMode(console, mode.value & ~_QUICK_EDIT | _EXTENDED_FLAGS)
        try:
            yield
        finally:
            kernel.SetConsoleMode(console, mode.value)
    else:
        yield
