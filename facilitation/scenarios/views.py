"""Listing, uploading, editing, downloading and deleting a teacher's scenarios."""

from copy import copy
from pathlib import PurePath
from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from facilitation.guards.access import teacher_view
from facilitation.models import Scenario, Teacher
from facilitation.plumbing import typed
from facilitation.plumbing.language import tr
from facilitation.plumbing.refusals import Refused
from facilitation.scenarios import files, names
from facilitation.scenarios.draft import Draft, field_name
from facilitation.scenarios.forms import ButtonForm, UploadForm
from games.game import Game, ScenarioFormat
from games.registry import GAMES
from games.rules import Refusal

LONGEST_NAME = names.LONGEST_NAME


@teacher_view
def shelf(request: HttpRequest, teacher: Teacher, game_id: str) -> HttpResponse:
    game, form = _game(game_id)
    problem = ""
    if request.method == "POST":
        try:
            upload = UploadForm(files=request.FILES)
            if not upload.is_valid():
                raise Refused("no_file", str(upload.errors["file"][0]))
            file = upload.cleaned_data["file"]
            scenario = Scenario(teacher=teacher, game_id=game.id)
            scenario.data = files.read(file.read(), game, form)
            name = typed.one_line(PurePath(file.name).stem[:LONGEST_NAME], LONGEST_NAME)
            scenario.name = name or _("Scenario")
            return _saved(request, names.save_beside(scenario))
        except Refused as refused:
            problem = refused.message
    scenarios = teacher.scenarios.filter(game_id=game.id)
    context = {"game": game, "scenarios": scenarios, "problem": problem}
    return render(request, "facilitation/scenarios/shelf.html", context)


@teacher_view
def edit(
    request: HttpRequest, teacher: Teacher, game_id: str, scenario_id: int | None = None
) -> HttpResponse:
    game, form = _game(game_id)
    scenario = _scenario(teacher, game_id, scenario_id)
    context: dict[str, Any] = {"game": game, "stored": scenario, "longest_name": LONGEST_NAME}
    if request.method != "POST":
        draft = Draft.of(form, scenario.name, scenario.data)
        context["view"] = form.preview(scenario.data)
    else:
        draft, button = Draft.posted(form, request.POST), ButtonForm.read(request)["do"] or ""
        try:
            if button == "preview":
                context["view"] = form.preview(names.checked(form, draft.scenario))
            elif button in ("save", "copy"):
                edited = copy(scenario)
                edited.data = names.checked(form, draft.scenario)
                edited.name = typed.one_line(draft.name, LONGEST_NAME)
                save = names.save_beside if button == "copy" else names.save
                return _saved(request, save(edited))
            else:
                context["focus"] = draft.rearrange(button)
        except Refusal as refusal:
            context |= {"problem": game.rules.explain(refusal, tr), "focus": _field_of(refusal)}
        except names.NameRefused as refused:
            context |= {"problem": refused.message, "focus": refused.field}
        except Refused as refused:
            context |= {"problem": refused.message, "focus": "name"}
    context |= {"draft": draft, "field_name": field_name, "unsaved": request.method == "POST"}
    return render(request, "facilitation/scenarios/edit.html", context)


@require_safe
@teacher_view
def download(
    request: HttpRequest, teacher: Teacher, game_id: str, scenario_id: int | None = None
) -> HttpResponse:
    scenario = _scenario(teacher, game_id, scenario_id)
    name = f"{slugify(scenario.name, allow_unicode=True) or game_id}.toml"
    return HttpResponse(
        files.write(scenario.data, _game(game_id)[1]),
        content_type="application/toml; charset=utf-8",
        headers={"Content-Disposition": content_disposition_header(True, name)},
    )


@require_safe
@teacher_view
def game_page(
    request: HttpRequest, teacher: Teacher, game_id: str, scenario_id: int, page: str
) -> HttpResponse:
    """The rules or the paper kit, with the scenario in place of the game's own."""
    scenario = _scenario(teacher, game_id, scenario_id)
    context = {"game": GAMES[game_id], "teacher": True, "scenario": scenario.data}
    return render(request, f"facilitation/{page}.html", context)


@require_POST
@teacher_view
def delete(request: HttpRequest, teacher: Teacher, game_id: str, scenario_id: int) -> HttpResponse:
    scenario = _scenario(teacher, game_id, scenario_id)
    scenario.delete()
    messages.success(request, _("“%(name)s” is deleted.") % {"name": scenario.name})
    return redirect("scenarios", game_id)


def _game(game_id: str) -> tuple[Game, ScenarioFormat]:
    game = GAMES.get(game_id)
    if game is None or game.scenarios is None:
        raise Http404
    return game, game.scenarios


def _scenario(teacher: Teacher, game_id: str, scenario_id: int | None) -> Scenario:
    """With no id, an unsaved copy of the game's own."""
    if scenario_id is None:
        return Scenario(teacher=teacher, game_id=game_id, data=_game(game_id)[1].default(tr))
    return get_object_or_404(teacher.scenarios, game_id=game_id, pk=scenario_id)


def _field_of(refusal: Refusal) -> str:
    match refusal.data:
        case {"sheet": sheet, "row": row, "key": key} if key != "id":
            return field_name(sheet, row, key)
    return ""


def _saved(request: HttpRequest, scenario: Scenario) -> HttpResponse:
    message = _("“%(name)s” is saved. Choose it in the options of a round.")
    messages.success(request, message % {"name": scenario.name})
    return redirect("edit_scenario", scenario.game_id, scenario.pk)
