"""No round of a match or game of a club is lost, doubled or counted twice. This reads the data, and asks no node."""

import json
from collections import Counter

from solitaire_server.clubs import keys
from solitaire_server.rooms.house_rules.match import standing


def stored_clubs(referee):
    profiles = [records for name, records in referee.collections.items() if name.startswith(keys.profile(""))]
    return {(club := json.loads(records[keys.CLUB]))["id"]: club for records in profiles if records}


def check_matches(referee):
    """Each sheet is worked out again from the chain of rooms that leads to it."""
    rooms = {code: history.room for code, history in referee.histories.items() if history.room}
    earlier = {  # Players may have followed an entry that a step back then took.
        entry.next_room: history.room
        for history in referee.histories.values()
        for entry in history.lost + history.entries
        if entry.next_room in rooms
    }
    followed = Counter(room.code for code, room in earlier.items() if rooms[code].dealt)
    assert max(followed.values(), default=0) <= 1, f"A round was doubled after {followed.most_common(1)}."
    for room in rooms.values():
        if not (room.result and room.dealt):
            continue
        assert room.code in earlier or not room.config.is_rematch, f"No room leads to the round {room.code}."
        chain = [room]
        while chain[0].code in earlier:
            chain.insert(0, earlier[chain[0].code])
        rounds, totals, winners = _sheet(chain)
        match = standing(room)
        assert [each.room for each in match.rounds] == rounds, f"A round is lost or counted twice in {room.code}."
        assert (match.totals, match.winners) == (totals, winners), f"The totals of {room.code} are not {totals}."
        referee.happenings["match"] += bool(winners and len(rounds) > 1)
        referee.happenings["shift"] += any(entry.shifts for entry in referee.histories[room.code].entries)


def _sheet(chain):
    seats = range(len(chain[-1].seats))
    rounds, totals, winners = [], [0] * len(seats), None
    for room in chain:
        if winners:
            rounds, totals = [], [0] * len(seats)
        goal = room.config.match
        scores, won = room.table.tally.scores, room.result.winners
        gains = [min(scores[seat], scores[won[0]]) if goal.points else won == [seat] for seat in seats]
        rounds, totals = [*rounds, room.code], [total + gain for total, gain in zip(totals, gains, strict=True)]
        is_decided = max(totals) >= (goal.points or goal.wins) and totals.count(max(totals)) == 1
        winners = [totals.index(max(totals))] if is_decided else None
    return rounds, totals, winners


def check_clubs(referee):
    histories, counted_by = referee.histories, Counter()
    for club_id, club in stored_clubs(referee).items():
        counted = [mark.split()[0] for mark in referee.collections[keys.counted(club_id)]]
        due = [code for code, each in histories.items() if each.room and each.room.club_id == club_id]
        for code in due:
            room = histories[code].room
            assert code in counted or not (room.result and room.dealt), f"The club has lost the game {code}."
            note = json.loads(referee.collections[keys.activity(club_id)].get(code, "null"))
            assert not (room.result and note and note["game"]["phase"] != "finished"), f"{code} is listed as open."
        [rivalry] = map(json.loads, referee.collections[keys.rivalries(club_id)].values())
        played = {club["played"], len(rivalry["meetings"]), *(each["played"] for each in club["members"].values())}
        assert played == {len(counted)}, f"A club's game was counted twice: {played}, not {len(counted)}."
        if not any(histories[code].ending_stepped_back() for code in counted):
            _check_wins(club, rivalry, [histories[code].room for code in counted])
        counted_by.update(counted)
        referee.happenings["club"] += len(counted) > 1
    if not referee.faults["step_back"]:  # It can lose the entry by which a room knows its club.
        assert max(counted_by.values(), default=0) <= 1, "Two clubs were made of one game."


def _check_wins(club, rivalry, rooms):
    def winners_of(results):
        return Counter(room.seats[won[0]].player for room, won in results if won and len(won) == 1)

    games = winners_of((room, room.result.winners) for room in rooms)
    matches = winners_of((room, standing(room).winners) for room in rooms)
    for player, member in club["members"].items():
        assert (member["won"], member["matches_won"]) == (games[player], matches[player]), "The standings are wrong."
        assert rivalry["won" if member["number"] == 1 else "lost"] == games[player], "The head-to-head is wrong."
