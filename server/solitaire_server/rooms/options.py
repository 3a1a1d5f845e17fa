"""From what a room's creator asks for to its config, with every default filled in."""

from random import Random

from solitaire_protocol.commands import Create, Options
from solitaire_protocol.table import Level, Rules, Seat
from solitaire_server.engine import GAMES
from solitaire_server.engine.game import BadOption, Game
from solitaire_server.rooms.config import RoomConfig
from solitaire_server.text import text

SEATS = {"solo": (1,), "race": (2, 3, 4), "turns": (2,)}
"""The first is the default."""


def config_for(command: Create, countdown: int, rng: Random) -> RoomConfig:
    solo, game = command.mode == "solo", GAMES[command.rules.game]
    _check_seats(command)
    if not (solo or game.can_be_shared):
        raise BadOption("rules.game", text("refusal-option-solo-only", game=command.rules.game))
    rules = game.rules_for(command.rules) if solo else _shared_rules(game, command.rules)
    if (command.deal or 0) > game.last_deal:
        raise BadOption("deal", text("refusal-option-last-deal", game=rules.game, last=game.last_deal))
    if command.daily or command.winnable:
        _check_proved_deal(command, game, rules)
    # A deal number can be found from the first seven cards, so a race gets secret seeds unless it asks for one.
    deal = command.deal or (rng.randint(1, game.last_deal) if solo else None)
    winnable = bool(command.daily or command.winnable)
    return RoomConfig(mode=command.mode, rules=rules, deal=deal, countdown=countdown, winnable=winnable)


def seats_for(command: Create, host: Seat) -> list[Seat | None]:
    others = _seat_count(command) - 1
    bots = _bots(command.bot, command.bots or others) if command.bot else []
    return [host, *[None] * (others - len(bots)), *bots]


def _bots(level: Level, count: int) -> list[Seat]:
    key = "bot-name-numbered" if count > 1 else "bot-name"
    return [
        Seat(player=f"bot_{number}", name=text(key, level=level, number=number), bot=level, ready=True)
        for number in range(1, count + 1)
    ]


def _seat_count(command: Create) -> int:
    return command.seats or SEATS[command.mode][0]


def _check_seats(command: Create) -> None:
    if _seat_count(command) not in SEATS[command.mode]:
        raise BadOption("seats", text("refusal-option-seats"))
    if command.bots and not command.bot:
        raise BadOption("bot", text("refusal-option-bot-level"))
    if command.bot and (command.bots or 1) >= _seat_count(command):
        raise BadOption("bots" if command.bots else "bot", text("refusal-option-too-many-bots"))


def _check_proved_deal(command: Create, game: type[Game], rules: Rules) -> None:
    field = "daily" if command.daily else "winnable"
    if command.mode != "solo" or not game.has_solver:
        raise BadOption(field, text("refusal-option-no-solver"))
    if command.deal:
        raise BadOption(field, text("refusal-option-deal-is-chosen"))
    if command.daily and rules != game.rules_for(Options(draw=rules.draw)):
        raise BadOption("rules", text("refusal-option-daily-rules"))


def _shared_rules(game: type[Game], asked: Options) -> Rules:
    if asked.take_back:
        raise BadOption("rules.take_back", text("refusal-option-take-back"))
    if asked.timed or asked.scoring not in (None, "standard"):
        raise BadOption("rules.timed" if asked.timed else "rules.scoring", text("refusal-option-race-scoring"))
    return game.rules_for(asked.model_copy(update={"take_back": False}))
