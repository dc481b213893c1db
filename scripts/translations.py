"""Bring the catalogues up to date with the code, or add a language: see docs/translating.md."""

import argparse
import gettext
import re
import runpy
import sys
from collections import Counter
from collections.abc import Container, Iterator
from pathlib import Path

from babel import UnknownLocaleError
from babel.messages.catalog import Catalog, Message
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_file
from babel.messages.pofile import read_po, write_po
from django.conf.locale import LANG_INFO
from django.utils.translation import to_language, to_locale

ROOT = Path(__file__).resolve().parent.parent
LOCALE = ROOT / "facilitation" / "locale"
STUDENTS = LOCALE / "students"

# This file is also run by its path, where its neighbours cannot be imported.
_for_students = runpy.run_path(str(ROOT / "scripts" / "audiences.py"))["for_students"]

KEYWORDS = {
    **DEFAULT_KEYWORDS,
    "gettext_lazy": None,
    "gettext_noop": None,
    "ngettext_lazy": DEFAULT_KEYWORDS["ngettext"],
    "pgettext_lazy": DEFAULT_KEYWORDS["pgettext"],
}
JINJA = {
    "newstyle_gettext": "true",
    "trimmed": "true",
    "trim_blocks": "true",
    "lstrip_blocks": "true",
    "silent": "false",
}
TOML = "debrief.extraction:extract_toml"
SOURCE_KEYS = {
    "keys": "title date summary mind note publisher words speaker context plain gloss origin person"
}
SOURCES: list[tuple[str, str, dict[str, str]]] = [
    ("games/**/*.py", "python", {}),
    ("facilitation/**/*.py", "python", {}),
    ("debrief/**/*.py", "python", {}),
    ("templates/**/*.*", "jinja2.ext:babel_extract", JINJA),
    ("debrief/games/*/sources.toml", TOML, SOURCE_KEYS),
    ("debrief/narratives/data/*.toml", TOML, {}),
    ("debrief/plans/sequels.toml", TOML, {"keys": "title aims briefing"}),
    ("debrief/units/ready.toml", TOML, {"keys": "title question aims closing_task"}),
]
PLUG_IN_SOURCES: list[tuple[str, str, dict[str, str]]] = [
    ("**/*.py", "python", {}),
    ("templates/**/*.*", "jinja2.ext:babel_extract", JINJA),
    ("sources.toml", TOML, SOURCE_KEYS),
]
PLACEHOLDER = re.compile(r"%\(\w+\)[\d.]*[sdf]|%[sd]|\{\w*\}|</?[a-z]+\b[^>]*>")

Source = tuple[Path, str, dict[str, str]]


def source_files() -> Iterator[Source]:
    for pattern, method, options in SOURCES:
        for path in sorted(ROOT.glob(pattern)):
            yield path, method, options


def add_messages(template: Catalog, source: Source, root: Path = ROOT) -> None:
    path, method, options = source
    found = extract_from_file(method, path, KEYWORDS, ["Translators:"], options)
    # Line numbers would change the catalogue with every edit.
    place = [(path.relative_to(root).as_posix(), None)]
    for _line, message, comments, context in found:
        template.add(message, locations=place, auto_comments=comments, context=context)  # type: ignore[arg-type]


def extract() -> Catalog:
    template = Catalog()
    for source in source_files():
        add_messages(template, source)
    return template


def catalogue_paths(folder: Path = LOCALE) -> list[Path]:
    return sorted(folder.glob("**/LC_MESSAGES/django.po"))


def texts_for(path: Path, template: Catalog) -> Catalog:
    """What belongs in one of Peacetable's own catalogues."""
    part = Catalog()
    for message in template:
        if message.id and _for_students(message) == (path.parents[2].name == STUDENTS.name):
            part[message.id] = message.clone()
    return part


def _in_language(locale: str, folder: Path) -> Path:
    return folder / locale / "LC_MESSAGES" / "django.po"


def share_out(locale: str, template: Catalog, folder: Path = LOCALE) -> None:
    """A translation follows its text to the other audience. One catalogue of all becomes two."""
    teachers, students = _in_language(locale, folder), _in_language(locale, folder / STUDENTS.name)
    found = {path: read(path) for path in (teachers, students) if path.exists()}
    known = [message for catalogue in found.values() for message in catalogue if message.id]
    if students not in found:
        found[students] = read(teachers)
    for path, catalogue in found.items():
        for message in known:
            if not catalogue.get(message.id, message.context):
                catalogue[message.id] = message.clone()
        update(catalogue, texts_for(path, template))
        write(catalogue, path)


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file)


def update(catalogue: Catalog, template: Catalog) -> None:
    catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)


def write(catalogue: Catalog, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        write_po(file, catalogue, width=100, include_lineno=False, ignore_obsolete=True)


def placeholders(text: str) -> set[str]:
    return set(PLACEHOLDER.findall(text))


def fault(message: Message, lone_forms: Container[int] = ()) -> str | None:
    """`lone_forms` are the plural forms that serve one number only, and need not name it."""
    originals = [message.id] if isinstance(message.id, str) else list(message.id)
    forms = list(message.string) if isinstance(message.string, tuple | list) else [message.string]
    if message.fuzzy or not all(forms):
        return "not translated"
    wanted = [placeholders(original) for original in originals]
    # A plural form may do as either English form does: "one card" or "%(n)s card".
    shorter = [wanted[-1] - {one} for one in wanted[-1] if one.startswith("%(")]
    for index, form in enumerate(forms):
        lone = message.pluralizable and index in lone_forms
        if placeholders(form or "") not in (wanted + shorter if lone else wanted):
            return "placeholders or tags differ"
    if any("%(" in each for each in originals) and any(
        "%" in PLACEHOLDER.sub("", form or "").replace("%%", "") for form in forms
    ):
        return "a percent sign must be written %%"
    return None


def lone_forms(catalogue: Catalog) -> set[int]:
    """Arabic says "two cards" in one word."""
    served = Counter(map(gettext.c2py(catalogue.plural_expr), range(200)))
    return {form for form, numbers in served.items() if numbers == 1}


def faults(catalogue: Catalog) -> list[str]:
    lone = lone_forms(catalogue)
    return [
        f"{found}: {message.id!r}"
        for message in catalogue
        if message.id and (found := fault(message, lone))
    ]


def add_language(code: str, folder: Path = LOCALE) -> None:
    locale = to_locale(to_language(code))
    path = _in_language(locale, folder)
    if path.exists() or locale == "en":
        sys.exit(f"Peacetable already has the language {code}.")
    if "name_local" not in LANG_INFO.get(to_language(code), {}):
        sys.exit(f"Django knows no language {code}. Codes look like fr, uk or pt-br.")
    try:
        catalogue = Catalog(locale=locale, project="Peacetable", fuzzy=False)
    except UnknownLocaleError:
        sys.exit(f"Babel has no plural rules for the language {code}.")
    catalogue.header_comment = f"# Peacetable in {LANG_INFO[to_language(code)]['name']}."
    write(catalogue, path)


def plug_in_texts(package: Path) -> Catalog:
    template = Catalog()
    for pattern, method, options in PLUG_IN_SOURCES:
        for path in sorted(package.glob(pattern)):
            add_messages(template, (path, method, options), package)
    return template


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--add", metavar="CODE", help="start a catalogue, such as fr or pt-br")
    parser.add_argument("--students", action="store_true", help="with --add: for students alone")
    parser.add_argument("--plug-in", type=Path, metavar="FOLDER", help="a game's own package")
    asked = parser.parse_args()
    folder = asked.plug_in / "locale" if asked.plug_in else LOCALE
    if asked.add:
        add_language(asked.add, STUDENTS if asked.students and not asked.plug_in else folder)
    if asked.plug_in:
        template = plug_in_texts(asked.plug_in)
        for path in catalogue_paths(folder):
            catalogue = read(path)
            update(catalogue, template)
            write(catalogue, path)
    else:
        template = extract()
        for locale in {path.parts[-3] for path in catalogue_paths()}:
            share_out(locale, template)
    for path in catalogue_paths(folder):
        to_do = faults(read(path))
        print(
            f"{path.relative_to(asked.plug_in or ROOT)}: {len(to_do)} to do",
            *to_do[:20],
            sep="\n  ",
        )


if __name__ == "__main__":
    main()
