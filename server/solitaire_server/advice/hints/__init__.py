"""A useful next step, judged only by the cards that the player has seen."""

from solitaire_protocol.table import GameName
from solitaire_server.advice.hints import canfield, freecell, klondike, nerts, pyramid, spider
from solitaire_server.advice.hints.suggestion import Adviser, Ranking, Scored, Seen, Suggestion
from solitaire_server.engine.cards import face_up, is_face_down
from solitaire_server.engine.game import Game
from solitaire_server.engine.table import Table

__all__ = ["RANKINGS", "Scored", "Seen", "Suggestion", "hint", "masked"]

RANKINGS: dict[GameName, Ranking] = {"klondike": klondike.ranking, "nerts": nerts.ranking}
"""For the games that bots play, which choose among the steps."""

ADVISERS: dict[GameName, Adviser] = {
    "klondike": klondike.advise,
    "spider": spider.advise,
    "freecell": freecell.advise,
    "pyramid": pyramid.advise,
    "canfield": canfield.advise,
}


def hint(game: Game, table: Table) -> Suggestion | None:
    """The best step in a solo game, or None if nothing useful is in sight."""
    if game.is_blocked(table, 0):  # A slide can make a dead position look tidier.
        return None
    return ADVISERS[game.rules.game](game, masked(game, table), game.may_turn_over(table, 0))


def masked(game: Game, table: Table) -> Seen:
    """The table without the cards that nobody has seen. A stock that has been turned over has all been seen."""
    known = {name for seat, count in enumerate(table.tally.turnovers) if count for name in game.named("stock", seat)}
    return {
        name: face_up(pile) if name in known else [None if is_face_down(card) else card for card in pile]
        for name, pile in table.piles.items()
    }
