"""One node's copy of a tournament. What is asked of it together is decided together, and stored as one entry."""

import asyncio
import logging
from collections.abc import Callable
from typing import Self

from solitaire_protocol.codes import LENGTH, is_code
from solitaire_protocol.messages import Refusal
from solitaire_server.formats import Unreadable
from solitaire_server.runtime.code_space import holds_tournament
from solitaire_server.runtime.context import RoomContext
from solitaire_server.store import Head, Line, SetScore, head_of
from solitaire_server.text import text
from solitaire_server.tournaments.decisions import Decision
from solitaire_server.tournaments.entries import Change, Entry, Opening
from solitaire_server.tournaments.state import Tournament

log = logging.getLogger(__name__)

JOBS = "tournaments"
"""The job queue of those that are being played, or whose club has yet to be told of a change of phase."""

Outcome = bool | Exception


class NoSuchTournament(Refusal):
    def __init__(self) -> None:
        super().__init__("no_such_room", text("refusal-no-such-tournament"))


class TournamentReplica:
    def __init__(self, context: RoomContext, tournament: Tournament, head: Head) -> None:
        self._context = context
        self.tournament = tournament
        """It is replaced, and never changed."""
        self.head = head
        self.on_change: Callable[[], None] = lambda: None
        self._asked: list[tuple[Decision, asyncio.Future[Outcome]]] = []
        self._writer: asyncio.Task[None] | None = None

    @classmethod
    async def create(cls, context: RoomContext, opening: Opening) -> Self:
        line = Line(context.new_tag(), opening.write())
        code = await context.take_code(line, context.keep_tournaments)
        return cls(context, Tournament(code, opening), Head(1, line.tag))

    @classmethod
    async def load(cls, context: RoomContext, code: str) -> Self:
        if not is_code(code):
            raise Refusal("no_such_room", text("refusal-not-a-tournament-code", length=LENGTH))
        return cls(context, *await _read_whole(context, code))

    async def decide(self, decision: Decision) -> bool:
        """On the latest state in the store. It says whether anything changed."""
        self._asked.append((decision, answer := asyncio.Future[Outcome]()))
        self._writer = self._writer or asyncio.create_task(self._write())
        if isinstance(outcome := await answer, Exception):
            raise outcome
        return outcome

    async def catch_up(self) -> None:
        await self.decide(lambda tournament, now: [])

    def close(self) -> None:
        if self._writer:
            self._writer.cancel()

    async def _write(self) -> None:
        """The only task that touches the log, so there is no lock for a crowd to queue at."""
        batch = self._asked
        try:
            while self._asked:
                batch, self._asked = self._asked, []
                try:
                    outcomes = await self._commit([decision for decision, _ in batch])
                except Exception as error:  # Each caller raises it.
                    outcomes = [error] * len(batch)
                for (_, answer), outcome in zip(batch, outcomes, strict=True):
                    if not answer.done():
                        answer.set_result(outcome)
        finally:
            self._writer = None
            for _, answer in batch + self._asked:
                answer.cancel()

    async def _commit(self, decisions: list[Decision]) -> list[Outcome]:
        while True:
            await self._read_news()
            draft, entry = self.tournament.draft(), Entry(self._context.time.now(), [])
            outcomes = [_decide(decision, draft, entry) for decision in decisions]
            if not entry.changes or await self._append(draft, entry):
                return outcomes

    async def _append(self, draft: Tournament, entry: Entry) -> bool:
        store, line = self._context.store, Line(self._context.new_tag(), entry.write())
        keep = max(1, (draft.kept_until(self._context.keep_tournaments) - entry.at) // 1000)
        if draft.phase == self.tournament.phase:
            is_stored = await store.append(draft.code, self.head, line, keep)
        else:
            job = SetScore(JOBS, draft.code, entry.at)
            is_stored = await store.append_and_score(draft.code, self.head, line, keep, job)
        if is_stored:
            self._move_to(draft, Head(self.head.length + 1, line.tag))
        return is_stored

    async def _read_news(self) -> None:
        code = self.tournament.code
        lines = await self._context.store.read(code, self.head.length - 1)
        if not lines or lines[0].tag != self.head.tag:  # A failover has taken entries back.
            self._move_to(*await _read_whole(self._context, code))
        elif news := lines[1:]:
            await _apply(draft := self.tournament.draft(), news)
            self._move_to(draft, Head(self.head.length + len(news), news[-1].tag))

    def _move_to(self, tournament: Tournament, head: Head) -> None:
        self.tournament, self.head = tournament, head
        self.on_change()


def _decide(decision: Decision, draft: Tournament, entry: Entry) -> Outcome:
    try:
        changes: list[Change] = decision(draft, entry.at)
    except Refusal as refusal:
        return refusal
    for change in changes:
        draft.apply(change, entry.at)
    entry.changes += changes
    return bool(changes)


async def _read_whole(context: RoomContext, code: str) -> tuple[Tournament, Head]:
    if not holds_tournament(lines := await context.store.read(code)):
        raise NoSuchTournament
    await _apply(tournament := Tournament(code, Opening.read(lines[0].text)), lines[1:])
    return tournament, head_of(lines)


async def _apply(tournament: Tournament, lines: list[Line]) -> None:
    try:
        for number, line in enumerate(lines, 1):
            entry = Entry.read(line.text)
            for change in entry.changes:
                tournament.apply(change, entry.at)
            if number % 100 == 0:
                await asyncio.sleep(0)  # A long log must not hold up the rooms.
    except (Unreadable, LookupError):
        log.warning("The log of tournament %s is damaged, or from a newer server.", tournament.code)
        raise Unreadable from None
