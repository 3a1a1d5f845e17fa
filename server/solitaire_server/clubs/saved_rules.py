"""The rules that a club plays by: taken from a room or a command, and given to its next game."""

from random import Random

from solitaire_protocol.clubs import ClubRules
from solitaire_protocol.commands import Create, Goal, Options, SavedRules
from solitaire_server.engine.game import BadOption
from solitaire_server.rooms.config import RoomConfig
from solitaire_server.rooms.modes import MODES
from solitaire_server.rooms.options import config_for, seat_count, seat_counts
from solitaire_server.text import text


def of_room(config: RoomConfig, seats: int) -> ClubRules:
    wins, points = (config.match.wins, config.match.points) if config.match else (None, None)
    return ClubRules(mode=config.mode, rules=config.rules, seats=seats, wins=wins, points=points)


def checked(asked: SavedRules, rng: Random) -> ClubRules:
    """What no room could be made with is refused now."""
    if not MODES[asked.mode].has_rivals:
        raise BadOption("saved.mode", text("refusal-option-not-solo"))
    command = Create(id=1, mode=asked.mode, rules=asked.rules, seats=asked.seats, match=asked.match)
    return of_room(config_for(command, 0, rng), seat_count(command))


def filled_in(command: Create, saved: ClubRules) -> Create:
    rules = command.rules if "rules" in command.model_fields_set else saved.rules
    defaults = {
        "rules": Options(**saved.rules.model_dump()),
        "seats": saved.seats if saved.seats in seat_counts(command.mode, rules) else None,
        "match": Goal(wins=saved.wins, points=saved.points) if saved.wins or saved.points else None,
    }
    return command.model_copy(update={key: defaults[key] for key in defaults.keys() - command.model_fields_set})
