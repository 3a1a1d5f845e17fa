import asyncio
from datetime import date

from harness.winning_lines import follow_solver
from tests.support.clients import refusal
from tests.support.clock import NEW_YEAR_2030, ManualClock


async def winning_line(scout, deal):
    await scout.create("solo", deal=deal)
    return (await scout.ask("assess")).assessment.line


async def test_everyone_on_every_node_gets_one_deal_until_midnight_utc(serve_pair, connect):
    clock = ManualClock(NEW_YEAR_2030 - 1000)
    ada, bo = [await connect(node) for node in await serve_pair(clock=clock)]
    hers, his = await asyncio.gather(ada.create("solo", daily="today"), bo.create("solo", daily="today"))
    assert (hers.deal, hers.daily) == (his.deal, date(2029, 12, 31))
    assert "daily: must be" in (await refusal(ada.create("solo", daily="2030-01-01"))).message
    clock.advance(1)
    assert (await ada.create("solo", daily="today")).deal != hers.deal
    assert (await bo.create("solo", daily="2029-12-31")).deal == hers.deal


async def test_only_unassisted_first_attempts_are_listed_but_any_win_marks_the_day(serve, connect):
    clock = ManualClock()
    node = await serve(clock=clock)
    scout, ada, bo, cy, di = [await connect(node, name=name) for name in ("Scout", "Ada", "Bo", "Cy", "Di")]
    await di.create("solo", daily="today")
    await di.ask("draw")
    for player in (ada, bo, cy, di):
        await player.create("solo", daily="today")
    await cy.ask("hint")
    line = await winning_line(scout, ada.snapshot.deal)
    for player, seconds in ((ada, 9), (bo, 5), (cy, 1), (di, 1)):
        await follow_solver(player, line[:1])
        clock.advance(seconds)
        await follow_solver(player, line[1:])
        calendar = await player.ask("daily")
        assert (calendar.won, calendar.streak) == ([date(2030, 1, 1)], 1)
    assert [(win.name, win.milliseconds) for win in calendar.best] == [("Bo", 5000), ("Ada", 9000)]
    assert (await ada.ask("daily", draw=3)).won == []


async def test_a_streak_lasts_through_the_next_day_and_a_past_day_can_mend_it(serve, connect):
    clock = ManualClock()
    ada = await connect(await serve(clock=clock))

    async def win(day):
        await ada.create("solo", daily=day)
        await follow_solver(ada, (await ada.ask("assess")).assessment.line)
        return (await ada.ask("daily")).streak

    assert [await win(day) for day in ("2029-12-29", "2029-12-31", "2029-12-30")] == [0, 1, 3]


async def test_the_daily_deal_has_the_usual_rules(serve, connect):
    ada = await connect(await serve())
    assert (await refusal(ada.create("solo", daily="today", rules={"passes": 1}))).message.startswith("rules: ")
    assert (await refusal(ada.create("race", daily="today"))).message.startswith("daily: ")
