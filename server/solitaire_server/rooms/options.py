"""From what a room's creator asks for to its config, with every default filled in."""

from random import Random

from solitaire_protocol.commands import Create, Options
from solitaire_protocol.table import Level, Mode, Rules, Seat
from solitaire_server.engine import GAMES, game_for
from solitaire_server.engine.game import BadOption, Game
from solitaire_server.rooms.config import RoomConfig
from solitaire_server.rooms.house_rules.match import new_match
from solitaire_server.rooms.modes import MODES
from solitaire_server.text import text


def config_for(command: Create, countdown: int, rng: Random) -> RoomConfig:
    mode, game = MODES[command.mode], GAMES[command.rules.game]
    rules = mode.rules_for(game, command.rules)
    _check_seats(command)
    _check_house_rules(command)
    if (command.deal or 0) > game.last_deal:
        raise BadOption("deal", text("refusal-option-last-deal", game=rules.game, last=game.last_deal))
    if command.daily or command.winnable:
        _check_proved_deal(command, game, rules)
    deal = command.deal or (None if mode.has_secret_seeds else rng.randint(1, game.last_deal))
    winnable = bool(command.daily or command.winnable)
    return RoomConfig(
        mode=command.mode,
        rules=game_for(rules, seat_count(command)).rules,  # The same, in one object for all such rooms.
        deal=deal,
        countdown=countdown,
        winnable=winnable,
        handicap=command.handicap if any(command.handicap or ()) else None,
        match=command.match and new_match(command.match, seat_count(command)),
    )


def seats_for(command: Create, host: Seat) -> list[Seat | None]:
    others = seat_count(command) - 1
    count = command.bots or others
    bots = [bot_seat(command.bot, n, is_numbered=count > 1) for n in range(1, count + 1)] if command.bot else []
    return [host, *[None] * (others - len(bots)), *bots]


def bot_seat(level: Level, number: int, *, is_numbered: bool) -> Seat:
    name = text("bot-name-numbered" if is_numbered else "bot-name", level=level, number=number)
    return Seat(player=f"bot_{number}", name=name, bot=level, ready=True)


def seat_counts(mode: Mode, rules: Options | Rules) -> tuple[int, ...]:
    return MODES[mode].seat_counts(GAMES[rules.game])


def seat_count(command: Create) -> int:
    return command.seats or seat_counts(command.mode, command.rules)[0]


def _check_seats(command: Create) -> None:
    if seat_count(command) not in seat_counts(command.mode, command.rules):
        raise BadOption("seats", text("refusal-option-seats"))
    if command.bots and not command.bot:
        raise BadOption("bot", text("refusal-option-bot-level"))
    if command.bot and (command.bots or 1) >= seat_count(command):
        raise BadOption("bots" if command.bots else "bot", text("refusal-option-too-many-bots"))


def _check_house_rules(command: Create) -> None:
    for field in ("handicap", "match", "club"):
        if getattr(command, field) is not None and not MODES[command.mode].has_rivals:
            raise BadOption(field, text("refusal-option-needs-rivals"))
    if command.handicap is not None and len(command.handicap) != seat_count(command):
        raise BadOption("handicap", text("refusal-option-handicap", count=seat_count(command)))


def _check_proved_deal(command: Create, game: type[Game], rules: Rules) -> None:
    field = "daily" if command.daily else "winnable"
    if not (MODES[command.mode].allows_solver and game.has_winnable_deals):
        raise BadOption(field, text("refusal-option-no-solver"))
    if command.deal:
        raise BadOption(field, text("refusal-option-deal-is-chosen"))
    if command.daily and rules != game.rules_for(Options(draw=rules.draw)):
        raise BadOption("rules", text("refusal-option-daily-rules"))
