"""The copies of a player's name, which are in the logs of their rooms and in their rivals' records."""

import asyncio
from contextlib import suppress
from secrets import randbits

from msgspec.structs import replace

from solitaire_server.formats import Unreadable
from solitaire_server.players import keys
from solitaire_server.players.games import StoredGame
from solitaire_server.players.identity import names_of
from solitaire_server.rooms.entries import Entry
from solitaire_server.runtime.code_space import holds_room
from solitaire_server.store import Line, Store, head_of

AT_ONCE = 20
"""Rooms that are read and rewritten together."""


async def rename_copies(store: Store, player: str) -> None:
    """Bring them all in line with the player's name. A room that is open reloads by its next heartbeat."""
    codes = list(await store.records(keys.open_games(player)))
    for ranked_set in (keys.other_rooms(player), keys.history(player)):
        start = len(codes)
        while page := await store.page(ranked_set, len(codes) - start, 10 * AT_ONCE):
            codes += [each.member for each in page]
    for start in range(0, len(codes), AT_ONCE):
        if name := (await names_of(store, [player])).get(player):  # It may change again meanwhile.
            await asyncio.gather(*(_rename_in_game(store, player, name, code) for code in codes[start:][:AT_ONCE]))


async def _rename_in_game(store: Store, player: str, name: str, code: str) -> None:
    with suppress(Unreadable):  # Nobody can be shown it.
        while holds_room(lines := await store.read(code)):
            texts = [_renamed(line.text, player, name) for line in lines]
            if texts == [line.text for line in lines]:
                break
            new = [Line(f"{tag:x}", text) for tag, text in enumerate(texts, randbits(48))]  # Tags in a row pack well.
            if await store.rewrite(code, head_of(lines), new):
                break
    if own := await StoredGame.get(store, keys.games(player), code):
        for rival in filter(None, own.rival_ids):
            await _rename_in_record(store, player, name, keys.games(rival), code)


def _renamed(text: str, player: str, name: str) -> str:
    if player not in text or not (entry := Entry.read(text)).seats:
        return text
    seats = [seat.model_copy(update={"name": name}) if seat and seat.player == player else seat for seat in entry.seats]
    return text if seats == entry.seats else replace(entry, seats=seats).write()


async def _rename_in_record(store: Store, player: str, name: str, collection: str, code: str) -> None:
    while True:
        old = await store.get(collection, code)
        stored = StoredGame.read_or_skip(store, collection, code, old)
        if not stored or player not in stored.rival_ids:
            return
        stored.game.rivals[stored.rival_ids.index(player)] = name
        if (new := stored.write()) == old or await store.swap(collection, code, old, new):
            return
