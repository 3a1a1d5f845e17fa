"""All that the rest of the server asks of tournaments."""

from contextlib import suppress
from functools import partial
from typing import NoReturn, Protocol

from solitaire_protocol.clubs import ClubTournament, Person
from solitaire_protocol.commands import MOST_MINUTES, ChangeTournament, Options
from solitaire_protocol.table import Rules
from solitaire_protocol.tournaments import TournamentLink
from solitaire_server.engine import GAMES
from solitaire_server.engine.game import BadOption
from solitaire_server.formats import Unreadable
from solitaire_server.players.keys import profile
from solitaire_server.players.name_rules import tournament_title
from solitaire_server.rooms.modes import MODES
from solitaire_server.rooms.state import Room
from solitaire_server.runtime.registry import RoomRegistry
from solitaire_server.runtime.scheduler import JobQueue, Lease
from solitaire_server.store import Unavailable
from solitaire_server.store.records import put
from solitaire_server.text import text
from solitaire_server.tournaments import decisions, own, scores
from solitaire_server.tournaments.entries import Opening
from solitaire_server.tournaments.games import seat_of
from solitaire_server.tournaments.registry import TournamentRegistry
from solitaire_server.tournaments.replica import JOBS, NoSuchTournament, TournamentReplica
from solitaire_server.tournaments.runner import TournamentRunner
from solitaire_server.tournaments.state import Tournament

ATTEND_EVERY = 10_000
MOST_WINNERS = 10
"""That a club keeps of one tournament."""


class Clubs(Protocol):
    async def note_tournament(self, club_id: str, tournament: ClubTournament) -> bool:
        """Whether it wrote anything."""

    async def erase(self, club_id: str, player: str) -> None: ...


class TournamentService:
    def __init__(self, rooms: RoomRegistry, clubs: Clubs) -> None:
        self._context = context = rooms.context
        self._store = context.store
        self._clubs = clubs
        self.registry = TournamentRegistry(rooms)
        self._jobs = JobQueue(context.store, context.time, JOBS, self._attend)

    # What players and organisers do.

    async def create(self, player: str, name: str, minutes: int, asked: Options, club: str | None) -> TournamentRunner:
        key, now = self._context.rng.randbytes(12).hex(), self._context.time.now()
        opening = Opening(
            tournament=name, at=now, rules=_rules(asked), minutes=minutes, organiser=player, key=key, club=club
        )
        runner = self.registry.open(await TournamentReplica.create(self._context, opening))
        await own.note_tournament(self._store, player, runner.replica.tournament, now)
        await self._tell_club(runner.replica.tournament)
        return runner

    async def ask_for_game(self, runner: TournamentRunner, player: str) -> None:
        """A player hears of their result before the tournament may have, so it is looked for first. Catch up before."""
        tournament, asking = runner.replica.tournament, partial(decisions.ask_for_game, player)
        if game := tournament.game_of(player):
            await runner.games.review(game)
        if player in tournament.entrants:
            await runner.replica.decide(asking)
        else:
            await self._note_and_decide(runner, player, asking)

    async def present_key(self, runner: TournamentRunner, player: str, key: str) -> None:
        await self._note_and_decide(runner, player, partial(decisions.present_key, player, key))

    async def change(self, runner: TournamentRunner, player: str, command: ChangeTournament) -> None:
        await runner.replica.catch_up()
        view = await runner.channel.view()
        named = {field: shown for field in ("remove", "readmit") if (shown := getattr(command, field))}
        command = command.model_copy(
            update={field: view.player_shown_as(shown) or shown for field, shown in named.items()}
        )
        await self.organise(runner, partial(decisions.change, player, command))

    async def organise(self, runner: TournamentRunner, decision: decisions.Decision) -> None:
        """What follows from the decision is done now. If that fails, the job does it within seconds."""
        if await runner.replica.decide(decision):
            code = runner.replica.tournament.code
            with suppress(Unavailable):
                await self._jobs.schedule(code, self._context.time.now() + ATTEND_EVERY)
                await self._jobs.run_now(code)

    async def links(self, player: str) -> list[TournamentLink]:
        since = self._context.time.now() - 1000 * self._context.keep_tournaments
        noted = (await own.own_tournaments(self._store, player)).items()
        links = [
            TournamentLink(
                code=code,
                name=tournament_title(self._store, each.name),
                created_at=each.created_at,
                joined_at=each.joined_at,
            )
            for code, each in noted
        ]
        return [link for link in reversed(links) if link.created_at > since]

    async def recent(self, player: str) -> TournamentLink | None:
        latest = max(await self.links(player), key=lambda link: link.joined_at, default=None)
        return latest if latest and latest.joined_at > self._context.time.now() - 60_000 * MOST_MINUTES else None

    # What follows from games, players and time.

    async def record(self, room: Room) -> bool:
        """The feed's consumer."""
        if room.config.tournament:
            with suppress(NoSuchTournament, Unreadable):
                runner = await self.registry.find(room.config.tournament)
                return await runner.replica.decide(partial(decisions.count, room))
        return False

    async def is_own_code(self, player: str, code: str) -> bool:
        return code in await own.own_tournaments(self._store, player)

    def show_new_name(self, player: str) -> None:
        for runner in self.registry.runners.values():
            runner.channel.forget_name(player)

    async def forget(self, player: str) -> None:
        self.show_new_name(player)
        for code, noted in (await own.own_tournaments(self._store, player)).items():
            with suppress(NoSuchTournament, Unreadable):
                await (await self.registry.find(code)).replica.decide(partial(decisions.forget, player))
            if noted.club:
                await self._clubs.erase(noted.club, player)
        await put(self._store, profile(player), own.KEY, None)

    async def run(self) -> NoReturn:
        """See to those that are being played, with nobody connected too."""
        await self._jobs.run()

    async def _note_and_decide(self, runner: TournamentRunner, player: str, decision: decisions.Decision) -> None:
        """The player's record comes first, so that a deletion finds every tournament that has them."""
        if decision(runner.replica.tournament, now := self._context.time.now()):
            await own.note_tournament(self._store, player, runner.replica.tournament, now)
            await runner.replica.decide(decision)

    async def _attend(self, lease: Lease) -> int | None:
        """Like a result in the feed, it leaves the queue only after a round, under a new lease, with nothing to do."""
        try:
            runner = await self.registry.find(lease.job)
            await runner.replica.catch_up()
            await runner.games.sweep()
            await runner.pass_time()
            await self._tell_club(runner.replica.tournament)
            while runner.replica.tournament.phase != "playing" and await lease.renew():
                await runner.replica.catch_up()
                if not await self._tell_club(runner.replica.tournament):
                    break
        except NoSuchTournament:
            return None
        tournament, now = runner.replica.tournament, self._context.time.now()
        if tournament.phase == "playing":
            return now + ATTEND_EVERY
        await self._store.clear(scores.collection(tournament.code))
        return None

    async def _tell_club(self, tournament: Tournament) -> bool:
        club = tournament.opening.club
        return bool(club and await self._clubs.note_tournament(club, self._for_club(tournament)))

    def _for_club(self, tournament: Tournament) -> ClubTournament:
        ranking = tournament.ranking() if tournament.finished_at else []
        winners = [each for each in ranking if each.points and each.merit == ranking[0].merit][:MOST_WINNERS]
        return ClubTournament(
            code=tournament.code,
            name=tournament.opening.tournament,
            phase=tournament.phase,
            at=tournament.started_at or tournament.opening.at,
            size=len(ranking),
            winners=[
                Person(bot=each.bot, name=seat_of(each, {}).name)
                if each.bot
                else Person(player=None if each.is_forgotten else each.player)
                for each in winners
            ],
        )


def _rules(asked: Options) -> Rules:
    if asked.no_clock:
        raise BadOption("rules.no_clock", text("refusal-option-tournament-clock"))
    return MODES["race"].rules_for(GAMES[asked.game], asked)
