"""A unit as a file for a colleague. It holds nothing from any session."""

from typing import Any

import msgspec
from django.utils.translation import gettext as _
from msgspec.structs import replace

from debrief.declarations.plan import Plan
from debrief.marking import rubric
from debrief.models import OwnSource, Picture
from debrief.models.marking import Criterion
from debrief.plans.finding import plans_for
from debrief.sources.shelf import Shelf
from debrief.units.unit import Unit
from facilitation.models import Teacher
from facilitation.plumbing.refusals import Refused
from facilitation.tables.planned import Planned

FORMAT = "peacetable-unit"
VERSION = 1
#: Below the limit for a whole form, since the preview sends the file back in one.
MOST_MEGABYTES = 7
MOST_SOURCES = 100


class PackedSource(msgspec.Struct, kw_only=True, forbid_unknown_fields=True):
    game_id: str
    title: str
    text: str = ""
    citation: str
    link: str = ""
    alt: str = ""
    picture: bytes = b""


class Parcel(msgspec.Struct, kw_only=True, forbid_unknown_fields=True):
    """The unit's lessons are keys of `plans`, or else of ready plans, which so stay translated."""

    format: str = FORMAT
    version: int = VERSION
    unit: Unit
    plans: dict[str, Plan] = {}
    rubric: list[Criterion] = []
    sources: list[PackedSource] = []


def write(unit: Unit, teacher: Teacher) -> bytes:
    known = plans_for(teacher.pk)
    if not known.keys() >= set(unit.lessons):
        raise Refused("no_game", _("This lesson’s game is not installed."))
    own = dict.fromkeys(key for key in unit.lessons if key.isdigit())
    keys = {key: f"plan-{number}" for number, key in enumerate(own, 1)}
    games = dict.fromkeys(known[key].game_id for key in unit.lessons)
    shown = [one.own for game in games for one in Shelf(game, teacher.pk).shown() if one.own]
    parcel = Parcel(
        unit=replace(unit.worded(), lessons=tuple(keys.get(key, key) for key in unit.lessons)),
        plans={keys[key]: _with_scenario(known[key], teacher) for key in own},
        rubric=rubric.criteria_of(teacher),
        sources=list(map(_packed, teacher.own_sources.filter(pk__in=shown))),
    )
    content = msgspec.json.format(msgspec.json.encode(parcel), indent=1)
    if len(content) > MOST_MEGABYTES * 2**20 or len(shown) > MOST_SOURCES:
        message = _(
            "A unit file holds up to %(size)s MB and %(most)s own sources. "
            "Hide some of yours in the source library, and download it again."
        )
        raise Refused("too_large", message % {"size": MOST_MEGABYTES, "most": MOST_SOURCES})
    return content


def _with_scenario(plan: Plan, teacher: Teacher) -> Plan:
    settings: dict[str, Any] = Planned(plan.game, plan.settings).up_to_date(teacher.pk).settings
    return replace(plan, settings={key: settings[key] for key in settings if key != "scenario_id"})


def _packed(own: OwnSource) -> PackedSource:
    picture: Picture | None = getattr(own, "picture", None)
    return PackedSource(
        game_id=own.game_id,
        title=own.title,
        text=own.text,
        citation=own.citation,
        link=own.link,
        alt=picture.alt if picture else "",
        picture=bytes(picture.large) if picture else b"",
    )
