"""A tournament against its rooms. Only the standings come from the server's own reading of the log."""

import json
from collections import Counter

from solitaire_server.runtime.code_space import holds_tournament
from solitaire_server.tournaments.entries import Entry, Opening
from solitaire_server.tournaments.pairing import SAME_RIVAL_AFTER
from solitaire_server.tournaments.state import Tournament
from tests.simulation.referee import now

LONGEST_WAIT = SAME_RIVAL_AFTER + 5_000
LONGEST_START = 45_000
"""From a pairing until its game is dealt or called off, if no node has either player."""


def watch_for_double_games(referee):
    """A step back can take a result that has been counted, and so bring a game to life that the players have left."""

    def check(dealt):
        if referee.histories[dealt.code].ending_stepped_back():  # With its deal too.
            return
        for history in _games_of(referee, dealt.config.tournament):
            room = history.room
            if room is not dealt and room.phase == "playing" and not history.ending_stepped_back():
                assert not _players(room) & _players(dealt), f"A player is in both {room.code} and {dealt.code}."

    referee.on_deal = check


def check_waits(referee):
    """Only the odd one out has waited for long, and no pairing is still without a game."""
    for tournament in _tournaments(referee):
        if tournament.phase == "playing" and not tournament.is_out_of_time(now()):
            free = [each for each in tournament.field if each.is_free and not each.bot]
            waiting = [each.player for each in free if each.since < now() - LONGEST_WAIT]
            assert len(waiting) <= 1, f"{waiting} wait for ever."
            for game in tournament.games.values():
                room = game.room in referee.histories and referee.histories[game.room].room
                is_on = room and (room.phase != "waiting" and (not room.result or room.finished_at > now() - 10_000))
                assert is_on or game.paired_at > now() - LONGEST_START, f"The players of {game.room} wait for ever."


def check_tournaments(referee):
    for tournament in _tournaments(referee):
        if tournament.started_at:
            assert tournament.phase == "finished", "With nobody connected, the tournament never ends."
            referee.happenings["ended unattended"] += 1
        _check_pairings(referee.logs[tournament.code], (tournament.started_at or 0) + 60_000 * tournament.minutes)
        _check_points(referee, tournament)


def _check_pairings(lines, ends_at):
    games, is_ended = {}, False
    for entry in (json.loads(line.text) for line in lines[1:]):
        for change in entry["changes"]:
            is_ended |= change["type"] == "Ended"
            if change["type"] == "Paired":
                assert not is_ended, "Players were paired after the organiser had ended it."
                assert entry["at"] < ends_at, "Players were paired after the time was up."
                assert not set().union(*games.values()) & {*change["players"]}, "A player is in two games at once."
                games[change["room"]] = change["players"]
            elif "room" in change:
                del games[change["room"]]


def _check_points(referee, tournament):
    counted = {game.outcome.room: game for game in tournament.results}
    points, played = Counter(), Counter()
    for history in _games_of(referee, tournament.code):
        room, game = history.room, counted.pop(history.code, None)
        winners = room.result.winners
        if history.ending_stepped_back():  # It counts once, as it first ended or as it ended again.
            winners = game.outcome.winners if game else []
        kind = ["double no-show", "win" if room.dealt else "no-show", "shared win"][len(winners)]
        referee.happenings[kind] += 1
        for seat, player in enumerate(room.seats):
            points[player.player] += (2 // len(winners)) if seat in winners else 0
            played[player.player] += bool(winners)
    for game in counted.values():
        assert referee.histories[game.outcome.room].ending_stepped_back(), "A game that was never played has counted."
        for seat, player in enumerate(game.players):
            points[player] += (2 // len(game.outcome.winners)) if seat in game.outcome.winners else 0
            played[player] += 1
    shown = {player: (each.points, each.played) for player, each in tournament.entrants.items() if each.played}
    due = {player: (points[player], games) for player, games in played.items() if games}
    assert shown == due, f"The points are {shown}, but the finished games give {due}."


def _tournaments(referee):
    for code, lines in list(referee.logs.items()):
        if holds_tournament(lines):
            tournament = Tournament(code, Opening.read(lines[0].text))
            for entry in (Entry.read(line.text) for line in lines[1:]):
                for change in entry.changes:
                    tournament.apply(change, entry.at)
            yield tournament


def _games_of(referee, code):
    return [each for each in referee.histories.values() if each.room and each.room.config.tournament == code]


def _players(room):
    return {seat.player for seat in room.seats}
