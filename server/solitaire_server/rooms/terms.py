"""From what a room's creator asks for to the terms of the room, with every default filled in."""

from random import Random

from solitaire_protocol.commands import LAST_DEAL, Create, Options
from solitaire_protocol.messages import Refusal
from solitaire_protocol.table import Level, Rules, Seat
from solitaire_server.rooms.entry import Terms


def terms_for(command: Create, countdown: int, chance: Random) -> Terms:
    solo = command.mode == "solo"
    if solo != (_seat_count(command) == 1):
        raise _bad("seats", "solo has one seat, and a race has more")
    if solo and command.bot:
        raise _bad("bot", "a solo game has no seat for one")
    rules = _solo_rules(command.rules) if solo else _race_rules(command.rules)
    if command.daily or command.winnable:
        _check_proved_deal(command, rules)
    # A deal number can be found from the first seven cards, so a race gets secret seeds unless it asks for one.
    deal = command.deal or (chance.randint(1, LAST_DEAL) if solo else None)
    winnable = bool(command.daily or command.winnable)
    return Terms(mode=command.mode, rules=rules, deal=deal, countdown=countdown, winnable=winnable)


def seats_for(command: Create, host: Seat) -> list[Seat | None]:
    others = range(1, _seat_count(command))
    return [host, *(command.bot and _bot(command.bot, index) for index in others)]


def _bot(level: Level, index: int) -> Seat:
    return Seat(player=f"bot_{index}", name=f"{level.capitalize()} bot", bot=level, ready=True)


def _seat_count(command: Create) -> int:
    return command.seats or (1 if command.mode == "solo" else 2)


def _check_proved_deal(command: Create, rules: Rules) -> None:
    field = "daily" if command.daily else "winnable"
    if command.mode != "solo" or rules.game != "klondike":
        raise _bad(field, "the solver finds deals for solo Klondike only")
    if command.deal:
        raise _bad(field, "it chooses the deal, so leave the deal number out")
    if command.daily and rules != _solo_rules(Options(draw=rules.draw)):
        raise _bad("rules", "everyone plays the daily deal by the usual rules, so choose only the draw")


def _solo_rules(asked: Options) -> Rules:
    draw, scoring = asked.draw or 1, asked.scoring or "standard"
    if asked.timed and scoring != "standard":
        raise _bad("rules.timed", "only standard scoring can be timed")
    as_in_vegas = scoring == "vegas" and "passes" not in asked.model_fields_set
    return Rules(
        game=asked.game,
        draw=draw,
        passes=draw if as_in_vegas else asked.passes,
        take_back=asked.take_back is not False,
        scoring=scoring,
        timed=bool(asked.timed),
    )


def _race_rules(asked: Options) -> Rules:
    if asked.take_back:
        raise _bad("rules.take_back", "no card comes back from a shared foundation")
    if asked.timed or asked.scoring not in (None, "standard"):
        raise _bad("rules.timed" if asked.timed else "rules.scoring", "a race scores one point for each card")
    return _solo_rules(asked).model_copy(update={"take_back": False})


def _bad(field: str, reason: str) -> Refusal:
    return Refusal("bad_message", f"{field}: {reason}.")
