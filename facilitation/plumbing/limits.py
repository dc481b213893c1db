"""How many rows of a kind there may be, by whichever way they are added."""

from dataclasses import dataclass
from typing import Any

from django.db.models import Model
from django.db.models.signals import pre_save
from django.utils.translation import gettext

from facilitation.plumbing.refusals import Refused


@dataclass(frozen=True)
class Limit:
    model: type[Model]
    #: Rows count together if they agree in these fields.
    per: tuple[str, ...]
    most: int
    #: Marked with `N_`. It may name `most`.
    message: str

    def enforce(self) -> None:
        pre_save.connect(self._check, self.model, weak=False)

    def _check(self, instance: Model, **_: Any) -> None:
        if instance.pk is None:
            alike = {field: getattr(instance, field) for field in self.per}
            if self.model._base_manager.filter(**alike).count() >= self.most:
                raise Refused("limit", gettext(self.message) % {"most": self.most})
