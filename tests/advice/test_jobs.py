import asyncio
import re
import signal

from harness.offline_room import OfflineRoom
from harness.winning_lines import FAMILY, SHORTEST, follow_solver
from solitaire_protocol.messages import encode
from solitaire_server.advice.jobs import assess
from tests.support.clients import count_jobs, refusal
from tests.support.clock import ManualClock
from tests.support.positions import position, up_to

ENDGAME = {"f0": up_to("KC"), "f1": up_to("KD"), "f2": up_to("QH"), "f3": up_to("TS"), "t6": ""}


def assessed(table):
    return assess(table.room.config.rules, table.room.table, table.room.undos)


def test_a_review_names_the_move_that_lost_the_game():
    # The queen can get off the jack only by way of the king of hearts.
    table = position({"take_back": False}, **ENDGAME, t0="js QS", t1="KH", stock="KS").play("draw")
    assert assessed(table).position == "winnable"
    found = assessed(table.play("KH>f KS>t2"))
    assert (found.position, found.deal, found.moves, found.winnable_until) == ("unwinnable", "winnable", 3, 1)
    assert found.losing_move == "moving the king of hearts from a column to a foundation"


def test_a_deal_that_was_lost_from_the_start_blames_no_move():
    table = position({"take_back": False}, **ENDGAME | {"f2": up_to("KH"), "t0": "js QS", "stock": "KS"}).play("draw")
    found = assessed(table)
    assert (found.deal, found.winnable_until, found.losing_move) == ("unwinnable", None, None)


async def test_a_winnable_deal_comes_with_a_line_that_wins_and_names_no_hidden_card(serve, connect):
    ada = await connect(await serve())
    assert (await ada.create("solo", winnable=True, rules={"draw": 3, "passes": 3})).winnable
    answer = await ada.ask("assess")
    assert not re.search(r'"[A2-9TJQK][CDHS]\d"', encode(answer).decode(), re.IGNORECASE)
    assert ada.snapshot.assisted
    await follow_solver(ada, answer.assessment.line)
    assert ada.snapshot.result.winners == [0]


async def test_moves_do_not_wait_for_the_solver(serve, connect):
    node = await serve(solvers=1)
    ada = await connect(node)
    await ada.create("solo", deal=SHORTEST["deal"], rules={"draw": SHORTEST["draw"]})
    hog = asyncio.create_task(node.app.pool.run(signal.pause))
    asking = asyncio.create_task(ada.ask("assess"))
    await ada.until(lambda: ada.snapshot.assisted)
    await ada.ask("draw")
    assert "still working" in (await refusal(ada.ask("assess"))).message
    assert not asking.done()
    hog.cancel()
    assert ((await asking).at_move, (await asking).assessment.position) == (0, "winnable")


async def test_a_hint_is_a_legal_move_and_marks_the_game(serve, connect):
    ada = await connect(await serve())
    await ada.create("solo", deal=2)
    while (hint := (await ada.ask("hint")).hint).kind == "draw":
        await ada.ask("draw")
    await ada.move(hint.move.card, hint.move.target)
    assert ada.snapshot.assisted


async def test_a_worker_gives_each_game_the_hints_that_its_rules_do(serve, connect):
    ada = await connect(await serve())
    for known in FAMILY.values():
        await ada.create("solo", deal=known["deal"], rules=known["rules"])
        offline = OfflineRoom(deal=known["deal"], **known["rules"])
        while ada.snapshot.moves < 20 and (hint := (await ada.ask("hint")).hint).kind != "nothing":
            if known["rules"]["game"] != "freecell":  # Its line depends on those that are remembered.
                assert hint == offline.decide("hint").hint
            step = {"type": "move"} | hint.move.model_dump() if hint.move else {"type": "draw"}
            offline.play([step])
            await ada.ask(step.pop("type"), **step)


async def test_a_hint_waits_neither_for_the_solver_nor_in_the_way_of_other_rooms(serve, connect):
    node = await serve(solvers=1)
    ada, bo = await connect(node), await connect(node)
    await ada.create("solo", deal=2)
    await bo.create("solo", deal=2)
    slow, quick = (asyncio.create_task(pool.run(signal.pause)) for pool in (node.app.pool, node.app.quick_pool))
    answers = asyncio.gather(ada.ask("hint"), ada.ask("draw"))
    await bo.ask("draw")
    assert (ada.snapshot.moves, ada.snapshot.assisted) == (0, False)
    quick.cancel()
    hinted, drawn = await answers
    assert (hinted.hint.kind, drawn.seq) == ("move", hinted.seq + 1)
    slow.cancel()


async def test_a_hint_is_refused_if_another_tab_takes_the_seat_while_it_is_worked_out(serve, connect):
    node = await serve(solvers=1)
    ada = await connect(node)
    await ada.create("solo", deal=2)
    hog = asyncio.create_task(node.app.quick_pool.run(signal.pause))
    asking = asyncio.create_task(refusal(ada.ask("hint")))
    tab = await connect(node, token=ada.welcome.token)
    await tab.join(ada.snapshot.room)
    hog.cancel()
    assert (await asking).code == "replaced"
    await tab.ask("draw")
    assert not tab.snapshot.assisted


async def test_hints_at_freecell_win_on_a_server_from_one_search(serve, connect, monkeypatch):
    node = await serve()
    ada, searches = await connect(node), count_jobs(node, monkeypatch)
    await ada.create("solo", deal=617, rules={"game": "freecell"})
    while not ada.snapshot.result:
        move = (await ada.ask("hint")).hint.move
        await ada.move(move.card, move.target)
    assert (ada.snapshot.result.winners, len(searches)) == ([0], 1)


async def test_hints_and_reviews_are_limited_for_each_address(serve, connect, clock):
    node = await serve(clock=clock, no_rate_limits=False)
    for _ in range(150):
        asker = await connect(node)
        for _ in range(2):
            await asker.ask("trend")
    await (ada := await connect(node)).create("solo")
    for asking in (ada.ask("hint"), ada.ask("review", room=ada.snapshot.room)):
        assert "too many hints and reviews" in (await refusal(asking)).message


async def test_nobody_gets_advice_on_a_race_or_on_anothers_game(serve, start_race):
    ada, _, watcher = await start_race([await serve()])
    assert {(await refusal(ada.ask(kind))).code for kind in ("hint", "assess")} == {"illegal_move"}
    await watcher.join((await ada.create("solo")).room, "spectator")
    assert (await refusal(watcher.ask("assess"))).code == "not_seated"


async def test_questions_are_limited_for_each_address(serve, connect):
    clock = ManualClock()
    node = await serve(clock=clock, no_rate_limits=False)
    ada = await connect(node)
    await ada.create("race")
    codes = [(await refusal(ada.ask("assess"))).code for _ in range(61)]
    assert codes[-2:] == ["illegal_move", "rate_limited"]


def test_a_dead_solo_position_is_noticed_until_it_is_undone():
    table = position(t0="?? 5D", stock="5C").play("draw")
    assert table.seen.seats[0].blocked
    assert table.decide("hint").hint.kind == "nothing"
    assert not table.play("undo").seen.seats[0].blocked
