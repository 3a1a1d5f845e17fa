"""What a player's finished games add up to."""

from collections import defaultdict
from itertools import groupby

from solitaire_protocol.records import GameRecord, RaceSummary, RatingPoint, Summary
from solitaire_server.players.ratings import NEWCOMER, PROVISIONAL_GAMES
from solitaire_server.rooms.modes import MODES

RECENT = 30
RATINGS_SHOWN = 200


def summarise(games: list[GameRecord]) -> list[Summary]:
    """One summary for each kind of solo game. The games come oldest first."""
    kinds = defaultdict(list)
    for game in games:
        if not MODES[game.mode].has_rivals:
            kinds[game.rules.game, game.rules.draw, game.rules.suits or 0, game.rules.strict].append(game)
    return [_summary(kinds[kind]) for kind in sorted(kinds)]


def _summary(games: list[GameRecord]) -> Summary:
    wins = [game for game in games if game.won]
    unaided = [game for game in games if not game.assisted]
    streaks = [len(list(run)) if won else 0 for won, run in groupby(games, key=lambda game: game.won)]
    vegas = [game.score for game in games if game.rules.scoring == "vegas"]
    return Summary(
        rules=games[-1].rules,
        played=len(games),
        won=len(wins),
        assisted_wins=sum(game.assisted for game in wins),
        streak=streaks[-1],
        best_streak=max(streaks),
        best_time=min((game.milliseconds for game in unaided if game.won), default=None),
        best_score=max((game.score for game in unaided if game.rules.scoring == "standard"), default=None),
        vegas_total=sum(vegas) if vegas else None,
        recent=games[-RECENT:],
    )


def summarise_races(games: list[GameRecord]) -> RaceSummary:
    races = [game for game in games if MODES[game.mode].has_rivals]
    wins = [game for game in races if game.won and not game.tied]
    rating, ratings = NEWCOMER.rating, []
    for game in races:
        if game.rating:
            rating += game.rating.points
            ratings.append(RatingPoint(at=game.finished_at, rating=rating))
    return RaceSummary(
        played=len(races),
        won=len(wins),
        played_bots=sum(game.against_bots for game in races),
        won_bots=sum(game.against_bots for game in wins),
        rating=rating,
        provisional=len(ratings) < PROVISIONAL_GAMES,
        ratings=ratings[-RATINGS_SHOWN:],
    )
