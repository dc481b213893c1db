import runpy

import pytest
from babel.messages.catalog import Message

from tests.lesson import client_of, enrol, start, text_of
from tests.server import ROOT

script = type("Script", (), runpy.run_path(str(ROOT / "scripts" / "translations.py")))


@pytest.mark.parametrize("path", script.catalogue_paths(), ids=lambda path: path.parts[-3])
def test_every_text_is_translated_with_its_placeholders(path):
    catalogue = script.read(path)
    script.update(catalogue, script.extract())
    assert script.faults(catalogue) == []


@pytest.mark.parametrize(
    ("translation", "fault"),
    [
        ("", "not translated"),
        ("Tisch %(nummer)s", "placeholders or tags differ"),
        ("100% Tisch %(number)s", "a percent sign must be written %%"),
        ("Tisch %(number)s", None),
    ],
)
def test_a_faulty_translation_is_found(translation, fault):
    assert script.fault(Message("Table %(number)s", translation)) == fault


def test_each_student_at_a_table_reads_their_own_language(session):
    ana, ben = enrol(session, "Ana", "Ben")
    start(session, "war_game", [ana, ben])
    german, english = client_of(ana), client_of(ben)
    german.post("/play/language/", {"language": "de"})
    assert "Am Tisch: Ana (Grün), Ben (Blau)." in text_of(german.get("/play/"))
    assert "At the table: Ana (Green), Ben (Blue)." in text_of(english.get("/play/"))
