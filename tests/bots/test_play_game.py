"""A strategy against a real server, through `Client.play_game`."""

import asyncio

import pytest

from examples.bot import choose
from solitaire_protocol.moves import DRAW, Step
from solitaire_protocol.strategy import IllegalChoice
from tests.support.clients import begin_game, refusal

ACE_AND_TWO = 15
"""A deal with the ace and the two of clubs on top of columns."""


async def test_it_plays_on_after_losing_a_foundation_to_a_rival(serve, connect):
    node = await serve()
    bot, rival = await connect(node, bot=True), await connect(node)
    await begin_game(bot, [rival], "race", deal=ACE_AND_TWO)
    await rival.move("AC1", "f")
    await bot.until(lambda: bot.snapshot.scores[1])
    play, heard = bot.play, []

    async def play_too_late(step):
        bot.play, bot.on_message = play, heard.append
        await rival.move("2C1", "f")
        await rival.ask("stuck")
        return await play(step)

    def two_first(room):
        return (
            choose(room)
            if heard
            else next(move for move in bot.legal_moves() if move.card == "2C0" and move.target == "f")
        )

    bot.play = play_too_late
    playing = asyncio.create_task(bot.play_game(two_first, pace=0))
    await rival.until(lambda: rival.snapshot.scores[0] >= 2)
    await rival.ask("resign")
    assert (await playing).winners == [0]
    assert next(message.key for message in heard if message.type == "refused") == "refusal-beaten"


async def test_two_that_only_draw_get_ready_take_turns_and_come_to_an_end(serve, connect):
    node = await serve()
    host, guest = await connect(node, bot=True), await connect(node, bot=True)
    await guest.join((await host.create("turns", rules={"draw": 3})).room)
    results = await asyncio.gather(*(one.play_game(lambda room: DRAW, pace=0) for one in (host, guest)))
    assert [(result.reason, result.winners) for result in results] == [("blocked", [0, 1])] * 2


async def test_it_needs_a_seat_and_legal_choices(serve, connect):
    bot = await connect(await serve(), bot=True)
    assert (await refusal(bot.play_game(choose))).code == "not_seated"
    await bot.create("solo", deal=2)
    with pytest.raises(IllegalChoice, match=r"chose 5D0 from 0\.t0 to f, but .* 4C0 from 0\.t6 to 0\.t0, .*draw\."):
        await bot.play_game(lambda room: Step("move", "5D0", "0.t0", "f"), pace=0)
