"""A player's games and their totals agree, whatever a failover takes back."""

from harness.population import add_games
from solitaire_server.players import results


async def test_the_totals_count_the_ending_that_is_stored_and_not_one_that_was_lost(serve, monkeypatch):
    store = (await serve()).app.store
    await add_games(store, "p_rival", 1)
    [stored] = await results.all_games(store, "p_rival")
    lost = stored.model_copy(update={"game": stored.game.model_copy(update={"won": not stored.game.won})})

    async def before_the_failover(*_):
        return [lost]

    with monkeypatch.context() as failover:
        failover.setattr(results, "all_games", before_the_failover)
        assert await results.add_game(store, "p_ada", stored)
    assert await results.all_games(store, "p_ada") == [stored]
    assert await results.totals_of(store, "p_ada") == await results.totals_of(store, "p_rival")
