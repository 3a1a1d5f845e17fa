"""What each command of `double-solitaire admin` does, and prints."""

import asyncio
from collections import Counter
from datetime import UTC, datetime
from random import SystemRandom

import regex

from solitaire_protocol.messages import Refusal
from solitaire_server.lobby.leaderboard import RANKED_SET, Leaderboard
from solitaire_server.moderation.measures import Measures
from solitaire_server.moderation.reports import Reports, StoredReport
from solitaire_server.moderation.search import everyone, search, seated_in
from solitaire_server.players import keys
from solitaire_server.players.identity import Identity, identity_of
from solitaire_server.players.names import LONGEST, length_of, tidy_name
from solitaire_server.store import Store
from solitaire_server.time_source import TimeSource

SHOWN = 50
_UNSAFE = regex.compile(r"(?![\u200c\u200d])[\p{C}\p{Zl}\p{Zp}]")


class AdminActions:
    def __init__(self, store: Store, url: str, time: TimeSource) -> None:
        self._store = store
        self._url = url
        self._leaderboard = Leaderboard(store, time)
        self._measures = Measures(store, time, self._leaderboard)
        self._reports = Reports(store, time)

    async def list_reports(self, typed: str | None, limit: int) -> None:
        players = await self._reported(typed)
        found = [about for player in players if (about := await self._reports.about(player))]
        found.sort(key=lambda about: (-len({report.reporter for report in about}), -about[-1].at))
        for about in found[:limit]:
            known = await identity_of(self._store, about[0].player)
            print(await self._describe(known) if known else f"{about[0].player}  no longer known")
            print(*_in_lines(about), "", sep="\n")
        print(_more(len(found) - limit) or f"Open reports: {sum(map(len, found)):,}.")

    async def find(self, typed: str | None, limit: int) -> None:
        if typed is None:
            found = [each async for each in everyone(self._store, self._url) if each.is_moderated]
            print(await self._table(found, limit) or "Nobody is hidden, banned or renamed.")
            return
        exact, near = await self._search(typed)
        found = [*await seated_in(self._store, typed), *exact, *near]
        if not found:
            raise Refusal("bad_message", f"No player or room matches {_quoted(typed)}.")
        print(await self._table(list({each.player: each for each in found}.values()), limit))

    async def rename(self, typed: str, new: str | None) -> None:
        name = None if new is None else tidy_name(new, LONGEST + 2)
        if name is not None and not 0 < length_of(name) <= LONGEST:
            raise Refusal("bad_message", f"A name needs 1 to {LONGEST} characters that can be seen.")
        known = await self._one(typed)
        name = name or known.new_guest_name(self._store, SystemRandom())
        await self._measures.rename(known.player, name)
        closed = await self._reports.close(known.player, "name")
        print(f"{_who(known)} is now {_quoted(name)}, and cannot change that until `admin unlock`.{_closed(closed)}")

    async def unlock(self, typed: str) -> None:
        await self._measures.unlock_name((known := await self._one(typed)).player)
        print(f"{_who(known)} can choose their name.")

    async def hide(self, typed: str) -> None:
        if (known := await self._one(typed)).sanction == "banned":
            print(f"{_who(known)} is banned, and so on no public list already.")
            return
        await self._measures.sanction(known.player, "hidden")
        closed = await self._reports.close(known.player, "name")
        print(f"{_who(known)} is hidden from the public lists. `admin unhide` undoes it.{_closed(closed)}")

    async def ban(self, typed: str) -> None:
        await self._measures.sanction((known := await self._one(typed)).player, "banned")
        closed = await self._reports.close(known.player)
        print(
            f"{_who(known)} is banned from quick match and the public lists. `admin unban` undoes it.{_closed(closed)}"
        )

    async def lift(self, typed: str, *, even_a_ban: bool) -> None:
        if (known := await self._one(typed)).sanction == "banned" and not even_a_ban:
            raise Refusal("bad_message", f"{_who(known)} is banned. `admin unban` undoes that.")
        await self._measures.sanction(known.player, None)
        print(f"{_who(known)} {f'is no longer {known.sanction}' if known.sanction else 'was not hidden or banned'}.")

    async def dismiss(self, typed: str | None) -> None:
        print(
            f"Reports closed: {sum([await self._reports.close(player) for player in await self._reported(typed)]):,}."
        )

    async def _reported(self, typed: str | None) -> list[str]:
        players = await self._reports.reported_players()
        if typed is None:
            return players
        return [typed] if typed in players else [(await self._one(typed)).player]  # Its identity may have expired.

    async def _search(self, typed: str) -> tuple[list[Identity], list[Identity]]:
        if not typed.strip():
            raise Refusal("bad_message", "PLAYER is empty. Give an id or a name.")
        return await search(self._store, self._url, typed, self._reports)

    async def _one(self, typed: str) -> Identity:
        """A part of a name is never enough: whoever was meant may have changed theirs, and left it to a stranger."""
        exact, near = await self._search(typed)
        if len(exact) == 1:
            return exact[0]
        if not (exact or near):
            raise Refusal("bad_message", f"No player matches {_quoted(typed)}. `admin find` also takes a room's link.")
        who = f"{len(exact):,} players match" if exact else "Nobody's whole name is"
        table = await self._table(exact or near, SHOWN)
        raise Refusal("bad_message", f"{who} {_quoted(typed)}. Give an id:\n{table}")

    async def _table(self, players: list[Identity], limit: int) -> str:
        """Whoever is highest on the leaderboard comes first, since that is where a host will have seen the name."""
        scores = await asyncio.gather(*(self._store.score(RANKED_SET, each.player) for each in players))
        ranked = sorted(zip(scores, players, strict=True), key=lambda pair: (pair[0] is None, pair[0]))
        lines = [await self._describe(known) for _, known in ranked[:limit]]
        return "\n".join(filter(None, [*lines, _more(len(players) - limit)]))

    async def _describe(self, known: Identity) -> str:
        """The name comes last, so that one written from right to left reorders nothing."""
        player, shown = known.player, known.shown_name(self._store)
        standing = await self._leaderboard.standing(player, shown)
        facts = [
            known.sanction,
            known.is_name_locked and "name locked",
            known.is_program and "program",
            standing and f"place {standing.place:,}, rating {standing.rating}",
            f"games {await self._store.count(keys.history(player)):,}",
            known.seen_at and f"seen {_when(known.seen_at):%Y-%m-%d}",
            shown != known.name and f"shown as {_quoted(shown)}",
        ]
        return f"{player}  {', '.join(str(fact) for fact in facts if fact)}  {_quoted(known.name)}"


def _in_lines(about: list[StoredReport]) -> list[str]:
    """Those that say the same are one line, with the time of the latest."""
    latest = {(each.reason, each.room, each.is_of_the_game, each.name): each.at for each in about}
    counts = Counter((each.reason, each.room, each.is_of_the_game, each.name) for each in about)
    lines = []
    for (reason, room, is_of_the_game, name), count in counts.most_common():
        where = f", {'about the whole game' if is_of_the_game else 'in game'} {room}" if room else ""
        when = _when(latest[reason, room, is_of_the_game, name])
        lines.append(f"  {when:%Y-%m-%d %H:%M} UTC  {reason}, reported by {count}{where}, as {_quoted(name)}")
    return lines


def _quoted(name: str) -> str:
    """With an escape for whatever could steer a terminal, or hide in it."""
    return '"' + _UNSAFE.sub(lambda found: ascii(found[0])[1:-1], name) + '"'


def _who(known: Identity) -> str:
    return f"{_quoted(known.name)} ({known.player})"


def _when(instant: int) -> datetime:
    return datetime.fromtimestamp(instant / 1000, UTC)


def _closed(count: int) -> str:
    return f" Reports closed: {count:,}." if count else ""


def _more(count: int) -> str:
    return f"Players not shown: {count:,}." if count > 0 else ""
