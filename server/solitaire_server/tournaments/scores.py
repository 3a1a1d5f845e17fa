"""The scores of a tournament's games in progress. Each room stores its own, and none of it is logged."""

from solitaire_server.rooms.state import Room
from solitaire_server.runtime.hooks import RoomHook
from solitaire_server.store import Store
from solitaire_server.store.records import Record, put
from solitaire_server.time_source import Timer

REPORT_EVERY = 2_000


class LiveScores(Record):
    scores: list[int]
    cards: int
    """On the foundations."""


Scores = dict[str, LiveScores]
"""By room."""


def collection(code: str) -> str:
    return f"tournament-scores:{code}"


async def read_scores(store: Store, code: str) -> Scores:
    """A field is limited, and so this collection is."""
    texts = await store.records(name := collection(code))
    found = {room: LiveScores.read_or_skip(store, name, room, text) for room, text in texts.items()}
    return {room: live for room, live in found.items() if live}


class ReportScores(RoomHook):
    """A move does not run the hooks, so this one wakes the room itself."""

    _reported: LiveScores | None = None
    _timer: Timer | None = None

    async def on_update(self) -> None:
        replica, context = self.replica, self.replica.context
        if not (code := replica.room.config.tournament):
            return
        self.close()
        is_playing = replica.room.phase == "playing"
        if is_playing and not replica.is_leader:
            return
        live = _scores_of(replica.room) if is_playing else None
        if live != self._reported:
            await put(context.store, collection(code), replica.room.code, live)
            self._reported = live
        if live:
            self._timer = context.time.call_at(context.time.now() + REPORT_EVERY, replica.on_change)

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()


def _scores_of(room: Room) -> LiveScores:
    cards = sum(len(room.table.piles[pile]) for pile in room.game.foundations)
    return LiveScores(scores=list(room.table.tally.scores), cards=cards)
