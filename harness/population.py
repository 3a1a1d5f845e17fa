"""Fills a store with made-up players and games, as a long time of play would."""

import asyncio
from datetime import date
from random import Random

from solitaire_protocol.commands import Options
from solitaire_protocol.lobby import Listing
from solitaire_protocol.records import GameRecord, RatingChange
from solitaire_protocol.table import Seat
from solitaire_server.engine.games.klondike import Klondike
from solitaire_server.lobby import leaderboard
from solitaire_server.lobby.daily_list import DailyList
from solitaire_server.lobby.live_list import store_listing
from solitaire_server.players import identity, keys, results
from solitaire_server.players.games import StoredGame
from solitaire_server.players.ratings import Rating
from solitaire_server.players.totals import RATING
from solitaire_server.rooms.config import Skill
from solitaire_server.store import SetRecord, SetScore, Store

AT_ONCE = 500


def made_up_player(number: int) -> str:
    return f"p_{number:016x}"


def batches(numbers: range) -> list[range]:
    return [numbers[start : start + AT_ONCE] for start in range(0, len(numbers), AT_ONCE)]


async def add_rated_players(store: Store, numbers: range) -> list[int]:
    """Each has a name and an established rating. Gives the ratings."""

    async def add(number: int) -> int:
        player, skill = made_up_player(number), Skill(round(Random(number).gauss(1500, 150)), 60)
        rating = Rating(skill=skill, games=20, rivals=list(map(made_up_player, range(3))))
        known = identity.Identity(token_hash=f"{number:016x}".ljust(64, "0"), name=f"Player {number}")
        await store.write(
            SetRecord(keys.profile(player), identity.KEY, known.write()),
            SetRecord(keys.totals(player), RATING, rating.write()),
        )
        await store.write(SetScore(leaderboard.RANKED_SET, player, leaderboard.score_of(rating)))
        return skill.rating

    return [rating for batch in batches(numbers) for rating in await asyncio.gather(*map(add, batch))]


async def add_daily_wins(store: Store, day: date, draw: int, numbers: range) -> list[int]:
    """Each by a player with a name. Gives the times."""

    async def add(number: int) -> int:
        player, milliseconds = made_up_player(number), Random(number).randrange(60_000, 900_000)
        known = identity.Identity(token_hash=f"{number:016x}".ljust(64, "0"), name=f"Player {number}")
        await store.write(SetRecord(keys.profile(player), identity.KEY, known.write()))
        await DailyList(store, day, draw).enter(player, milliseconds, moves=120)
        return milliseconds

    return [time for batch in batches(numbers) for time in await asyncio.gather(*map(add, batch))]


async def add_listings(store: Store, numbers: range, until: int) -> None:
    """Rated races on the watch list, each between two new players."""
    players = range(2 * numbers.start, 2 * numbers.stop)
    ratings = dict(zip(players, await add_rated_players(store, players), strict=True))

    async def add(number: int) -> None:
        seats = [Seat(player=made_up_player(n), name="", rating=ratings[n]) for n in (2 * number, 2 * number + 1)]
        rules = Klondike.rules_for(Options())
        listing = Listing(
            room=f"{number:06}", mode="race", rules=rules, rated=True, seats=seats, scores=[0, 0], spectators=0
        )
        await store_listing(store, listing, until)

    for batch in batches(numbers):
        await asyncio.gather(*map(add, batch))


async def add_games(store: Store, player: str, count: int) -> None:
    """Solo games and rated races by turns, a minute apart."""

    async def add(number: int) -> None:
        is_race, won = number % 2 == 1, number % 4 < 2
        game = GameRecord(
            room=f"{number:06}",
            mode="race" if is_race else "solo",
            rules=Klondike.rules_for(Options()),
            deal=None if is_race else 100_000 + number,
            finished_at=1_700_000_000_000 + 60_000 * number,
            won=won,
            reason="out" if won else "resigned",
            milliseconds=200_000,
            score=50,
            moves=120,
            assisted=False,
            rivals=["Rival"] * is_race,
            rating=RatingChange(points=10 if won else -10, doubt=60) if is_race else None,
        )
        stored = StoredGame(game=game, rival_ids=[made_up_player(number)] * is_race)
        await store.write(SetRecord(keys.games(player), game.room, stored.write()), results.place_of(player, game))

    for batch in batches(range(count)):
        await asyncio.gather(*map(add, batch))
    await results.recount(store, player)
