"""The class as teams at one table, for a room that has only the teacher's computer."""

from collections.abc import Mapping

from django.db import transaction
from django.utils.translation import gettext as _

from facilitation.models import Session
from facilitation.plumbing import typed
from facilitation.plumbing.folding import strict
from facilitation.plumbing.refusals import Refused
from facilitation.tables.planned import Planned
from facilitation.tables.rounds import lock
from facilitation.tables.sitters import Names
from games.seating import Seating, teams

NAME_LENGTH = 24


def one_table(_session: Session, planned: Planned) -> list[Seating]:
    game, settings = planned.game, planned.all_settings
    return [game.seat(teams(game.team_count(settings)), settings)]


@transaction.atomic
def rename(session: Session, given: Mapping[int, str]) -> None:
    """The names of one table's teams. A team that is given none goes by its number again."""
    usual = Names()
    names = {team: typed.one_line(name, NAME_LENGTH) or usual[team] for team, name in given.items()}
    if len(set(map(strict, names.values()))) < len(names):
        raise Refused("same_name", _("Give each team a name of its own."))
    every = lock(session).team_names | {str(team): name for team, name in names.items()}
    session.change(team_names={key: name for key, name in every.items() if name != usual[int(key)]})
