import re

import pytest
from django.urls import reverse

from debrief.declarations.registry import READY, SOURCES
from debrief.models import OwnPlan
from debrief.sources.shelf import Shelf
from games.registry import GAMES
from tests.lesson import enrol, reflect, text_of

FORM = {
    "title": "My own",
    "timings": "10 Play\r\n35 Talk",
    "debrief_minutes": 30,
    "setting-computer": "always",
    "new-next": "What now?",
    "sources": ["korean-armistice"],
    "done": "",
}


@pytest.mark.parametrize("key", READY)
def test_a_ready_plan_fills_45_minutes_and_starts_in_two_taps(owner, teacher, key):
    plan = READY[key]
    assert plan.minutes == 45
    assert set(plan.sources) <= set(SOURCES)
    assert plan.briefing in text_of(teacher.get(f"/plans/{key}/"))
    wall = teacher.post(f"/plans/{key}/teach/").url
    session = owner.sessions.get()
    enrol(session, "Ana", "Ben")
    teacher.post(f"{wall}round/start/", {"after": 0})
    round_ = session.rounds.get()
    assert (round_.game_id, round_.reading) == (plan.game_id, plan.reading)
    assert plan.settings.items() <= round_.settings.items()


def test_the_sources_only_lesson_compares_two_accounts_without_play(owner, teacher):
    teacher.post(teacher.post("/plans/amoc-reading/teach/").url + "round/start/", {"after": 0})
    [ana] = enrol(owner.sessions.get(), "Ana")
    pages = reflect(ana, "Words")
    assert "role" not in pages
    assert "Which account do you trust more" in text_of(pages["world"])
    assert "Fiction" not in text_of(pages["world"])


def test_an_edited_copy_is_taught_and_outlives_its_deletion(owner, teacher):
    own = teacher.post("/plans/war_game/edit/", FORM).url
    assert "45 minutes" in text_of(teacher.get(own))
    wall = teacher.post(f"{own}teach/").url
    teacher.post(f"{own}edit/", {"delete": ""})
    session = owner.sessions.get()
    assert (session.planned["settings"], session.debrief_minutes) == ({"computer": "always"}, 30)
    assert [source.id for source in Shelf.of(session, "war_game").shown()] == ["korean-armistice"]
    assert "What now?" in teacher.get(f"{wall}plan/").text
    assert not OwnPlan.objects.exists()


def test_a_faulty_plan_names_the_line_and_keeps_what_was_typed(teacher):
    page = teacher.post("/plans/war_game/edit/", FORM | {"timings": "10 Play\nTalk"})
    assert "Line 2 must start with its minutes" in page.text
    assert "What now?" in page.text
    assert not OwnPlan.objects.exists()


def test_a_new_prompt_outlasts_a_form_that_was_refused(teacher):
    options = {
        f"setting-{name}": value for name, value in GAMES["war_game"].default_settings().items()
    }
    url, form = reverse("edit_plan", args=["war_game"]), {"title": "Mine", "debrief_minutes": 15}
    page = teacher.post(url, form | options | {"timings": "Intro 5", "new-feel": "My own?"}).text
    [(key, phase)] = re.findall(r'name="phase-(own-\w+)" value="(\w+)"', page)
    shown = {f"phase-{key}": phase, f"text-{key}": "My own?", f"asked-{key}": "on"}
    teacher.post(url, form | options | shown | {"timings": "5 Intro"})
    own = [one for one in OwnPlan.objects.get().data["prompts"] if one["text"]]
    assert [(one["phase"], one["text"], one["asked"]) for one in own] == [("feel", "My own?", True)]


def test_moving_a_prompt_leads_to_the_copy_so_that_a_reload_saves_nothing(teacher):
    key = re.search(r'value="down-([\w-]+)"', teacher.get("/plans/war_game/edit/").text)[1]
    fields = {name: value for name, value in FORM.items() if name != "done"}
    page = teacher.post("/plans/war_game/edit/", fields | {"move": f"down-{key}"}, follow=True)
    assert page.request["PATH_INFO"] == f"/plans/{OwnPlan.objects.get().pk}/edit/"
    assert f'value="down-{key}" autofocus' in page.text
