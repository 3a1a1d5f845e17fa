"""Once all is quiet, every consumer of the feed has counted each result once. This reads the data, and asks no node."""

import json
from collections import Counter

from solitaire_server.lobby import leaderboard
from solitaire_server.lobby.daily import listed_time
from solitaire_server.lobby.daily_list import MOVES
from solitaire_server.players import keys
from solitaire_server.rooms.rating import NEWCOMER


def check_counts(referee):
    rooms = [history.room for history in referee.histories.values() if history.room]
    for player in sorted({seat.player for room in rooms for seat in room.seats if seat and not seat.bot}):
        games = [json.loads(text)["game"] for text in referee.collections[keys.games(player)].values()]
        _check_history(referee, player, games)
        _check_totals(referee, player, games)
        _check_rating(referee, player, [game["rating"]["points"] for game in games if game["rating"]])
    _check_daily_list(referee)


def _check_history(referee, player, games):
    counted = {game["room"]: (game["won"], game["reason"], (game["rating"] or {}).get("points")) for game in games}
    assert len(games) == len(counted), "A result was counted twice."
    assert counted.keys() == referee.ranked_sets[keys.history(player)].keys(), "The history's pages differ from it."
    for code, history in referee.histories.items():
        room, due = history.room, None
        seat = room.seat_of(player) if room else None
        if seat is not None and room.result and (room.moves if room.is_solo else room.dealt):
            due = seat in room.result.winners, room.result.reason, room.ratings[seat].points if room.ratings else None
        if history.ending_stepped_back():
            assert code in counted or not due, f"The result of {code} was lost."
        else:
            assert counted.get(code) == due, f"The result of {code} is {due}, but {player} has {counted.get(code)}."


def _check_totals(referee, player, games):
    totals = _read(referee, keys.totals(player))
    summaries = [totals.get("races", {}), *(each["summary"] for each in totals.values() if "summary" in each)]
    counted = Counter({name: sum(each.get(name, 0) for each in summaries) for name in ("played", "won")})
    due = Counter(played=len(games), won=sum(game["won"] and not game["tied"] for game in games))
    assert counted <= due, f"A result was counted twice in the totals: {counted}, not {due}."
    assert counted == due, f"A result is missing from the totals: {counted}, not {due}."


def _check_rating(referee, player, changes):
    rating = _read(referee, keys.totals(player)).get("rating", {"skill": NEWCOMER, "games": 0})
    due = NEWCOMER.rating + sum(changes)
    assert (rating["skill"][0], rating["games"]) == (due, len(changes)), f"The rating is {rating}, not {due}."
    recent = _read(referee, keys.profile(player)).get("recent_races", {"races": []})["races"]
    assert len(recent) == len(changes), "The day's rated races are miscounted."
    score = referee.ranked_sets[leaderboard.RANKED_SET].get(player)
    listed = None if score is None else -score % leaderboard.PROVISIONAL
    assert listed == (due if changes else None), f"The leaderboard has {listed}, not {due}."


def _check_daily_list(referee):
    """It has one player, who plays in one room unless a step back loses that."""
    played = [each for each in referee.histories.values() if each.versions[1][0][0].opening.terms.daily]
    played = [each for each in played if any(entry.transfers for entry in each.entries + each.lost)]
    if len(played) == 1 and not played[0].ending_stepped_back():
        room = played[0].room
        listed = [
            score for name, each in referee.ranked_sets.items() if "daily-list" in name for score in each.values()
        ]
        due = [listed_time(room) * MOVES + room.moves] if room and room.result else []
        assert listed == due, f"The daily list has {listed}, not {due}."


def _read(referee, collection):
    return {key: json.loads(text) for key, text in referee.collections[collection].items()}
