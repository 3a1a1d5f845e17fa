"""A player's finished games and their totals, in the store. One write changes both, so they always agree."""

import asyncio
from math import ceil

from solitaire_protocol.records import GameRecord
from solitaire_server.players import keys
from solitaire_server.players.games import StoredGame
from solitaire_server.players.ratings import RatedRace, Rating, with_race
from solitaire_server.players.totals import COUNT, RATING, Count, Totals, kind_of
from solitaire_server.store import ANY, SetRecord, SetScore, Store, Write
from solitaire_server.store.records import Record

GAMES_ON_A_PAGE = 50


async def add_game(store: Store, player: str, stored: StoredGame, race: RatedRace | None = None) -> bool:
    """False if it was there already, or has been deleted. `race` is for one that changed anybody's rating."""
    game = stored.game
    while await store.get(keys.games(player), game.room) is None:
        texts = await store.records(keys.totals(player))
        totals = _read(store, player, texts)
        if totals is None or game.finished_at < totals.count.latest:  # Streaks depend on the order.
            totals = await _from_games(store, player, texts, also=stored)
        else:
            totals.add(stored)
        if game.finished_at < totals.count.deleted_at:
            break
        writes: list[Write] = [
            SetRecord(keys.games(player), game.room, stored.write(), old=None),
            place_of(player, game),
        ]
        if race:
            writes.append(await with_race(store, player, race))
        if await store.write(*writes, *_changes(store, player, texts, totals)):
            return True
    return False


def place_of(player: str, game: GameRecord) -> SetScore:
    return SetScore(keys.history(player), game.room, -game.finished_at)


async def totals_of(store: Store, player: str) -> Totals:
    texts = await store.records(keys.totals(player))
    if totals := _read(store, player, texts):
        return totals
    totals = await _from_games(store, player, texts)
    if texts or totals.count.games:
        await store.write(*_changes(store, player, texts, totals))
    return totals


async def rating_of(store: Store, player: str) -> Rating:
    return await Rating.get(store, keys.totals(player), RATING) or (await totals_of(store, player)).rating


async def recount(store: Store, player: str, deleted_at: int = 0) -> Totals:
    """Work the totals out again, after games have been added or removed by other means."""
    while True:
        texts = await store.records(keys.totals(player))
        totals = await _from_games(store, player, texts)
        totals.count.deleted_at = max(totals.count.deleted_at, deleted_at)
        if await store.write(*_changes(store, player, texts, totals)):
            return totals


async def all_games(store: Store, player: str) -> list[StoredGame]:
    """The oldest first."""
    games = await StoredGame.read_collection(store, keys.games(player))
    return sorted(games, key=lambda stored: stored.game.finished_at)


async def page_of_games(store: Store, player: str, page: int) -> tuple[list[GameRecord], int, int]:
    """The latest first; and the page that they are, which is the last if there are not so many; and how many are."""
    pages = max(1, ceil(await store.count(keys.history(player)) / GAMES_ON_A_PAGE))
    page = min(page, pages)
    rooms = await store.page(keys.history(player), (page - 1) * GAMES_ON_A_PAGE, GAMES_ON_A_PAGE)
    found = await asyncio.gather(*(StoredGame.get(store, keys.games(player), room.member) for room in rooms))
    return [stored.game for stored in found if stored], page, pages


def _read(store: Store, player: str, texts: dict[str, str]) -> Totals | None:
    """None if they are missing or damaged."""
    records: dict[str, Record] = {}
    for key, text in texts.items():
        if (record := kind_of(key).read_or_skip(store, keys.totals(player), key, text)) is None:
            return None
        records[key] = record
    return Totals.of_records(records) if COUNT in records else None


async def _from_games(store: Store, player: str, texts: dict[str, str], also: StoredGame | None = None) -> Totals:
    games = await all_games(store, player)
    if also:  # If it is there already, a failover may yet take that away, and it may have had another ending.
        games = [*(stored for stored in games if stored.game.room != also.game.room), also]
    totals = Totals.of_games(sorted(games, key=lambda stored: stored.game.finished_at))
    if count := _count(store, player, texts):
        totals.count.deleted_at = count.deleted_at
    return totals


def _changes(store: Store, player: str, texts: dict[str, str], totals: Totals) -> list[Write]:
    new = totals.write()
    is_damaged = COUNT in texts and not _count(store, player, texts)  # Its bytes may not even be text.
    guard = SetRecord(keys.totals(player), COUNT, new[COUNT], old=ANY if is_damaged else texts.get(COUNT))
    changed = (key for key in texts | new if key != COUNT and texts.get(key) != new.get(key))
    return [guard, *(SetRecord(keys.totals(player), key, new.get(key)) for key in changed)]


def _count(store: Store, player: str, texts: dict[str, str]) -> Count | None:
    return Count.read_or_skip(store, keys.totals(player), COUNT, texts.get(COUNT))
