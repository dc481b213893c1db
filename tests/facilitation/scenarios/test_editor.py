import json
from html.parser import HTMLParser
from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from facilitation.models import Scenario
from games.war_game.scenario import DEFAULT
from tests.lesson import client_of, enrol, now, play_out, text_of

pytestmark = pytest.mark.slow

SHELF = "/games/war_game/scenarios/"
NEW = f"{SHELF}new/"
STANDARD = (Path(__file__).parents[2] / "games/war_game/scenario.toml").read_bytes()


class Form(HTMLParser):
    """What a browser would send from a page, and the field in focus."""

    def __init__(self, response):
        super().__init__()
        self.fields, self.focus, self.select = {}, None, None
        self.feed(response.content.decode())

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if "autofocus" in given:
            self.focus = given["name"]
        if tag == "input" and given["name"] != "csrfmiddlewaretoken":
            self.fields[given["name"]] = given.get("value", "")
        elif tag == "select":
            self.select = given["name"]
        elif "selected" in given:
            self.fields[self.select] = given["value"]


def press(teacher, page, button, typed=()):
    return teacher.post(
        page.request["PATH_INFO"], {**Form(page).fields, **dict(typed), "do": button}
    )


def upload(teacher, content, name="Lake.toml"):
    return teacher.post(SHELF, {"file": SimpleUploadedFile(name, content)}, follow=True)


@pytest.fixture
def saved(owner):
    return owner.scenarios.create(game_id="war_game", name="Lake", data=DEFAULT.as_json())


def test_a_new_scenario_starts_as_the_games_own(teacher):
    press(teacher, teacher.get(NEW), "save", {"name": "  My   lake "})
    assert list(Scenario.objects.values_list("name", "data")) == [("My lake", DEFAULT.as_json())]


def test_rows_are_added_moved_and_removed_and_nothing_is_saved_until_asked(teacher):
    page = press(teacher, teacher.get(NEW), "add-territories", {"name": "Isles"})
    assert Form(page).focus == "territories-8-name"
    typed = {"territories-8-name": "<Île>", "territories-8-green": " 3", "territories-8-blue": ""}
    page = press(teacher, page, "up-territories-8", typed)
    page = press(teacher, page, "remove-territories-1")
    page = press(teacher, page, "preview")
    assert b"&lt;\xc3\x8ele&gt;</text>" in page.content
    assert not Scenario.objects.exists()
    press(teacher, page, "save")
    territories = Scenario.objects.get().data["territories"]
    assert [one["name"] for one in territories] == [
        "Highlands", "Capital", "Farmland", "Old Town", "Marshes", "<Île>", "Harbour"
    ]  # fmt: skip
    assert territories[5] == {"id": "territories_8", "name": "<Île>", "green": 3, "blue": 0}


def test_a_row_added_after_a_removal_gets_an_id_of_its_own(teacher):
    page = teacher.get(NEW)
    for button in ("add-cards", "remove-cards-1", "add-cards"):
        page = press(teacher, page, button)
    fields = Form(page).fields
    assert (fields["cards-9-id"], fields["cards-10-id"]) == ("cards_10", "cards_11")


@pytest.mark.parametrize("button", ["up-cards-1", "remove-cards-10", "add-dice", ""])
def test_a_button_that_fits_no_row_changes_nothing(teacher, button):
    page = teacher.get(NEW)
    assert Form(press(teacher, page, button)).fields == Form(page).fields


@pytest.mark.parametrize(
    ("field", "typed", "message"),
    [
        ("cards-2-removes", "two", "Card 2, removes: give a whole number from 0 to 99."),
        ("cards-2-removes", "1,5", "Card 2, removes: give a whole number from 0 to 99."),
        ("cards-1-reach", "0", "Card 1, reach: give a whole number from 1 to 12."),
        ("territories-3-blue", "-1", "Territory 3, Blue figures (blue): give a whole number"),
        ("territories-3-name", " ", "Territory 3, name: give one line of text, up to 40"),
        ("name", "", "Give the scenario a name."),
    ],
)
def test_a_fault_is_named_and_loses_nothing_typed(teacher, saved, field, typed, message):
    page = teacher.get(f"{SHELF}{saved.pk}/")
    changes = {"cards-9-name": 'The "big" one', field: typed}
    refused = press(teacher, page, "save", changes)
    assert message in text_of(refused)
    assert (Form(refused).fields, Form(refused).focus) == (Form(page).fields | changes, field)
    assert Scenario.objects.get().data == DEFAULT.as_json()


def test_a_copy_leaves_the_original(teacher, saved):
    changes = {"name": "Lake 2", "territories-1-blue": "4"}
    press(teacher, teacher.get(f"{SHELF}{saved.pk}/"), "copy", changes)
    found = [(one.name, one.data["territories"][0]["blue"]) for one in Scenario.objects.all()]
    assert found == [("Lake", 10), ("Lake 2", 4)]


@pytest.mark.parametrize("content", [STANDARD, json.dumps(DEFAULT.as_json()).encode()])
def test_an_upload_is_saved_under_the_files_name(teacher, content):
    assert "“Lake” is saved." in text_of(upload(teacher, content))
    assert Scenario.objects.get().data == DEFAULT.as_json()


def test_a_faulty_upload_is_refused_with_the_field_and_the_cause(teacher):
    page = upload(teacher, STANDARD.replace(b"needs = 3", b"neds = 3"))
    assert "Card 2 has an unknown field “neds”." in text_of(page)
    assert "Choose a file first." in text_of(teacher.post(SHELF))
    assert not Scenario.objects.exists()


def test_a_download_uploads_again_as_the_same_scenario(teacher, saved):
    saved.data["cards"][0]["name"] = 'Sturm "über" \\ 湖 😀'
    saved.save()
    response = teacher.get(f"{SHELF}{saved.pk}/download/")
    assert response["Content-Disposition"] == 'attachment; filename="lake.toml"'
    upload(teacher, response.content, "Zwei.toml")
    upload(teacher, teacher.get(f"{SHELF}download/").content, "Own.toml")
    assert Scenario.objects.get(name="Zwei").data == saved.data
    assert Scenario.objects.get(name="Own").data == DEFAULT.as_json()


@pytest.mark.parametrize("page", ["rules", "kit"])
def test_the_rules_and_the_paper_kit_show_the_scenario(teacher, saved, page):
    saved.data["territories"][0]["name"] = "Far Isle"
    saved.save()
    text = text_of(teacher.get(f"{SHELF}{saved.pk}/{page}/"))
    assert ("Far Isle" in text, "North Shore" in text) == (True, False)


def test_a_scenario_is_its_teachers_alone(saved, outsider, client):
    other = client_of(outsider)
    for path in ("", "download/", "rules/", "kit/"):
        assert other.get(f"{SHELF}{saved.pk}/{path}").status_code == 404
        assert client.get(f"{SHELF}{saved.pk}/{path}").status_code == 302
    for path in ("", "delete/"):
        assert other.post(f"{SHELF}{saved.pk}/{path}", {"do": "save"}).status_code == 404
    assert "You have no scenario of your own yet." in text_of(other.get(SHELF))
    assert Scenario.objects.count() == 1


@pytest.mark.parametrize("game", ["amoc", "chess"])
def test_other_games_have_no_scenarios(teacher, game):
    for path in ("", "new/", "download/"):
        assert teacher.get(f"/games/{game}/scenarios/{path}").status_code == 404


def test_a_table_keeps_the_scenario_that_it_was_played_with(teacher, session, saved):
    address = f"{SHELF}{saved.pk}/"
    press(teacher, teacher.get(address), "save", {"territories-1-name": "Far Isle"})
    played_with = Scenario.objects.get().data
    enrol(session, "Ada", "Ben")
    choice = {"setting-scenario": saved.pk, "setting-computer": "never", "start": ""}
    teacher.post(f"/sessions/{session.pk}/round/?game=war_game", choice)
    table = session.rounds.get().tables.get()
    press(teacher, teacher.get(address), "save", {"territories-1-name": "Elsewhere"})
    play_out(table, until=lambda snapshot: len(snapshot.state.history) == 4)
    assert "“Lake” is deleted." in text_of(teacher.post(f"{address}delete/", follow=True))
    assert not Scenario.objects.exists()
    assert now(table).state.scenario.as_json() == played_with
    assert "Far Isle" in text_of(teacher.get(f"/tables/{table.pk}/"))
