"""A session that follows a plan, and the plan of each of its rounds."""

from django.utils import timezone
from django.utils.formats import date_format
from msgspec.structs import replace

from debrief.declarations.plan import Plan
from debrief.declarations.registry import READY, set_for
from debrief.models import Questionnaire, SessionPlan
from debrief.plans import rooms
from debrief.sources.shelf import Shelf
from facilitation.classroom.sessions import TITLE_LENGTH
from facilitation.models import Session
from facilitation.tables.planned import Planned
from facilitation.values.modes import Mode
from games.registry import GAMES


def dated(title: str) -> str:
    today = date_format(timezone.localdate(), "MONTH_DAY_FORMAT")
    return f"{title[: TITLE_LENGTH - len(today) - 3]} · {today}"


def follow(session: Session, plan: Plan, *, keep_groups: bool = False) -> None:
    """From its next round on. A session keeps the opinion question of its first plan."""
    first = SessionPlan.objects.get_or_create(session=session, defaults={"data": plan.stored})[1]
    if not first:
        session.later_plans.create(data=plan.stored, from_round=session.rounds.count() + 1)
        # The first plan may have hidden a source that serves both.
        session.source_choices.filter(source__in=plan.sources).delete()
    at_first = {"statement": plan.statement, "reading_support": _class_had_support(session)}
    chosen = Questionnaire.objects.get_or_create(session=session, defaults=at_first)[0]
    chosen.prompts[plan.set_id] = list(plan.prompts)
    chosen.save(update_fields=["prompts"])
    if plan.sources:
        Shelf.of(session, plan.game_id).narrow_to(plan.sources)
    planned = Planned(plan.game, plan.settings, plan.reading, keep=keep_groups)
    minutes = rooms.debrief_minutes(plan, Mode(session.mode))
    session.change(planned=planned.stored, debrief_minutes=minutes)


def fit_clock(session: Session, mode: Mode, **_: object) -> None:
    """The lesson clock offers the plan's minutes for the room, unless the teacher has set it."""
    followed = session.later_plans.last() or SessionPlan.objects.filter(session=session).first()
    if followed and not session.ends_at:
        session.change(debrief_minutes=rooms.debrief_minutes(Plan.load(followed.data), mode))


def _class_had_support(session: Session) -> bool:
    """Reading support for the whole class holds from one of its lessons to the next."""
    if not session.school_class_id:
        return False
    earlier = Questionnaire.objects.filter(session__school_class=session.school_class_id)
    return bool(
        earlier.order_by("session__created_at").values_list("reading_support", flat=True).last()
    )


def plans_by_round(session: Session) -> dict[int, Plan]:
    """By number, with the round that is planned. One of another game has that game's ready plan.

    Each has the options that its round has, and the prompts that the session asks.
    """
    followed = [(1, Plan.load(one.data)) for one in SessionPlan.objects.filter(session=session)]
    followed += [(one.from_round, Plan.load(one.data)) for one in session.later_plans.all()]
    played = list(session.rounds.all())
    if not (followed or played):
        return {}
    rounds = {one.number: Planned.like(one) for one in played if one.game_id in GAMES}
    if planned := Planned.of(session):
        rounds[len(played) + 1] = planned
    asked, plans = Questionnaire.of(session.pk), {}
    for number, round_ in rounds.items():
        set_id = set_for(round_.game.id, reading=round_.reading)
        fitting = [plan for since, plan in followed if since <= number and plan.set_id == set_id]
        plan = fitting[-1] if fitting else replace(READY[set_id], statement="")
        plans[number] = replace(
            plan,
            settings=round_.settings,
            statement=asked.statement or plan.statement,
            prompts=tuple(asked.prompts.get(set_id, plan.prompts)),
        )
    return plans
