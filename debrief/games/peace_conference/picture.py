"""A table's conference, deal by deal."""

from django.utils.translation import gettext as _

from debrief.declarations.parts import Played, Reading
from debrief.declarations.timeline import Beat, timeline
from games.peace_conference.state import Sheet


def deals(played: Played) -> tuple[dict[str, str], Reading] | None:
    sheet: Sheet = played.view.sheet
    text = _("Deal %(deal)s. Accords: %(accords)s. Conflict: %(conflict)s.")
    beats = [
        Beat(
            number,
            text % {"deal": number, "accords": deal.accords, "conflict": deal.conflict},
            deal.accords,
            deal.conflict,
        )
        for number, deal in enumerate(sheet.deals, 1)
    ]
    return timeline(beats, _("Accords"), _("Conflict"))
