"""What units add to the pages of the classroom."""

from debrief.declarations.registry import CLOSING_TASKS
from debrief.units import catching_up, class_views, missed
from debrief.units.courses import Progress
from debrief.units.unit import closing_tasks
from facilitation.plumbing.extensions import fill_slot, lookups


def fill() -> None:
    CLOSING_TASKS.update(closing_tasks())
    lookups.update(
        standings=class_views.standings,
        standing=class_views.Standing.of,
        on_offer=class_views.on_offer,
        progress=Progress.of,
        gaps=missed.gaps,
        catch_ups=catching_up.waiting_for,
    )
    for slot in ("home", "class_next", "class_sections", "my_lessons", "teacher_menu"):
        fill_slot(slot, f"debrief/units/{slot}.html")
