"""A table's hearing, stage by stage."""

from django.utils.translation import gettext as _

from debrief.declarations.parts import Played, Reading
from debrief.declarations.timeline import Beat, timeline
from games.amoc.hearing import HearingView
from games.amoc.state import Stage


def stages(played: Played) -> tuple[dict[str, str], Reading] | None:
    view: HearingView = played.view
    beats = [_beat(number, stage) for number, stage in enumerate(view.cards.stages, 1)]
    return timeline(beats, _("For him"), _("Against him"))


def _beat(number: int, stage: Stage) -> Beat:
    at = {"stage": number}
    if stage.result == "sympathy":
        return Beat(number, _("Stage %(stage)s: they were kind to him.") % at, above=1)
    if stage.result == "attack":
        return Beat(number, _("Stage %(stage)s: they turned on him.") % at, below=1)
    return Beat(number, _("Stage %(stage)s: they were split.") % at, 0, 0)
