from harness.winning_lines import SHORTEST, play_line
from solitaire_protocol.commands import Act
from solitaire_server.players.history import MOST_OPEN
from solitaire_server.rooms.commands import decide
from solitaire_server.rooms.state import DecisionContext
from solitaire_server.runtime.rebuild import rebuild_room
from solitaire_server.store import Head
from tests.support.clock import ManualClock

DRAW = SHORTEST["draw"]


async def win(player, clock, seconds, opening=("draw", "undo")):
    await player.create("solo", deal=SHORTEST["deal"], rules={"draw": DRAW})
    for command in opening:
        await player.ask(command)
    await play_line(player, SHORTEST["moves"][:1])
    clock.advance(seconds)
    await play_line(player, SHORTEST["moves"][1:])


async def give_up(player, clock, draws=1, **rules):
    await player.create("solo", rules={"draw": DRAW} | rules)
    for _ in range(draws):
        await player.ask("draw")
    clock.advance(1)
    await player.ask("resign")


async def test_statistics_add_up_on_any_node(serve_pair, connect):
    clock = ManualClock()
    first, second = await serve_pair(clock=clock)
    ada = await connect(first)
    await win(ada, clock, 50, opening=())
    best = ada.snapshot.scores[0]
    await win(ada, clock, 40)  # Faster, but with an undo.
    await give_up(ada, clock, draws=0)  # A deal that was never touched is no loss.
    await give_up(ada, clock, scoring="vegas")
    await give_up(ada, clock, scoring="vegas")
    await give_up(ada, clock, draw=4 - DRAW)

    elsewhere = await connect(second, token=ada.welcome.token)
    by_draw = {summary.rules.draw: summary for summary in (await elsewhere.ask("statistics")).solo}
    assert by_draw[4 - DRAW].played == 1
    assert by_draw[DRAW].model_dump(exclude={"rules", "recent"}) == {
        "played": 4,
        "won": 2,
        "assisted_wins": 1,
        "streak": 0,
        "best_streak": 2,
        "best_time": 50_000,
        "best_score": best,
        "vegas_total": -104,
    }


async def test_a_tie_is_recorded_as_one_and_adds_no_win(serve, start_race):
    ada, bo, _ = await start_race([await serve()])
    for racer in (ada, bo):
        await racer.ask("stuck")
    [game] = (await ada.ask("history")).games
    races = (await ada.ask("statistics")).races
    assert (game.tied, races.played, races.won) == (True, 1, 0)


async def test_closing_the_tab_is_not_a_loss_and_the_game_is_there_later(serve, connect):
    ada = await connect(await serve())
    room = (await ada.create("solo")).room
    await ada.ask("draw")
    await ada.close()
    statistics = await (await ada.connect()).ask("statistics")
    assert (statistics.solo, [(game.room, game.moves) for game in statistics.unfinished]) == ([], [(room, 1)])


async def test_a_result_that_never_entered_the_feed_counts_once(serve, connect):
    node = await serve()
    ada, context = await connect(node), node.registry.context
    code = (await ada.create("solo")).room
    await ada.ask("draw")
    await node.registry.close()  # From here on, nobody is left to count.
    lines = await context.store.read(code)
    room = await rebuild_room(code, lines)
    last = decide(room, 0, room.connections[0], Act(type="resign", id=9), DecisionContext(context.time.now(), [None]))
    assert await context.store.append(code, Head(len(lines), lines[-1].tag), context.line(last), 60)

    again = await connect(node, token=ada.welcome.token)
    assert [(await again.ask("statistics")).solo[0].played for _ in range(2)] == [1, 1]


async def test_deleted_games_stay_deleted(serve, connect):
    clock = ManualClock()
    node = await serve(clock=clock)
    ada = await connect(node)
    await give_up(ada, clock)
    [game] = (await ada.ask("history")).games
    room = node.registry.runners[game.room].replica.room
    clock.advance(1)
    assert (await ada.ask("forget")).solo == []
    await node.app.feed.publish(room)  # As a node would that was slow to count it.
    assert (await ada.ask("history")).games == []


async def test_games_with_moves_and_games_without_do_not_push_each_other_out(serve, connect):
    clock = ManualClock()
    ada = await connect(await serve(clock=clock))

    async def open_games(count, draws):
        rooms = []
        for _ in range(count):
            clock.advance(1)
            rooms.append((await ada.create("solo")).room)
            for _ in range(draws):
                await ada.ask("draw")
        return rooms[::-1]

    async def unfinished():
        return [game.room for game in (await ada.ask("statistics")).unfinished]

    begun = await open_games(1, draws=1)
    untouched = (await open_games(MOST_OPEN + 1, draws=0))[:MOST_OPEN]
    assert await unfinished() == untouched + begun
    begun = await open_games(MOST_OPEN, draws=1)
    assert await unfinished() == begun + untouched
