"""Compiles the translations. The build hook runs this file too, so it imports only Babel."""

import os
import re
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

#: A gap for a name or the like, unless it lies inside a tag.
_GAP = re.compile(r"(%\(\w+\)s|\{\w+\})(?![^<]*>)")


def _isolated(catalogue: Catalog) -> Catalog:
    """In a right-to-left sentence, what fills a gap keeps a direction of its own."""
    if catalogue.locale and catalogue.locale.text_direction == "rtl":
        for message in (one for one in catalogue if one.id and one.string):
            forms = [message.string] if isinstance(message.string, str) else message.string or ()
            isolated = [_GAP.sub("\u2068\\1\u2069", form) for form in forms]
            message.string = isolated if message.pluralizable else isolated[0]
    return catalogue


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
            write_mo(compiled, _isolated(read_po(text)))
        os.utime(draft, ns=(changed, changed))
        draft.replace(target)
