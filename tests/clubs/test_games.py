"""A club's games: making a club of one, starting the next, and what they add up to."""

import asyncio

from solitaire_server.clubs import keys
from tests.support.clients import begin_game, refusal
from tests.support.clubs import beat, follow, found_club, id_of, standings


async def rematch(*players):
    for player in players:
        await player.ask("rematch")
    await players[0].until(lambda: players[0].snapshot.next_room)
    return await players[0].join(players[0].snapshot.next_room)


async def test_both_players_press_at_once_and_get_one_club_that_counts_their_game(serve_pair, start_race):
    ada, bo, watcher = await start_race(await serve_pair(), rules={"draw": 3, "shift": True})
    room = ada.snapshot.room
    assert (await refusal(ada.ask("create_club", room=room))).key == "refusal-club-too-soon"
    await bo.ask("resign")
    assert (await refusal(watcher.ask("create_club", room=room))).key == "refusal-club-of-others-game"

    one, other = await asyncio.gather(*(follow(each, "create_club", room=room) for each in (ada, bo)))
    assert one.code == other.code == (await ada.ask("create_club", room=room)).code
    assert standings(one) == [("Ada", 1, 1), ("Bo", 1, 0)]
    assert (one.saved.rules.draw, one.saved.rules.shift, [game.room for game in one.recent]) == (3, True, [room])
    await watcher.until(lambda: watcher.snapshot.club_id == one.club_id)

    second = (await rematch(ada, bo)).room
    await bo.join(second)
    for player in (ada, bo):
        await player.ask("ready")
    await ada.until(lambda: ada.snapshot.phase == "playing")
    await bo.until(lambda: bo.club.room == second and all(member.here for member in bo.club.members))
    await ada.ask("resign")
    await bo.until(lambda: sorted(standings(bo.club)) == [("Ada", 2, 1), ("Bo", 2, 1)] and not bo.club.games)


async def test_a_new_game_has_the_saved_rules_and_is_listed_while_somebody_waits_in_it(people):
    ada, bo, cy = people
    club = await found_club(ada, bo)
    await bo.ask("change_club", code=club.code, saved={"rules": {"draw": 3}, "seats": 3, "match": {"wins": 2}})
    assert (await refusal(cy.create("race", club=club.code))).key == "refusal-not-a-member"
    assert (await refusal(ada.create("solo", club=club.code))).key == "refusal-option-needs-rivals"

    room = await ada.create("race", club=f"https://cards.example/c/{club.code.lower()}.")
    assert (room.rules.draw, len(room.seats), room.match.wins, room.source) == (3, 3, 2, "club")
    await cy.join(room.room)
    await bo.until(lambda: bo.club.room == room.room and bo.club.games[0].seats[1])
    assert [seat and seat.name for seat in bo.club.games[0].seats] == ["Ada", "", None]
    assert (await bo.create("race", club=club.code, match=None, seats=2)).match is None

    await asyncio.gather(ada.close(), cy.close())
    await bo.until(lambda: [game.room for game in bo.club.games] == [bo.snapshot.room])
    await bo.until(lambda: [member.here for member in bo.club.members] == [False, True])


async def test_rules_that_no_room_could_have_are_not_saved(people):
    ada = people[0]
    club = await found_club(ada)
    for saved in ({"mode": "solo"}, {"rules": {"shift": True}}, {"mode": "turns", "seats": 3}):
        assert (await refusal(ada.ask("change_club", code=club.code, saved=saved))).code == "bad_message"
    assert (await ada.ask("join_club", code=club.code)).saved == club.saved


async def test_the_head_to_head_record_reads_from_either_side_and_a_tie_is_nobodys_win(people, clock):
    ada, bo, cy = people
    club = await found_club(ada, bo, cy)
    for winner, loser in [(ada, bo), (bo, ada), (bo, ada), (cy, ada)]:
        clock.advance(1)
        await beat(winner, loser)
    clock.advance(1)
    await begin_game(ada, [bo], "race", club=club.code)
    for player in (ada, bo):
        await player.ask("stuck")
    await ada.until(lambda: standings(ada.club) == [("Bo", 4, 2), ("Cy", 1, 1), ("Ada", 5, 1)])

    own = await cy.ask("head_to_head", code=club.code, player=id_of(bo), rival=id_of(ada))
    other = await cy.ask("head_to_head", code=club.code, player=id_of(ada), rival=id_of(bo))
    assert (own.won, own.lost, own.tied) == (other.lost, other.won, other.tied) == (2, 1, 1)
    assert [meeting.outcome for meeting in own.meetings] == ["lost", "won", "won", "tied"]


async def test_head_starts_are_remembered_and_adjust_only_when_asked(people):
    ada, bo, _ = people
    club = await found_club(ada, bo)
    await beat(ada, bo, handicap=[0, 5])
    await beat(bo, ada)
    assert ada.snapshot.handicap == [5, 0]

    await bo.ask("change_club", code=club.code, adjusts=True)
    await beat(ada, bo)
    assert {member.name: member.head_start for member in ada.club.members} == {"Ada": 0, "Bo": 7}
    assert (await rematch(ada, bo)).scores == [0, 7]


async def test_a_match_stays_listed_between_its_rounds_and_is_won_once(people):
    ada, bo, _ = people
    await found_club(ada, bo)
    await beat(ada, bo, match={"wins": 2})
    assert [(game.phase, game.match.totals) for game in ada.club.games] == [("finished", [1, 0])]
    await ada.create("race", club=ada.club.code, match={"wins": 1})
    await bo.join(ada.snapshot.room)
    for player in (ada, bo):
        await player.ask("ready")
    await bo.until(lambda: bo.snapshot.phase == "playing")
    await bo.ask("resign")
    await ada.until(lambda: ada.club.played == 2 and len(ada.club.games) == 1)
    assert [member.matches_won for member in ada.club.members] == [1, 0]


async def test_a_game_with_no_clock_says_whose_turn_it_is_days_later(people, node, connect, clock):
    ada, bo, _ = people
    club = await found_club(ada, bo)
    await begin_game(ada, [bo], "turns", club=club.code, rules={"no_clock": True})
    first, second = (ada, bo)[:: -1 if ada.snapshot.turn else 1]
    await first.ask("draw")
    await second.until(lambda: second.club.games and second.club.games[0].turn == second.snapshot.seat)
    await asyncio.gather(ada.close(), bo.close())
    clock.advance(3 * 86_400)

    back = await connect(node, token=second.welcome.token)
    [listed] = (await back.ask("clubs")).clubs
    [game] = listed.games
    assert game.seats[game.turn].player == id_of(second)
    assert [each.own_turn for each in (await back.ask("statistics")).unfinished] == [True]
    await back.join(game.room)
    assert (await back.ask("draw")).turn == first.snapshot.seat


async def test_a_replay_is_offered_only_while_its_log_is_kept(people, clock):
    ada, bo, _ = people
    club = await found_club(ada, bo)
    await beat(ada, bo)
    assert ada.club.recent[0].has_replay
    clock.advance(91 * 86_400)
    assert not (await ada.ask("join_club", code=club.code)).recent[0].has_replay


async def test_a_game_whose_club_has_ended_can_found_another(people, node):
    ada, bo, _ = people
    old = await found_club(ada, bo)
    await begin_game(ada, [bo], "race", club=old.code, match={"wins": 2})
    for member in (ada, bo):
        await member.ask("leave_club", code=old.code)
    await bo.ask("resign")
    new = await follow(ada, "create_club", room=ada.snapshot.room)
    await bo.until(lambda: bo.snapshot.club_id == new.club_id != old.club_id)
    await ada.until(lambda: ada.club.games)
    assert (new.played, await node.app.store.records(keys.activity(old.club_id))) == (1, {})


async def test_a_rematch_goes_by_the_club_as_it_is_then(people):
    ada, bo, cy = people
    club = await found_club(ada, bo)
    await beat(ada, bo)
    await bo.ask("change_club", code=club.code, adjusts=True)
    assert (await rematch(ada, bo)).handicap == [0, 2]

    await begin_game(bo, [cy], "race", club=club.code)
    await ada.ask("change_club", code=club.code, remove=id_of(bo))
    await cy.ask("resign")
    assert (await rematch(bo, cy)).club_id is None
    assert (await ada.ask("join_club", code=club.code)).played == 1


async def test_the_hosts_own_head_starts_hold_whoever_sits_down(people):
    ada, bo, _ = people
    club = await found_club(ada, bo)
    await beat(ada, bo, handicap=[0, 7])
    await ada.create("race", club=club.code)
    await ada.ask("configure", handicap=[0, 0])
    assert (await bo.join(ada.snapshot.room)).scores == [0, 0]


async def test_a_finished_game_is_listed_while_somebody_asks_for_a_rematch(people):
    ada, bo, _ = people
    await found_club(ada, bo)
    await beat(ada, bo)
    await bo.ask("rematch")
    await ada.until(lambda: [game.asking for game in ada.club.games] == [[1]])
    assert ada.club.room is None
    await bo.ask("rematch", offer=False)
    await ada.until(lambda: not ada.club.games)


async def test_a_club_saves_nerts_for_six_and_counts_its_rounds(people):
    ada, bo, _ = people
    club = await found_club(ada, bo)
    await ada.ask(
        "change_club", code=club.code, saved={"rules": {"game": "nerts"}, "seats": 6, "match": {"points": 100}}
    )
    room = await bo.create("race", club=club.code)
    assert (room.rules.game, len(room.seats), room.match.points) == ("nerts", 6, 100)
    assert len((await bo.create("race", club=club.code, rules={"draw": 1})).seats) == 2
    await beat(ada, bo, seats=2, match=None, handicap=[0, 5])
    [result] = ada.club.recent
    assert (result.scores, result.handicap, standings(ada.club)[0]) == ([-26, -21], [0, 5], ("Ada", 1, 1))
