"""A program that says in its hello that it is one."""

import asyncio

from tests.support import daily
from tests.support.clients import begin_game, refusal
from tests.support.clubs import found_club
from tests.support.rated import beat
from tests.support.tournaments import hold, turn_up
from tests.support.waiting import eventually


async def test_a_program_is_labelled_wherever_it_plays(serve, connect):
    node = await serve()
    ada, program = await connect(node, name="Ada"), await connect(node, name="Ada's bot", bot=True)
    labelled = [("Ada", False), ("Ada's bot", True)]

    def labels(people):
        return sorted((each.name, each.program) for each in people)

    async def listings():
        return (await ada.ask("watch")).rooms

    await begin_game(ada, [program], "race", listed=True)
    assert labels(ada.snapshot.seats) == labels((await eventually(listings))[0].seats) == labelled
    await program.ask("resign")
    assert labels((await ada.ask("replay", room=ada.snapshot.room)).replay.seats) == labelled
    await asyncio.gather(ada.ask("rematch"), program.ask("rematch"))
    await ada.until(lambda: ada.snapshot.next_room)
    assert labels((await ada.join(ada.snapshot.next_room)).seats) == labelled
    assert labels((await found_club(ada, program)).members) == labelled
    await hold(ada, ada, program)
    await turn_up(ada)
    assert labels(ada.tournament.standings) == labels(ada.snapshot.seats) == labelled
    assert (await refusal(program.ask("rename", name="Hard bot"))).key == "refusal-reserved-name"


async def test_a_declaration_takes_a_player_out_of_every_ranking_for_good(serve, connect, clock, told):
    node = await serve(clock=clock)
    await daily.publish(node)
    ada, bo = await connect(node, name="Ada"), await connect(node, name="Bo")
    await beat(ada, bo)
    await daily.begin(ada)
    assert (await daily.win(ada)).win.place == 1

    await connect(node, token=ada.welcome.token, bot=True)
    for each in (ada, await connect(node, token=ada.welcome.token, bot=False)):
        assert (await refusal(each.ask("seek"))).key == "refusal-program-seeks"
    board, day = await told(ada, "leaders"), await ada.ask("daily", draw=daily.DRAW)
    assert ([each.name for each in board.leaders], board.players, board.unranked) == (["Bo"], 1, "program")
    assert (day.best, day.players, day.unranked) == ([], 0, "program")
