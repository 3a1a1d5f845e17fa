"""One file for each mode. Other code asks the mode, or counts the seats, and never asks which mode it is."""

from solitaire_protocol.table import Mode
from solitaire_server.rooms.modes.base import GameMode
from solitaire_server.rooms.modes.race import Race
from solitaire_server.rooms.modes.solo import Solo
from solitaire_server.rooms.modes.turns import Turns
from solitaire_server.rooms.state import Room

MODES: dict[Mode, GameMode] = {"solo": Solo(), "race": Race(), "turns": Turns()}


def mode_of(room: Room) -> GameMode:
    return MODES[room.config.mode]
