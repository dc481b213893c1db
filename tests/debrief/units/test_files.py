"""A unit goes to a colleague as one file."""

import html
import json
import re
from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from debrief.declarations.plan import Plan
from debrief.declarations.registry import READY
from debrief.marking import rubric
from debrief.models import OwnSource
from debrief.models.marking import Criterion
from debrief.sources import pictures
from debrief.units.unit import Unit, shipped_units
from facilitation.tables.planned import scenario_settings
from games.registry import GAMES
from games.words import ENGLISH
from tests.lesson import client_of, enrol, text_of

RUBRIC = [Criterion("Courage", ("None", "Some"))]


@pytest.fixture
def exported(owner, teacher, session):
    enrol(session, "Zoraida")
    data = GAMES["war_game"].scenarios.default(ENGLISH)
    scenario = owner.scenarios.create(game_id="war_game", name="Our lake", data=data)
    plan = READY["war_game"].worded().stored | {
        "title": "Am Fluß",
        "settings": scenario_settings(scenario),
        "prompts": [{"key": "own-0123abcd", "phase": "next", "text": "Why us?"}],
    }
    lessons = (str(owner.plans.create(data=plan).pk), "amoc-again")
    unit = owner.units.create(data=Unit(title="Ours", question="War pays.", lessons=lessons).stored)
    words = {"teacher": owner, "game_id": "war_game", "citation": "Archive"}
    OwnSource.objects.create(title="By Zoraida", text="Hers", session=session, **words)
    file = BytesIO()
    Image.new("RGB", (30, 20), "red").save(file, "PNG")
    picture = pictures.prepare(file.getvalue())
    picture.source, picture.alt = OwnSource.objects.create(title="A map", **words), "Red land"
    picture.save()
    rubric.keep(owner, RUBRIC)
    return teacher.get(f"/units/{unit.pk}/export/").content


def upload(client, content):
    return client.post("/units/import/", {"file": SimpleUploadedFile("a.unit.json", content)})


def confirm(client, preview, **fields):
    content = html.unescape(re.search('name="content" value="(.*?)"', preview.text)[1])
    return client.post("/units/import/", {"content": content, **fields}, follow=True)


def stored(teacher):
    kinds = (teacher.units, teacher.plans, teacher.scenarios, teacher.own_sources)
    return [one.count() for one in kinds]


def test_a_colleague_gets_all_of_a_unit_after_a_preview(exported, outsider):
    assert b"Zoraida" not in exported
    colleague = client_of(outsider)
    preview = upload(colleague, exported)
    for words in ("Am Fluß", "Why us?", "Our lake", "A map", "Red land", "Courage"):
        assert words in text_of(preview)
    assert stored(outsider) == [0, 0, 0, 0]
    assert "The unit is imported." in confirm(colleague, preview, rubric="on").text
    assert stored(outsider) == [1, 1, 1, 1]
    plan = Plan.load(outsider.plans.get().data)
    assert (plan.title, plan.prompts[0]["text"]) == ("Am Fluß", "Why us?")
    assert plan.settings["scenario_id"] == outsider.scenarios.get().pk
    assert outsider.units.get().data["lessons"] == [str(outsider.plans.get().pk), "amoc-again"]
    assert outsider.own_sources.get().picture.width == 30
    assert rubric.criteria_of(outsider) == RUBRIC
    confirm(colleague, preview)
    assert stored(outsider) == [2, 1, 1, 1]


@pytest.mark.parametrize("key", shipped_units())
def test_a_ready_unit_survives_the_journey(teacher, owner, key):
    confirm(teacher, upload(teacher, teacher.get(f"/units/{key}/export/").content))
    assert Unit.load(owner.units.get().data) == shipped_units()[key].worded()


def changed(content, path, value):
    whole = part = json.loads(content)
    *steps, last = (int(one) if one.isdigit() else one for one in path.split("/"))
    for step in steps:
        part = part[step]
    part[last] = value
    return json.dumps(whole).encode()


def test_a_bad_file_is_refused_with_its_cause_and_stores_nothing(exported, outsider):
    plan = "plans/plan-1"
    faults = [
        ("version", 2, "from a newer Peacetable"),
        ("students", [], "damaged or incomplete"),
        ("unit/title", "", "Title: This field is required."),
        ("unit/question", "x" * 401, "at most 400 characters"),
        ("unit/lessons", [], "Choose at least one lesson."),
        ("unit/lessons", ["amoc"] * 21, "at most 20 lessons"),
        ("unit/lessons/1", "chess", "Lesson 2: It needs “chess”"),
        (f"{plan}/game_id", "go", "Lesson 1: It needs “go”"),
        (f"{plan}/debrief_minutes", 9999, "Lesson 1: Minutes kept for the debrief"),
        (f"{plan}/settings/cheat", True, "Lesson 1: The file is damaged"),
        (f"{plan}/settings/scenario", {"a": 1}, "Lesson 1: "),
        (f"{plan}/prompts/0/key", "../x", "Lesson 1: The file is damaged"),
        (f"{plan}/prompts/0/phase", "role", "Lesson 1: The file is damaged"),
        (f"{plan}/prompts/0/text", "x" * 401, "at most 400 characters"),
        ("sources/0/link", "javascript:alert(1)", "Source 1: Link (optional): Enter a web"),
        ("sources/0/picture", "JVBERi0x", "This is a PDF."),
        ("rubric/0/levels", ["Only one"], "Rubric: "),
    ]
    files = [(changed(exported, path, value), cause) for path, value, cause in faults] + [
        (b"", "The file is empty."),
        (b"Name\nAna\n", "This is not a unit file."),
        (exported[:-40], "damaged or incomplete"),
        (exported + b" " * 7 * 2**20, "larger than 7 MB"),
    ]
    colleague = client_of(outsider)
    for content, cause in files:
        assert cause in text_of(upload(colleague, content))
        if 0 < len(content) < 2**20:
            assert cause in text_of(colleague.post("/units/import/", {"content": content.decode()}))
    assert stored(outsider) == [0, 0, 0, 0]
