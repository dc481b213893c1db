"""A plan by its key: a word for one that is shipped, and a number for a teacher's own."""

from functools import cache
from importlib.resources import files
from typing import Any

import msgspec

from debrief.declarations.plan import Plan
from debrief.declarations.registry import READY
from debrief.models import OwnPlan
from debrief.reflection.prompts import choices_from
from games.registry import GAMES


def ready_plan(key: str) -> Plan | None:
    """None also where its game is not installed."""
    if key in READY:
        return READY[key] if READY[key].game_id in GAMES else None
    changes = dict(_sequels().get(key, {}))
    if not (like := changes and ready_plan(changes.pop("like"))):
        return None
    asked, left_out = changes.pop("ask"), changes.pop("go_deeper")
    prompts = [
        msgspec.to_builtins(one)
        | ({"asked": True, "deeper": False} if one.key in asked else {})
        | ({"deeper": True} if one.key in left_out else {})
        for one in choices_from(like.set_id)
    ]
    return Plan.load(like.stored | changes | {"prompts": prompts})


def plans_for(teacher_id: int) -> dict[str, Plan]:
    """All that the teacher can teach, their own first."""
    own = {str(one.pk): Plan.load(one.data) for one in OwnPlan.objects.filter(owner=teacher_id)}
    return {key: plan for key, plan in own.items() if plan.game_id in GAMES} | ready_plans()


def ready_plans() -> dict[str, Plan]:
    return {key: plan for key in (*READY, *_sequels()) if (plan := ready_plan(key))}


@cache
def _sequels() -> dict[str, dict[str, Any]]:
    content = (files("debrief.plans") / "sequels.toml").read_bytes()
    return msgspec.toml.decode(content, type=dict[str, dict[str, Any]])
