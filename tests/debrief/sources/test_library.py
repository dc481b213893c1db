import re

from debrief.declarations.registry import SOURCES, shipped
from facilitation.tables import rounds
from tests.lesson import enrol, reflect, start, text_of

OWN = {"title": "A <b>letter</b>", "text": "From our town", "citation": "Town archive", "link": ""}


def read_after(session, game_id):
    pair = enrol(session, "Ana", "Ben")
    start(session, game_id, pair)
    rounds.close_tables(session)
    return text_of(reflect(pair[0], "Words")["world"])


def test_a_sessions_choice_outranks_the_librarys(session, teacher):
    teacher.post("/sources/?game=war_game", {"hide": "all"})
    teacher.post(f"/sessions/{session.pk}/sources/?game=war_game", {"show": "korean-armistice"})
    read = read_after(session, "war_game")
    assert [source.id for source in SOURCES.values() if source.title in read] == [
        "korean-armistice"
    ]


def test_students_read_a_teachers_own_source_as_text(session, teacher):
    teacher.post("/sources/add/war_game/", OWN)
    assert "A <b>letter</b>" in read_after(session, "war_game")


def test_a_link_must_be_a_web_address(teacher):
    page = teacher.post("/sources/add/war_game/", OWN | {"link": "javascript:alert(1)"})
    assert "starts with http" in page.text
    assert "From our town" in page.text


def test_optional_reading_and_teachers_notes_stay_away_from_students(session, teacher):
    teacher.post("/sources/?game=conspirators", {"show": "all"})
    read, library = (
        read_after(session, "conspirators"),
        text_of(teacher.get("/sources/?game=conspirators")),
    )
    optional = [source for source in shipped("conspirators") if source.optional]
    assert len(optional) == 2
    for source in optional:
        assert (source.title in read, source.title in library) == (False, True)
    assert not any(source.note in read for source in SOURCES.values() if source.note)


def test_switching_all_sources_asks_first_when_it_would_undo_a_choice(teacher):
    def asking():
        page = teacher.get("/sources/?game=war_game").text
        return re.findall(r'name="(\w+)" value="all" data-confirm=', page)

    assert asking() == []
    teacher.post("/sources/?game=war_game", {"hide": "korean-armistice"})
    assert asking() == ["show", "hide"]


def test_the_sources_only_lesson_asks_before_it_ends_a_running_game(session, teacher):
    (table,) = start(session, "amoc", enrol(session, "Ana", "Ben"))
    page = teacher.get(f"/sessions/{session.pk}/sources/?game=amoc").text
    address, form = re.search(r'action="([^"]+/start/[^"]*)">(.*?)</form>', page).groups()
    asked = teacher.post(address, dict(re.findall(r'name="(\w+)" value="([^"]*)"', form)))
    table.refresh_from_db()
    assert (asked.status_code, table.over, session.rounds.count()) == (200, False, 1)
