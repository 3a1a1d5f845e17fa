"""A finished game, as it is kept for one of its players."""

from pydantic import Field

from solitaire_protocol.records import GameRecord
from solitaire_server.players.ratings import change_for
from solitaire_server.rooms.anonymity import people_in
from solitaire_server.rooms.modes import mode_of
from solitaire_server.rooms.state import Room
from solitaire_server.store.records import Record


class StoredGame(Record):
    game: GameRecord
    rival_ids: list[str | None] = Field(default_factory=list)
    """The player behind each of the game's `rivals`. None for a bot, and for one who is not known any more."""
    former_rival: str | None = None
    """The rival of a rated race, once they have deleted their games. They still count as one person."""
    is_migrated: bool = False
    """It was played under format 1, when any five rated games established a rating."""

    @property
    def rated_rival(self) -> str | None:
        """Who counts as the rival, among the people whom an established rating needs."""
        return (self.former_rival or self.rival_ids[0]) if self.rival_ids and not self.is_migrated else self.game.room


def stored_game(room: Room, seat: int, *, had_help: bool = False) -> StoredGame | None:
    """None for a game that enters no history. `had_help` is for help that the room's own log does not show."""
    if not (room.result and mode_of(room).is_recorded(room)):
        return None
    config, own, people = room.config, room.seats[seat], people_in(room.seats)
    rivals = {index: other for index, other in enumerate(room.seats) if other and index != seat}
    game = GameRecord(
        room=room.code,
        mode=config.mode,
        rules=config.rules,
        deal=config.deal,
        daily=config.daily,
        finished_at=room.finished_at,
        won=seat in room.result.winners,
        tied=seat in room.result.winners and len(room.result.winners) > 1,
        reason=room.result.reason,
        milliseconds=room.clock.elapsed,
        score=room.table.tally.scores[seat],
        moves=room.moves,
        assisted=room.assisted or had_help,
        offline=room.offline,
        rivals=[rival.name for rival in rivals.values()],
        against_bots=bool(rivals) and all(rival.bot or rival.program for rival in rivals.values()),
        rating=change_for(room, seat) if own and own.rating is not None else None,
    )
    return StoredGame(
        game=game, rival_ids=[rival.player if index in people else None for index, rival in rivals.items()]
    )
