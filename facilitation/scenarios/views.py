"""Listing, uploading, editing, downloading and deleting a teacher's scenarios."""

from pathlib import PurePath
from typing import Any

from django.contrib import messages
from django.core.files.uploadedfile import UploadedFile
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from facilitation import typed
from facilitation.access import teacher_view
from facilitation.language import tr
from facilitation.models import Scenario, Teacher
from facilitation.refusals import Refused
from facilitation.scenarios import files
from facilitation.scenarios.draft import Draft, field_name
from games.game import Game, ScenarioFormat
from games.registry import GAMES
from games.rules import Refusal

LONGEST_NAME = 80


@teacher_view
def shelf(request: HttpRequest, teacher: Teacher, game_id: str) -> HttpResponse:
    game, form = _game(game_id)
    problem = ""
    if request.method == "POST":
        try:
            file = request.FILES.get("file")
            if not isinstance(file, UploadedFile):
                raise Refused("no_file", _("Choose a file first."))
            data = files.read(file.read(), game, form)
            name = typed.one_line(PurePath(file.name or "").stem[:LONGEST_NAME], LONGEST_NAME)
            scenario = teacher.scenarios.create(
                game_id=game.id, name=name or _("Scenario"), data=data
            )
            return _saved(request, scenario)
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
        draft, button = Draft.posted(form, request.POST), request.POST.get("do", "")
        try:
            if button == "preview":
                context["view"] = form.preview(form.check(draft.scenario))
            elif button in ("save", "copy"):
                scenario.data, scenario.name = form.check(draft.scenario), _name(draft.name)
                if button == "copy":
                    scenario.pk = None
                scenario.save()
                return _saved(request, scenario)
            else:
                context["focus"] = draft.rearrange(button)
        except Refusal as refusal:
            context |= {"problem": game.rules.explain(refusal, tr), "focus": _field_of(refusal)}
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


def _name(text: str) -> str:
    if name := typed.one_line(text, LONGEST_NAME):
        return name
    raise Refused("no_name", _("Give the scenario a name."))


def _field_of(refusal: Refusal) -> str:
    match refusal.data:
        case {"sheet": sheet, "row": row, "key": key} if key != "id":
            return field_name(sheet, row, key)
    return ""


def _saved(request: HttpRequest, scenario: Scenario) -> HttpResponse:
    message = _("“%(name)s” is saved. Choose it in the options of a round.")
    messages.success(request, message % {"name": scenario.name})
    return redirect("edit_scenario", scenario.game_id, scenario.pk)
