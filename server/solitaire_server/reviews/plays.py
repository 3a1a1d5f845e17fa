"""The useful moves that a racer has in one position. No face-down card is ever looked at."""

from typing import NamedTuple, get_args

from solitaire_protocol.review import Gain
from solitaire_server.advice.hints.plans import turns_a_card
from solitaire_server.engine.cards import Card
from solitaire_server.engine.game import Game
from solitaire_server.engine.piles import follows_suit
from solitaire_server.engine.table import Piles, Transfer
from solitaire_server.rooms.modes.race import racing
from solitaire_server.rooms.state import Room

BEST_FIRST: tuple[Gain, ...] = get_args(Gain)


class UsefulPlay(NamedTuple):
    move: Transfer
    gain: Gain
    other: Card | None = None
    """The card that it gives a place."""

    @property
    def card(self) -> Card:
        return self.move.cards[0]


def useful_plays(game: Game, piles: Piles, seat: int) -> dict[Card, UsefulPlay]:
    """The best for each card that has one."""
    moves = list(game.moves(piles, game.owned[seat], [*game.foundations, *game.columns[seat]]))
    plays: dict[Card, UsefulPlay] = {}
    for play in (UsefulPlay(move, gain) for move in moves if (gain := _gain(game, piles, move))):
        if play.card not in plays or is_better(play, plays[play.card]):
            plays[play.card] = play
    for move in moves:
        if move.source == game.wastes[seat] and move.cards[0] not in plays:
            waiting = (card for card in _would_follow(game, piles, seat, move) if card not in plays)
            if other := next(waiting, None):
                plays[move.cards[0]] = UsefulPlay(move, "place", other)
    return plays


def is_better(play: UsefulPlay, other: UsefulPlay) -> bool:
    return BEST_FIRST.index(play.gain) < BEST_FIRST.index(other.gain)


def _gain(game: Game, piles: Piles, move: Transfer) -> Gain | None:
    if game.kinds[move.target] == "foundation":
        return "foundation"
    if game.kinds[move.source] == "reserve":
        return "reserve"
    return "turn" if turns_a_card(piles, move) else None


def _would_follow(game: Game, piles: Piles, seat: int, move: Transfer) -> list[Card]:
    """The cards that could then go on this one, and gain by it."""
    after = piles | {move.source: (), move.target: piles[move.target] + move.cards}
    return [onto.cards[0] for onto in game.moves(after, game.owned[seat], [move.target]) if _gain(game, after, onto)]


def points_for(room: Room, seat: int, play: UsefulPlay) -> int:
    tally = room.table.tally
    return room.game.score(tally, seat, play.move).scores[seat] - tally.scores[seat]


def may_wait(room: Room, seat: int, play: UsefulPlay) -> bool:
    """Whether a good player might hold it back on purpose."""
    return _would_help_a_rival(room, seat, play) or _would_end_in_a_loss(room, seat, play)


def _would_help_a_rival(room: Room, seat: int, play: UsefulPlay) -> bool:
    game, piles = room.game, room.table.piles
    if play.gain != "foundation" or game.kinds[play.move.source] != "column":
        return False
    theirs = (name for rival in racing(room.seats) if rival != seat for name in game.owned[rival])
    shown = [piles[name][-1] for name in theirs if piles[name] and game.kinds[name] != "stock"]
    is_contested = any(card[:2] == play.card[:2] for card in shown)
    return not is_contested and any(follows_suit(card, play.card) for card in shown)


def _would_end_in_a_loss(room: Room, seat: int, play: UsefulPlay) -> bool:
    """At Nerts, going out ends the round whoever is ahead."""
    game, move = room.game, play.move
    trial = game.begin(room.table, seat)
    trial.shift(move.source, move.target, move.cards)
    table = trial.table
    return game.is_out(table, seat) and seat not in game.winners_when_out(table.tally, seat, racing(room.seats))
