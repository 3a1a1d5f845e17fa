"""Keeps a tournament going on this node: in step with the store, paired and ended in time, and its players told."""

import asyncio
from functools import partial

from solitaire_protocol.messages import Refusal
from solitaire_server.runtime.presence import HEARTBEAT
from solitaire_server.runtime.registry import RoomRegistry
from solitaire_server.runtime.runner import LINGER, PRESENCE_TTL, RETRY
from solitaire_server.store import Unavailable
from solitaire_server.tournaments import decisions
from solitaire_server.tournaments.channel import Channel, TournamentFollower
from solitaire_server.tournaments.games import Games
from solitaire_server.tournaments.replica import TournamentReplica

PAIR_EVERY = 250
"""While anybody is waiting for a game."""


class TournamentRunner:
    def __init__(self, registry: RoomRegistry, replica: TournamentReplica) -> None:
        self._context = context = registry.context
        self.replica = replica
        self.channel = Channel(context, replica)
        self.games = Games(registry, replica)
        self._woken = asyncio.Event()
        self._used_at = context.time.now()
        self._heartbeat_due = 0
        self._is_behind = False
        replica.on_change = self._wake

    def keep_alive(self) -> None:
        self._used_at = self._context.time.now()

    def notify(self) -> None:
        """Another node may have added to the log."""
        self._is_behind = True
        self._woken.set()

    async def follow(self, follower: TournamentFollower, command_id: int) -> None:
        self.channel.followers[follower] = None
        self._woken.set()
        await self.channel.answer(follower, command_id)

    def unfollow(self, follower: TournamentFollower) -> None:
        self.channel.followers.pop(follower, None)
        self.keep_alive()

    async def pass_time(self) -> None:
        """Log the pairings that are due, or the finish. Any node may: compare-and-append lets it happen once."""
        decision = partial(decisions.pass_time, self._context.new_code)
        if not self._context.is_draining and decision(self.replica.tournament, self._context.time.now()):
            await self.replica.decide(decision)

    async def run(self) -> None:
        time, sending = self._context.time, asyncio.create_task(self.channel.run())
        try:
            while self.channel.followers or time.now() < self._used_at + LINGER:
                self._woken.clear()
                try:
                    wake_at = await self._run_once()
                except Unavailable:
                    self._heartbeat_due, wake_at = 0, time.now() + RETRY
                await time.sleep_until(wake_at, self._woken)
        except Refusal:  # It has expired or cannot be read. Its followers come back, and are told so.
            pass
        finally:
            sending.cancel()
            self.replica.on_change = lambda: None  # The two would hold each other.
            for follower in list(self.channel.followers):
                follower.peer.hang_up()

    def _wake(self) -> None:
        self._woken.set()
        self.channel.woken.set()

    async def _run_once(self) -> int:
        """Do what is due, and say when to come back."""
        if (now := self._context.time.now()) >= self._heartbeat_due:
            await self._heartbeat(now)
        if self._is_behind:
            self._is_behind = False
            await self.replica.catch_up()
        await self.pass_time()
        await self._send_players_to_games()
        tournament, now = self.replica.tournament, self._context.time.now()
        if not tournament.ends_at or tournament.is_out_of_time(now):
            return self._heartbeat_due
        is_anyone_waiting = any(entrant.is_free and not entrant.bot for entrant in tournament.entrants.values())
        return min(self._heartbeat_due, tournament.ends_at, now + (PAIR_EVERY if is_anyone_waiting else HEARTBEAT))

    async def _heartbeat(self, now: int) -> None:
        """A node that is checked in is notified of each entry. A notification can be lost, so heads are compared."""
        heartbeat = await self._context.store.check_in(self.replica.tournament.code, "", now, now + PRESENCE_TTL)
        self._heartbeat_due = now + HEARTBEAT
        self._is_behind |= heartbeat.head != self.replica.head

    async def _send_players_to_games(self) -> None:
        """Nobody hears of a game before its room is there, and the log has been seen to have the pairing after that."""
        followers, tournament = self.channel.followers, self.replica.tournament
        untold = {
            each: game for each in followers if (game := tournament.game_of(each.player)) and game.room != each.room
        }
        if not (games := list(dict.fromkeys(untold.values()))):
            return
        is_open = dict(zip(games, await asyncio.gather(*map(self.games.review, games)), strict=True))
        await self.replica.catch_up()
        for follower, game in untold.items():
            if is_open[game] and follower in followers:
                follower.room = game.room
                self.channel.send_to_game(follower)
        self.channel.woken.set()
