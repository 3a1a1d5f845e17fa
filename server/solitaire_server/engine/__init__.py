"""The rules of the games. Nothing here does I/O, reads a clock or rolls a die."""

from functools import cache

from solitaire_protocol.table import GameName, Rules
from solitaire_server.engine.game import Game
from solitaire_server.engine.games.canfield import Canfield
from solitaire_server.engine.games.freecell import FreeCell
from solitaire_server.engine.games.klondike import Klondike
from solitaire_server.engine.games.nerts import Nerts
from solitaire_server.engine.games.pyramid import Pyramid
from solitaire_server.engine.games.spider import Spider

GAMES: dict[GameName, type[Game]] = {
    "klondike": Klondike,
    "spider": Spider,
    "freecell": FreeCell,
    "pyramid": Pyramid,
    "canfield": Canfield,
    "nerts": Nerts,
}


@cache
def game_for(rules: Rules, seats: int) -> Game:
    return GAMES[rules.game](rules, seats)
