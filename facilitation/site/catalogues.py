"""Compiles the translations. The build hook runs this file too, so it imports only Babel."""

import os
from pathlib import Path

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po


def compile_changed(locale_folder: Path) -> None:
    """A wheel has no .po files, so this finds work only in a checkout."""
    for source in locale_folder.glob("*/LC_MESSAGES/django.po"):
        target = source.with_suffix(".mo")
        changed = source.stat().st_mtime_ns
        if target.exists() and target.stat().st_mtime_ns == changed:
            continue
        # Another process may be reading the target, or compiling it too.
        draft = source.with_suffix(f".{os.getpid()}.mo")
        with source.open("rb") as text, draft.open("wb") as compiled:
            write_mo(compiled, read_po(text))
        os.utime(draft, ns=(changed, changed))
        draft.replace(target)
