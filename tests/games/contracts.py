"""Each built-in game's contract, for tests that need to know what the game hides."""

from tests.games.amoc.test_contract import TestAmoc
from tests.games.conspirators.test_contract import TestConspirators
from tests.games.peace_conference.test_contract import TestPeaceConference
from tests.games.war_game.test_contract import TestWarGame

CONTRACTS = {
    contract.game_id: contract()
    for contract in (TestWarGame, TestAmoc, TestPeaceConference, TestConspirators)
}
