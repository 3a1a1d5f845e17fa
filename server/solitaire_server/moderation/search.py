"""Finding the players whom a host means. A search by name reads every identity, so no server makes one."""

from collections.abc import AsyncIterator

from solitaire_protocol.codes import is_code, tidy_code
from solitaire_server.moderation.reports import Reports
from solitaire_server.players import keys
from solitaire_server.players.identity import Identity, identities_of, identity_of
from solitaire_server.players.word_list import skeleton
from solitaire_server.rooms.anonymity import people_in
from solitaire_server.runtime.rebuild import load_room
from solitaire_server.store import Store, open_reader

AT_ONCE = 200


async def everyone(store: Store, url: str) -> AsyncIterator[Identity]:
    async with open_reader(url) as reader:
        collections = await reader.collections()
    prefix = keys.profile("")
    players = [name.removeprefix(prefix) for name in collections if name.startswith(prefix)]
    for start in range(0, len(players), AT_ONCE):
        for known in (await identities_of(store, players[start : start + AT_ONCE])).values():
            yield known


async def search(store: Store, url: str, typed: str, reports: Reports) -> tuple[list[Identity], list[Identity]]:
    """Those who have this id or name in any case, and the others whose name has it as a part, or a look-alike of it.

    A name counts for as long as an open report has it.
    """
    wanted, looks = _plain(typed), skeleton(typed)
    if known := await identity_of(store, wanted):
        return [known], []
    exact, near = [], []
    reported = set(await reports.reported_players())
    async for known in everyone(store, url):
        about = await reports.about(known.player) if known.player in reported else ()
        names = {known.name, known.shown_name(store), *(report.name for report in about)}
        if wanted in map(_plain, names):
            exact.append(known)
        elif any(wanted in _plain(name) or (looks and looks in skeleton(name)) for name in names):
            near.append(known)
    return exact, near


async def seated_in(store: Store, typed: str) -> list[Identity]:
    """Nobody, unless it is a room's code or link."""
    room = await load_room(store, code) if is_code(code := tidy_code(typed)) else None
    seats = people_in(room.seats).values() if room else ()
    return list((await identities_of(store, (seat.player for seat in seats))).values())


def _plain(name: str) -> str:
    return " ".join(name.casefold().split())
