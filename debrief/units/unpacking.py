"""Reading a colleague's unit file. All of it goes through the forms that check what is typed."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import msgspec
from django import forms
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import transaction
from django.http import QueryDict
from django.utils.translation import gettext as _
from msgspec.structs import replace

from debrief.declarations.plan import Plan
from debrief.declarations.registry import shipped
from debrief.marking import rubric
from debrief.models import OwnSource, OwnUnit
from debrief.models.marking import Criterion
from debrief.plans.finding import ready_plans
from debrief.plans.forms import PlanForm
from debrief.reflection import prompts
from debrief.reflection.editing import ANY_LENGTH, Editor
from debrief.reflection.phases import ASKING
from debrief.sources.forms import OwnSourceForm
from debrief.units.forms import UnitForm
from debrief.units.parcel import (
    FORMAT,
    MOST_MEGABYTES,
    MOST_SOURCES,
    VERSION,
    PackedSource,
    Parcel,
)
from debrief.units.unit import MOST_LESSONS, Unit
from facilitation.classroom.settings_form import SettingsForm
from facilitation.models import Scenario, Teacher
from facilitation.plumbing import typed
from facilitation.plumbing.language import tr
from facilitation.plumbing.refusals import Refused
from facilitation.rosters.decoding import decode
from facilitation.rosters.problems import UnreadableError
from facilitation.scenarios import names
from facilitation.tables.planned import scenario_settings
from games.registry import GAMES
from games.rules import Refusal


class _Label(msgspec.Struct):
    format: str = ""
    version: int = 0


@dataclass(frozen=True)
class Unpacked:
    """Checked, and not yet stored. `content` is the file without its layout."""

    unit: Unit
    plans: dict[str, Plan]
    rubric: list[Criterion]
    sources: list[OwnSourceForm]
    content: str

    @property
    def scenarios(self) -> list[str]:
        named = (plan.settings.get("scenario_name") for plan in self.plans.values())
        return list(dict.fromkeys(filter(None, named)))

    @transaction.atomic
    def store(self, teacher: Teacher, *, with_rubric: bool) -> OwnUnit:
        """A plan, scenario or source that the teacher already has is not stored again."""
        keys = {key: _store_plan(plan, teacher) for key, plan in self.plans.items()}
        for form in self.sources:
            own, alt = form.instance, form.cleaned_data["alt"]
            words = {name: getattr(own, name) for name in ("game_id", *form.Meta.fields)}
            alike = teacher.own_sources.filter(session=None, **words)
            if not alike.filter(picture__alt=alt if form.cleaned_data["upload"] else None):
                own.teacher = teacher
                form.save()
        if with_rubric and self.rubric:
            rubric.keep(teacher, self.rubric)
        lessons = tuple(keys.get(key, key) for key in self.unit.lessons)
        return teacher.units.create(data=replace(self.unit, lessons=lessons).stored)


def _store_plan(plan: Plan, teacher: Teacher) -> str:
    if data := plan.settings.get("scenario"):
        name = plan.settings["scenario_name"]
        saved = names.save_beside(
            Scenario(teacher=teacher, game_id=plan.game_id, name=name, data=data)
        )
        plan = replace(plan, settings=plan.settings | scenario_settings(saved))
    same = (one for one in teacher.plans.all() if Plan.load(one.data) == plan)
    return str((next(same, None) or teacher.plans.create(data=plan.stored)).pk)


def read(content: bytes) -> Unpacked:
    """Raises `Refused`, which says where the fault is."""
    parcel = _parsed(content)
    if len(parcel.unit.lessons) > MOST_LESSONS or len(parcel.sources) > MOST_SOURCES:
        message = _("A unit may have at most %(lessons)s lessons and %(sources)s own sources.")
        raise _refused(message % {"lessons": MOST_LESSONS, "sources": MOST_SOURCES})
    ready, plans, sources = ready_plans(), {}, []
    for number, key in enumerate(parcel.unit.lessons, 1):
        with _within(_("Lesson %(number)s") % {"number": number}):
            if key in parcel.plans:
                plans[key] = _plan(parcel.plans[key])
            elif key not in ready:
                raise _not_installed(key)
    unit = UnitForm(Unit(), ready | plans, UnitForm.typed(replace(parcel.unit, shipped=False)))
    _check(unit)
    for number, source in enumerate(parcel.sources, 1):
        with _within(_("Source %(number)s") % {"number": number}):
            sources.append(_source(source))
    with _within(_("Rubric")):
        criteria = rubric.checked(parcel.rubric) if parcel.rubric else []
    return Unpacked(unit.unit, plans, criteria, sources, msgspec.json.encode(parcel).decode())


def _parsed(content: bytes) -> Parcel:
    if len(content) > MOST_MEGABYTES * 2**20:
        message = _("The file is larger than %(size)s MB, so it cannot be a unit.")
        raise _refused(message % {"size": MOST_MEGABYTES})
    foreign = _refused(_("This is not a unit file. Ask for the one that a unit’s page downloads."))
    try:
        text = decode(content)
    except UnreadableError:
        raise foreign from None
    if not text.strip():
        raise _refused(_("The file is empty."))
    if FORMAT not in text:
        raise foreign
    try:
        label = msgspec.json.decode(text, type=_Label)
        if label.format != FORMAT or label.version < 1:
            raise foreign
        if label.version > VERSION:
            raise _refused(_("This file is from a newer Peacetable. Update yours to import it."))
        return msgspec.json.decode(text, type=Parcel)
    except (msgspec.DecodeError, RecursionError) as error:
        raise _damaged(error) from None


def _plan(plan: Plan) -> Plan:
    if plan.game_id not in GAMES or (plan.reading and not plan.game.has_reading):
        raise _not_installed(plan.game_id)
    plan = replace(plan, shipped=False)
    statement = typed.one_line(plan.statement, ANY_LENGTH)
    form = PlanForm(plan, _sent({**PlanForm(plan, None).initial, "statement": statement}))
    _check(form)
    return form.edited(
        statement=statement,
        settings={} if plan.reading else _settings(plan),
        prompts=_prompts(plan),
        sources=tuple(one.id for one in shipped(plan.game_id) if one.id in plan.sources),
    )


def _settings(plan: Plan) -> dict[str, Any]:
    game, given = plan.game, dict(plan.settings)
    scenario, name = given.pop("scenario", None), given.pop("scenario_name", "")
    usual = game.default_settings()
    for key, value in given.items():
        if key not in usual or type(value) is not type(usual[key]):
            raise _damaged(key)
    fields = {f"setting-{key}": value for key, value in (usual | given).items()}
    form = SettingsForm(game, 0, {}, _sent(fields))
    _check(form)
    if scenario is None:
        return form.settings
    if game.scenarios is None or not isinstance(name, str):
        raise _damaged("scenario")
    try:
        data = names.checked(game.scenarios, scenario)
    except Refusal as refusal:
        raise _refused(game.rules.explain(refusal, tr)) from None
    name = typed.one_line(name, names.LONGEST_NAME) or _("Scenario")
    return form.settings | {"scenario": data, "scenario_name": name}


def _prompts(plan: Plan) -> tuple[dict[str, Any], ...]:
    try:
        given = msgspec.convert(plan.prompts, list[prompts.Choice])
    except msgspec.ValidationError as error:
        raise _damaged(error) from None
    ours, choices = prompts.shipped(plan.set_id), {}
    for one in given:
        # A key becomes part of an address.
        known = one.key in ours or re.fullmatch("own-[0-9a-f]{8}", one.key)
        if not known or one.key in choices or one.phase not in ASKING:
            raise _damaged(one.key)
        choices[one.key] = replace(one, text=typed.one_line(one.text, ANY_LENGTH))
    if problem := Editor(plan.set_id, list(choices.values())).problem:
        raise _refused(problem)
    return tuple(msgspec.to_builtins(list(choices.values())))


def _source(source: PackedSource) -> OwnSourceForm:
    if source.game_id not in GAMES:
        raise _not_installed(source.game_id)
    files = {"upload": SimpleUploadedFile("picture", source.picture)} if source.picture else None
    own = OwnSource(game_id=source.game_id)
    form = OwnSourceForm(msgspec.structs.asdict(source), files, instance=own)
    _check(form)
    return form


def _sent(fields: dict[str, Any]) -> QueryDict:
    sent = QueryDict(mutable=True)
    sent.update({name: "" if value is None else str(value) for name, value in fields.items()})
    return sent


def _check(form: forms.BaseForm) -> None:
    for name, problems in form.errors.items():
        label = f"{form[name].label}: " if name in form.fields else ""
        raise _refused(f"{label}{problems[0]}")


@contextmanager
def _within(place: str) -> Iterator[None]:
    try:
        yield
    except Refused as refused:
        raise _refused(f"{place}: {refused.message}") from None


def _refused(message: str) -> Refused:
    return Refused("bad_unit", message)


def _damaged(cause: object) -> Refused:
    message = _("The file is damaged or incomplete (%(cause)s). Ask for a new copy.")
    return _refused(message % {"cause": typed.fit(str(cause))[:120]})


def _not_installed(name: str) -> Refused:
    return _refused(_("It needs “%(name)s”, which is not installed here.") % {"name": name[:60]})
