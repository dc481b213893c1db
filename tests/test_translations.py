import runpy

import pytest
from babel.messages.catalog import Catalog, Message

from tests.lesson import client_of, enrol, start, text_of
from tests.server import ROOT

script = type("Script", (), runpy.run_path(str(ROOT / "scripts" / "translations.py")))


@pytest.fixture(scope="module")
def template():
    return script.extract()


@pytest.mark.slow
@pytest.mark.parametrize(
    "path", script.catalogue_paths(), ids=lambda path: "-".join(path.parts[-4:-2])
)
def test_every_text_of_an_audience_is_translated_with_its_placeholders(path, template):
    catalogue = script.read(path)
    script.update(catalogue, script.texts_for(path, template))
    assert script.faults(catalogue) == []


def test_who_has_which_language(settings):
    assert dict(settings.LANGUAGES).keys() >= {"en", "de", "es", "fr", "ar"}
    assert settings.TEACHERS_LANGUAGES.keys() >= {"en", "de", "es", "fr"}


def test_each_pattern_of_teachers_files_names_one():
    patterns = runpy.run_path(str(ROOT / "scripts" / "audiences.py"))["TEACHERS_FILES"]
    assert [pattern for pattern in patterns if not any(ROOT.glob(pattern))] == []


def test_one_catalogue_of_everything_is_shared_out_and_loses_nothing(tmp_path):
    template, released = Catalog(), Catalog(locale="uk")
    for text, file in (("Join", "join.html"), ("Export", "home.html"), ("New", "join.html")):
        template.add(text, locations=[(f"templates/facilitation/{file}", None)])
    released.add("Join", "Увійти")
    released.add("Export", "Експорт")
    script.write(released, tmp_path / "uk" / "LC_MESSAGES" / "django.po")
    for _again in range(2):
        script.share_out("uk", template, tmp_path)
        students, teachers = (
            {one.id: one.string for one in script.read(path) if one.id}
            for path in script.catalogue_paths(tmp_path)
        )
        assert (students, teachers) == ({"Join": "Увійти", "New": ""}, {"Export": "Експорт"})


def test_a_language_for_students_alone_gets_no_teachers_catalogue(tmp_path):
    script.add_language("uk", tmp_path / "students")
    script.share_out("uk", Catalog(), tmp_path)
    assert [path.parts[-4] for path in script.catalogue_paths(tmp_path)] == ["students"]


@pytest.mark.parametrize(("without", "sound"), [((0, 1, 2), True), ((3,), False), ((5,), False)])
def test_only_a_form_for_one_number_may_leave_the_number_out(without, sound):
    catalogue = Catalog(locale="ar")
    forms = tuple("بطاقتان" if form in without else "%(num)s بطاقة" for form in range(6))
    catalogue.add(("%(num)s card", "%(num)s cards"), forms)
    assert (script.faults(catalogue) == []) == sound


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
