"""What a tournament shows. One view is shared by all who follow it on a node, and works out each part once."""

from functools import cached_property
from math import ceil
from typing import NamedTuple

from solitaire_protocol.clubs import Person
from solitaire_protocol.table import Seat
from solitaire_protocol.tournaments import (
    Awaited,
    OwnPart,
    Standing,
    TournamentForAll,
    TournamentForOne,
    TournamentGame,
    TournamentResult,
    TournamentResults,
)
from solitaire_server.players.names import namesakes
from solitaire_server.rooms.anonymity import ANONYMOUS, anonymous_seat
from solitaire_server.tournaments.games import seat_of
from solitaire_server.tournaments.pairing import have_just_met
from solitaire_server.tournaments.scores import Scores
from solitaire_server.tournaments.state import Entrant, Tournament

RESULTS_ON_A_PAGE = 20
UNDER_WAY = 4
"""Cards on the foundations."""


class Extent(NamedTuple):
    """How much a follower is sent."""

    rows: int
    games: int


class View:
    def __init__(self, tournament: Tournament, title: str, names: dict[str, Seat], scores: Scores, keep: int) -> None:
        self.tournament = tournament
        self._title = title
        self.names = names
        self.scores = scores
        self._keep = keep
        self._rows: dict[str, Standing] = {}
        self._shared: dict[Extent, bytes] = {}

    def shared(self, extent: Extent) -> bytes:
        """The fields that are the same for everyone, as a JSON object."""
        if extent not in self._shared:
            tournament, opening = self.tournament, self.tournament.opening
            shown = TournamentForAll(
                code=tournament.code,
                name=self._title,
                rules=opening.rules,
                minutes=tournament.minutes,
                phase=tournament.phase,
                ends_at=tournament.ends_at,
                was_ended=bool(tournament.ended_at or tournament.is_stopped),
                kept_until=tournament.kept_until(self._keep),
                club_id=opening.club,
                size=len(self._ranking),
                standings=list(map(self._row, self._ranking[: extent.rows])),
                running=len(tournament.games),
                games=self._closest_games(extent.games),
                played=len(tournament.results),
            )
            self._shared[extent] = shown.model_dump_json().encode()
        return self._shared[extent]

    def for_one(self, player: str, room: str | None, now: int) -> TournamentForOne:
        """With no time in it, so that two can be compared."""
        tournament, own = self.tournament, None
        if entrant := tournament.entrants.get(player):
            own = OwnPart(
                standing=self._row(entrant),
                since=entrant.since,
                awaits=self._awaited(entrant, now),
                room=room,
                missed=entrant.missed,
            )
        is_organiser = player in tournament.organisers
        removed = [each for each in tournament.entrants.values() if each.is_removed] if is_organiser else []
        return TournamentForOne(
            at=0,
            own=own,
            key=tournament.opening.key if is_organiser else None,
            removed=[self._person(each) for each in removed if not each.bot],
        )

    def results(self, answering: int, player: str | None, page: int) -> TournamentResults:
        games = self.tournament.results[::-1]
        if player:
            wanted = self.player_shown_as(player)
            games = [game for game in games if wanted in game.players]
        page = min(page, pages := max(1, ceil(len(games) / RESULTS_ON_A_PAGE)))
        shown = [
            TournamentResult(
                room=outcome.room,
                seats=self._seats(players),
                scores=outcome.scores,
                finished_at=at,
                winners=outcome.winners,
                dealt=not outcome.absent,
            )
            for players, at, outcome in games[(page - 1) * RESULTS_ON_A_PAGE : page * RESULTS_ON_A_PAGE]
        ]
        return TournamentResults(id=answering, games=shown, page=page, pages=pages)

    def player_shown_as(self, shown: str) -> str | None:
        return next((each.player for each in self.tournament.entrants.values() if self._id(each) == shown), None)

    @cached_property
    def _ranking(self) -> list[Entrant]:
        return self.tournament.ranking()

    @cached_property
    def _places(self) -> dict[tuple[int, int, int], int]:
        """By merit. Going upwards, the first of those who are level has the last word."""
        return {entrant.merit: place for place, entrant in reversed(list(enumerate(self._ranking, 1)))}

    @cached_property
    def _free_people(self) -> list[Entrant]:
        return [entrant for entrant in self._ranking if entrant.is_free and not entrant.bot]

    @cached_property
    def _namesakes(self) -> dict[str, int]:
        named = (each.player for each in self.tournament.entrants.values() if not (each.bot or each.is_forgotten))
        return namesakes({player: self.names[player].name for player in named})

    @cached_property
    def _numbers(self) -> dict[str, int]:
        return {player: number for number, player in enumerate(self.tournament.entrants, 1)}

    def _id(self, entrant: Entrant) -> str:
        return f"{ANONYMOUS}_{self._numbers[entrant.player]}" if entrant.is_forgotten else entrant.player

    def _person(self, entrant: Entrant) -> Person:
        seat = anonymous_seat(entrant.player) if entrant.is_forgotten else seat_of(entrant, self.names)
        return Person(
            player=self._id(entrant),
            name=seat.name,
            namesake=self._namesakes.get(entrant.player),
            bot=entrant.bot,
            program=seat.program,
        )

    def _seats(self, players: tuple[str, str]) -> list[Person]:
        """A player may have been removed for their name."""
        entrants = (self.tournament.entrants[player] for player in players)
        return [Person() if entrant.is_removed else self._person(entrant) for entrant in entrants]

    def _row(self, entrant: Entrant) -> Standing:
        if entrant.player not in self._rows:
            self._rows[entrant.player] = Standing(
                **vars(self._person(entrant)),
                place=0 if entrant.is_removed else self._places[entrant.merit],
                points=entrant.points,
                played=entrant.played,
                won=entrant.won,
                cards=entrant.cards,
                status="removed" if entrant.is_removed else entrant.status,
            )
        return self._rows[entrant.player]

    def _awaited(self, entrant: Entrant, now: int) -> Awaited | None:
        if not entrant.is_free or self.tournament.is_out_of_time(now):
            return None
        if self.tournament.phase == "waiting":
            return "start"
        others = (other for other in self._free_people if other is not entrant)
        is_alone = len(self._free_people) == 1
        return "rival" if is_alone or not all(have_just_met(entrant, other) for other in others) else "new_rival"

    def _closest_games(self, count: int) -> list[TournamentGame]:
        """Of equally close ones, that which is furthest on. A game that has hardly begun is level, and comes last."""

        def distance(room: str) -> tuple[bool, int, int, str]:
            (one, other), cards = self.scores[room].scores, self.scores[room].cards
            return cards < UNDER_WAY, abs(one - other), -cards, room

        games = self.tournament.games
        dealt = sorted(self.scores.keys() & games.keys(), key=distance) if count else []
        return [
            TournamentGame(room=room, seats=self._seats(games[room].players), scores=self.scores[room].scores)
            for room in dealt[:count]
        ]
