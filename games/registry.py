"""The games on offer, in the order that a teacher sees them."""

from games.amoc.game import Amoc
from games.conspirators.game import Conspirators
from games.game import Game
from games.peace_conference.game import PeaceConference
from games.war_game.game import WarGame

GAMES: dict[str, Game] = {
    game.id: game for game in (WarGame(), Amoc(), PeaceConference(), Conspirators())
}
