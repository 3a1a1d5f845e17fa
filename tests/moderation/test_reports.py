"""Reports, from a player to the host."""

from solitaire_server.moderation import reports
from solitaire_server.net.limits import Limits
from tests.support.clients import begin_game, refusal
from tests.support.stores import all_text
from tests.support.waiting import eventually


async def test_the_host_reads_each_report_once_under_the_name_it_had(serve, connect, store_url, admin):
    node = await serve(store=store_url)
    spammer, bo, cy = [await connect(node, name=name) for name in ("Buy Pills", "Bo", "Cy")]
    await begin_game(spammer, [bo], "race")
    for reporter in (bo, bo, cy):
        await reporter.ask("report", player=spammer.welcome.player)
    await spammer.ask("rename", name="Innocent")
    await cy.ask("report", room=(room := bo.snapshot.room), reason="cheating")

    first, second, total = (await admin(store_url, "reports")).split("\n\n")
    assert first.startswith(spammer.welcome.player)
    assert '"Innocent"' in first
    assert 'name, reported by 2, as "Buy Pills"' in first
    assert f'cheating, reported by 1, about the whole game {room}, as "Bo"' in second
    assert total == "Open reports: 4.\n"
    assert "Reports closed: 2." in await admin(store_url, "rename", "buy pills")
    assert (
        await admin(store_url, "dismiss", "bo") == await admin(store_url, "dismiss", "--all") == "Reports closed: 1.\n"
    )
    assert "report" not in await all_text(store_url)


async def test_a_deletion_or_time_leaves_nothing_of_a_report(serve, connect, sqlite_url, clock):
    node = await serve(store=sqlite_url, clock=clock)
    zenobia, bo, cy = [await connect(node, name=name) for name in ("Zenobia", "Bo", "Cy")]
    for reporter, reported in ((bo, zenobia), (zenobia, cy), (bo, cy)):
        await reporter.ask("report", player=reported.welcome.player)
    await zenobia.ask("forget")
    assert "Zenobia" not in await all_text(sqlite_url)
    assert [each.reporter for each in await node.app.reports.about(cy.welcome.player)] == [bo.welcome.player]

    async def has_expired():
        clock.advance(reports.KEPT_FOR / 1000)
        return "report" not in await all_text(sqlite_url)

    await eventually(has_expired)


async def test_a_report_needs_somebody_else_and_a_flood_is_refused(serve, connect, clock, monkeypatch):
    node = await serve(clock=clock, no_rate_limits=False)
    ada, bo = await connect(node), await connect(node)
    room = (await ada.create("race", bot="easy")).room
    for subject in ({"player": ada.welcome.player}, {"player": "p_0"}, {"room": room}):
        assert (await refusal(ada.ask("report", **subject))).key == "refusal-nobody-to-report"

    def report(reason):
        clock.advance(1)
        return bo.ask("report", room=room, reason=reason)

    monkeypatch.setattr(reports, "MOST_OPEN", 1)
    await report("name")
    assert (await refusal(report("other"))).key == "refusal-too-many-reports"
    for _ in range(Limits().reports.burst - 2):
        await report("name")
    assert (await refusal(report("name"))).key == "refusal-too-many-from-address"
