"""Names for students who are not to give their own. Birds and trees mock nobody."""

import secrets
from collections.abc import Collection

from django.utils.translation import gettext

from games.words import N_

NAMES = (
    N_("Alder"), N_("Aspen"), N_("Beech"), N_("Birch"), N_("Blackbird"), N_("Cedar"),
    N_("Chestnut"), N_("Crane"), N_("Cypress"), N_("Eagle"), N_("Elm"), N_("Falcon"),
    N_("Finch"), N_("Fir"), N_("Hawk"), N_("Hazel"), N_("Heron"), N_("Ibis"),
    N_("Juniper"), N_("Kingfisher"), N_("Larch"), N_("Lark"), N_("Laurel"), N_("Linden"),
    N_("Maple"), N_("Nightingale"), N_("Oak"), N_("Owl"), N_("Pelican"), N_("Pine"),
    N_("Raven"), N_("Robin"), N_("Spruce"), N_("Stork"), N_("Swan"), N_("Willow"),
)  # fmt: skip


def generated_name(taken: Collection[str]) -> str:
    names = [gettext(name) for name in NAMES]
    return secrets.choice([name for name in names if name not in taken] or names)
