"""Released functions that nothing of today's matches, written in today's terms. `names.py` gives their old names."""

from collections.abc import Callable
from typing import cast

from solitaire_protocol.commands import Numbered, Query, SeatCommand
from solitaire_protocol.messages import Message, encode
from solitaire_protocol.table import Seat
from solitaire_server.advice.hints.suggestion import Suggestion, suggest_move
from solitaire_server.api.handlers import HANDLERS
from solitaire_server.api.player_session import PlayerSession
from solitaire_server.app import App
from solitaire_server.engine.cards import ACE, KING, Card, rank, suit
from solitaire_server.engine.game import Game
from solitaire_server.engine.games.klondike import Klondike
from solitaire_server.engine.piles import BUILDS, Build
from solitaire_server.engine.table import Transfer
from solitaire_server.net.limits import NO_LIMITS, AddressLimits
from solitaire_server.rooms.entries import Entry
from solitaire_server.rooms.modes import MODES
from solitaire_server.rooms.modes.turns import Turns
from solitaire_server.rooms.state import DecisionContext, Room
from solitaire_server.runtime.presence import Peer
from solitaire_server.text import text

REPLACED = text("refusal-replaced")
SEATS = {name: mode.seat_counts(Klondike) for name, mode in MODES.items()}


def rank_name(number: int) -> str:
    return str(text("rank-name", rank=number))


def suit_name(card: Card) -> str:
    return str(text("suit-name", suit=suit(card)))


def card_name(card: Card) -> str:
    return str(text("card-name", rank=rank(card), suit=suit(card)))


def needs(build: Build, card: Card, under: str) -> str:
    """Such as `a red 6`: the end of the sentence that refuses the card."""
    number = next(number for number in range(ACE, KING + 1) if rank_name(number) == under)
    if build not in BUILDS.values():  # It was made with a released callback.
        return cast("Callable[[Card, str], str]", build.refusal)(card, under)
    return build.refusal(card, number).partition(" needs ")[2].removesuffix(".")


def suggest(game: Game, move: Transfer, reason: str) -> Suggestion:
    return suggest_move(game, move, "")._replace(reason=reason.format(card=card_name(move.cards[0])))


def decide_in_solo(room: Room, command: SeatCommand, entry: Entry) -> None:
    MODES["solo"].decide(room, 0, command, entry, DecisionContext(entry.at, [None]))


def decide_in_race(room: Room, seat: int, command: SeatCommand, entry: Entry, moment: DecisionContext) -> None:
    MODES["race"].decide(room, seat, command, entry, moment)


def decide_in_turns(room: Room, seat: int, command: SeatCommand, entry: Entry, moment: DecisionContext) -> None:
    MODES["turns"].decide(room, seat, command, entry, moment)


def first_turn(room: Room) -> int:
    return Turns().first_turn(room)


async def handle(self: PlayerSession, command: Numbered) -> None:
    if answer := await HANDLERS[type(command)](self, command):
        self.peer.send(encode(answer))


class _Nobody(Peer):
    def send(self, frame: bytes) -> None:
        """A query returns its answer, and sends nothing."""

    def hang_up(self) -> None:
        return None


async def run_query(services: App, player: str, command: Query) -> Message | None:
    session = PlayerSession(services, _Nobody(), AddressLimits(NO_LIMITS), Seat(player=player, name=""))
    return await HANDLERS[type(command)](session, command)
