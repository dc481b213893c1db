"""Names that a class must be able to tell apart: of scenarios, and of the pieces in one.

Only what is being saved is held to this. What an earlier release stored still opens and plays.
"""

from itertools import count
from sys import maxsize
from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _

from facilitation.models import Scenario, Teacher
from facilitation.plumbing import typed
from facilitation.plumbing.folding import strict
from facilitation.plumbing.refusals import Refused
from facilitation.scenarios.draft import field_name
from games.game import ScenarioFormat

LONGEST_NAME = 80


class NameRefused(Refused):
    """`field` is the editor's field that holds the name."""

    def __init__(self, message: str, field: str = "name") -> None:
        super().__init__("bad_name", message)
        self.field = field


def checked(form: ScenarioFormat, scenario: object) -> dict[str, Any]:
    """As the game checks it, but with text that any export can hold, and no name twice."""
    data = form.check(scenario)
    for sheet in form.sheets:
        seen = set()
        for number, row in enumerate(data[sheet.key], 1):
            row |= {key: _cleaned(value) for key, value in row.items()}
            if not sheet.unique:
                continue
            if strict(name := row[sheet.unique]) in seen:
                message = _("%(row)s: “%(name)s” is already used further up. Choose another name.")
                values = {"row": _(sheet.row_label) % {"number": number}, "name": name}
                raise NameRefused(message % values, field_name(sheet.key, number, sheet.unique))
            seen.add(strict(name))
    return form.check(data)


def _cleaned(value: object) -> object:
    """The game's own check has the limit on length."""
    return typed.clean(value, maxsize) if isinstance(value, str) else value


@transaction.atomic
def save(scenario: Scenario) -> Scenario:
    """Refuses a name that is taken, unless by this very scenario, sent a second time."""
    if not scenario.name:
        raise NameRefused(_("Give the scenario a name."))
    other = _others(scenario).get(strict(scenario.name))
    if other is None:
        scenario.save()
        return scenario
    if scenario.pk is None and other.data == scenario.data:
        return other
    message = _("You already have a scenario called “%(name)s”. Choose another name.")
    raise NameRefused(message % {"name": other.name})


@transaction.atomic
def save_beside(scenario: Scenario) -> Scenario:
    """Saves a new one, or a copy of a stored one, with a number if its name is taken."""
    original, wanted, scenario.pk = scenario.pk, scenario.name, None
    others = _others(scenario)
    for number in count(2):
        other = others.get(strict(scenario.name))
        if other is None or (other.pk != original and other.data == scenario.data):
            break
        suffix = f" ({number})"
        scenario.name = wanted[: LONGEST_NAME - len(suffix)] + suffix
    return save(scenario)


def _others(scenario: Scenario) -> dict[str, Scenario]:
    """Locks the teacher, so that two saves at once cannot both find a name free."""
    teacher = Teacher.objects.select_for_update(no_key=True).get(pk=scenario.teacher_id)
    others = teacher.scenarios.filter(game_id=scenario.game_id).exclude(pk=scenario.pk or 0)
    return {strict(other.name): other for other in others}
