"""What a player's finished games add up to. Each game is added as it arrives, so no request reads them all."""

from dataclasses import dataclass, field
from datetime import date
from typing import Self

from pydantic import Field

from solitaire_protocol.records import GameRecord, RaceSummary, RatingPoint, Summary
from solitaire_server.players.games import StoredGame
from solitaire_server.players.ratings import Rating
from solitaire_server.rooms.modes import MODES
from solitaire_server.store.records import Record

RECENT = 30
RATINGS_SHOWN = 200

COUNT, RATING = "count", "rating"


class Count(Record):
    """It changes with every write of the totals, which is therefore made only if this is as it was read."""

    games: int = 0
    latest: int = 0
    """When the latest of them ended."""
    deleted_at: int = 0
    """A game that ended before this is not counted."""


class Races(Record):
    played: int = 0
    won: int = 0
    played_bots: int = 0
    won_bots: int = 0
    ratings: list[RatingPoint] = Field(default_factory=list)


class DaysWon(Record):
    by_draw: dict[int, list[date]] = Field(default_factory=dict)


class SoloKind(Record):
    summary: Summary


_FIXED: dict[str, type[Record]] = {COUNT: Count, RATING: Rating, "races": Races, "days": DaysWon}


def kind_of(key: str) -> type[Record]:
    """The model of the record under a key. Each kind of solo game has a key of its own."""
    return _FIXED.get(key, SoloKind)


@dataclass
class Totals:
    """Each field is a record of its own, or for `solo`, several."""

    count: Count = field(default_factory=Count)
    rating: Rating = field(default_factory=Rating)
    races: Races = field(default_factory=Races)
    days: DaysWon = field(default_factory=DaysWon)
    solo: dict[str, Summary] = field(default_factory=dict)

    @classmethod
    def of_games(cls, games: list[StoredGame]) -> Self:
        """The games come oldest first."""
        totals = cls()
        for game in games:
            totals.add(game)
        return totals

    @classmethod
    def of_records(cls, records: dict[str, Record]) -> Self:
        totals = cls()
        for key, record in records.items():
            if isinstance(record, SoloKind):
                totals.solo[key] = record.summary
            else:
                setattr(totals, key, record)
        return totals

    def write(self) -> dict[str, str]:
        records = {key: getattr(self, key) for key in _FIXED}
        records |= {key: SoloKind(summary=summary) for key, summary in self.solo.items()}
        return {key: record.write() for key, record in records.items()}

    def add(self, stored: StoredGame) -> None:
        game = stored.game
        self.count.games += 1
        self.count.latest = max(self.count.latest, game.finished_at)
        if MODES[game.mode].has_rivals:
            self._add_race(game, stored.rated_rival)
        else:
            key = f"{game.rules.game} {game.rules.draw} {game.rules.suits or 0} {game.rules.strict:d}"
            self.solo[key] = _with_game(self.solo.get(key) or _unplayed(game), game)
        if game.daily and game.won:
            self.days.by_draw[game.rules.draw] = sorted({*self.days_won(game.rules.draw), game.daily})

    def solo_summaries(self) -> list[Summary]:
        return [self.solo[key] for key in sorted(self.solo)]

    def race_summary(self) -> RaceSummary:
        counts = {name: value for name, value in self.races if name != "format"}
        return RaceSummary(**counts, rating=self.rating.skill.rating, provisional=self.rating.is_provisional)

    def days_won(self, draw: int) -> list[date]:
        return self.days.by_draw.get(draw, [])

    def _add_race(self, game: GameRecord, rival: str | None) -> None:
        races, won = self.races, game.won and not game.tied
        races.played += 1
        races.won += won
        races.played_bots += game.against_bots
        races.won_bots += won and game.against_bots
        if game.rating:
            self.rating.add(game.rating, rival)
            point = RatingPoint(at=game.finished_at, rating=self.rating.skill.rating)
            races.ratings = [*races.ratings, point][-RATINGS_SHOWN:]


def _unplayed(game: GameRecord) -> Summary:
    counts = dict.fromkeys(("played", "won", "assisted_wins", "streak", "best_streak"), 0)
    return Summary(rules=game.rules, **counts, best_time=None, best_score=None, vegas_total=None, recent=[])


def _with_game(old: Summary, game: GameRecord) -> Summary:
    streak = old.streak + 1 if game.won else 0
    time_counts = game.won and not (game.assisted or game.offline)
    score_counts = game.rules.scoring == "standard" and not (game.assisted or (game.offline and game.rules.timed))
    times = [old.best_time, game.milliseconds if time_counts else None]
    scores = [old.best_score, game.score if score_counts else None]
    return Summary(
        rules=game.rules,
        played=old.played + 1,
        won=old.won + game.won,
        assisted_wins=old.assisted_wins + (game.won and game.assisted),
        streak=streak,
        best_streak=max(old.best_streak, streak),
        best_time=min((time for time in times if time is not None), default=None),
        best_score=max((score for score in scores if score is not None), default=None),
        vegas_total=(old.vegas_total or 0) + game.score if game.rules.scoring == "vegas" else old.vegas_total,
        recent=[*old.recent, game][-RECENT:],
    )
