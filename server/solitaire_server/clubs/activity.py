"""What is going on in a club now: who is here, and its open games. It all runs out unless it is renewed."""

from typing import NamedTuple

from solitaire_protocol.clubs import ClubGame
from solitaire_server.clubs import keys
from solitaire_server.store import SetRecord, Store
from solitaire_server.store.records import Record, put

MOST_GAMES = 50
"""An older one is no longer listed, and still counts."""


class Note(Record):
    """Under a room's code it has a game, and under a node's name the members who follow the club there."""

    until: int
    game: ClubGame | None = None
    here: list[str] | None = None


class Activity(NamedTuple):
    games: list[ClubGame]
    """The latest first, without names."""
    here: dict[str, list[str]]
    """By node."""

    def is_here(self, player: str) -> bool:
        return any(player in players for players in self.here.values())


async def read_activity(store: Store, club_id: str, now: int) -> Activity:
    """Removes what has run out, so the collection stays small."""
    collection = keys.activity(club_id)
    texts = await store.records(collection)
    notes = {key: note for key, text in texts.items() if (note := Note.read_or_skip(store, collection, key, text))}
    alive = {key: note for key, note in notes.items() if note.until > now}
    games = sorted((note.game for note in alive.values() if note.game), key=lambda game: (-game.opened_at, game.room))
    for key in [*(key for key in notes if key not in alive), *(game.room for game in games[MOST_GAMES:])]:
        await store.write(SetRecord(collection, key, None, old=texts[key]))
    here = {node: note.here for node, note in sorted(alive.items()) if note.here is not None}
    return Activity(games[:MOST_GAMES], here)


async def read_note(store: Store, club_id: str, key: str) -> Note | None:
    return await Note.get(store, keys.activity(club_id), key)


async def put_note(store: Store, club_id: str, key: str, note: Note | None) -> None:
    await put(store, keys.activity(club_id), key, note)
