"""What a migration has found out about players and races. It is kept in a temporary file, since it can be large."""

import json
import sqlite3
from collections.abc import Iterator
from typing import NamedTuple

from solitaire_protocol.records import GameRecord
from solitaire_server.migration.rivals import Seating, Witness, likeliest_seating

# A code is used again once its room has expired, so a game is known by its code and the instant when it ended.
_SCHEMA = """
PRAGMA journal_mode = OFF;
CREATE TABLE players (player TEXT PRIMARY KEY, identity TEXT, name TEXT, games INTEGER) WITHOUT ROWID;
CREATE TABLE records (room TEXT, ended INTEGER, player TEXT, rivals TEXT, PRIMARY KEY (room, ended, player))
    WITHOUT ROWID;
CREATE TABLE logs (room TEXT, ended INTEGER, seating TEXT, PRIMARY KEY (room, ended)) WITHOUT ROWID;
"""


class OldPlayer(NamedTuple):
    player: str
    identity: str
    """As it was stored."""
    name: str | None
    games: int

    def __str__(self) -> str:
        return self.player  # A log must hold no name.


class Survey:
    def __init__(self) -> None:
        self._db = sqlite3.connect("")  # SQLite deletes such a file however the process ends.
        self._db.executescript(_SCHEMA)

    def close(self) -> None:
        self._db.close()

    def add_player(self, player: OldPlayer) -> None:
        self._db.execute("REPLACE INTO players VALUES (?, ?, ?, ?)", player)

    def add_record(self, player: str, game: GameRecord) -> None:
        row = game.room, game.finished_at, player, json.dumps(game.rivals)
        self._db.execute("REPLACE INTO records VALUES (?, ?, ?, ?)", row)

    def add_log(self, room: str, finished_at: int, seating: Seating) -> None:
        self._db.execute("REPLACE INTO logs VALUES (?, ?, ?)", (room, finished_at, json.dumps(seating)))

    def count_players(self) -> int:
        return int(self._db.execute("SELECT count(*) FROM players").fetchone()[0])

    def players(self) -> Iterator[OldPlayer]:
        return map(OldPlayer._make, self._db.execute("SELECT * FROM players"))

    def has_player(self, player: str) -> bool:
        return bool(self._db.execute("SELECT 1 FROM players WHERE player = ?", (player,)).fetchone())

    def rival_ids(self, player: str, game: GameRecord) -> list[str | None]:
        """The player behind each of the game's `rivals`."""
        if game.rivals and not game.against_bots:
            for seating in self._seatings(game):
                if player in seating and len(seating) == len(game.rivals) + 1:
                    return [other for other in seating if other != player]
        return [None] * len(game.rivals)

    def _seatings(self, game: GameRecord) -> Iterator[Seating]:
        """The best source first."""
        key = game.room, game.finished_at
        if row := self._db.execute("SELECT seating FROM logs WHERE room = ? AND ended = ?", key).fetchone():
            yield json.loads(row[0])
        sql = "SELECT player, name, rivals FROM records JOIN players USING (player) WHERE room = ? AND ended = ?"
        witnesses = [Witness(player, name, json.loads(rivals)) for player, name, rivals in self._db.execute(sql, key)]
        yield likeliest_seating(witnesses, len(game.rivals) + 1)
