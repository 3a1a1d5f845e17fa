"""A run in which two to five people, and perhaps a bot, play a match at Nerts well enough to go out."""

import asyncio

from solitaire_server.advice.hints import RANKINGS
from solitaire_server.engine import game_for
from tests.simulation import people
from tests.simulation.club_counts import check_matches
from tests.simulation.clubs import Friend
from tests.simulation.world import World
from tests.support.positions import cards_up

NAMES = ["Ada", "Bea", "Cy", "Di", "Eve"]
DROP_ODDS = 0.003


class NertsWorld(World):
    name = "nerts"

    async def run(self):
        rng = self.rng
        self.host, *guests = players = [Friend(name, self.dial, rng) for name in NAMES[: rng.randint(2, 5)]]
        self.clients = [*players, watcher := Friend("Wes", self.dial, rng)]
        bots = rng.choice([{}, {"bot": "hard", "bots": 1}])
        game = {"type": "create", "mode": "race", "rules": {"game": "nerts"}, "match": {"points": 30}} | bots
        game["seats"] = len(players) + bool(bots)
        self.referee.odds = self.some_odds()
        self.referee.on_result = self.strike_while_counting
        playing = [
            asyncio.create_task(self.keep_playing(self.host, lambda: game)),
            *(
                asyncio.create_task(self.keep_playing(one, lambda: people.invitation(self.host, "player")))
                for one in guests
            ),
            asyncio.create_task(people.keep_playing(watcher, lambda: people.invitation(self.host, "spectator"), 1)),
        ]
        await self.suffer(rng.uniform(30, 70), faults=rng.randint(0, 4))
        await self.wind_down(playing)
        check_matches(self.referee)
        check_scores(self.referee)

    async def keep_playing(self, player, choose_room):
        while True:
            await asyncio.sleep(self.rng.expovariate(12))
            people.step_in_match(player, choose_room, _next, DROP_ODDS)


def _next(snapshot, rng):
    own = snapshot.seats[snapshot.seat]
    if snapshot.phase == "waiting":
        return not own.ready and {"type": "ready"}
    if snapshot.phase == "finished":
        return not own.rematch and {"type": "rematch"}
    if snapshot.phase != "playing" or own.stuck:
        return None
    ranked = RANKINGS["nerts"](game_for(snapshot.rules, len(snapshot.seats)), snapshot.piles, snapshot.seat, True)
    if ranked and (step := ranked[0].suggestion.step):
        return {"type": "move"} | dict(zip(("card", "from", "to"), step, strict=True))
    return {"type": "stuck" if own.blocked or rng.random() < 0.02 else "draw"}


def check_scores(referee):
    """Every card is still there, and the scores are what the table shows."""
    for code, history in referee.histories.items():
        if not (history.room and history.room.dealt):
            continue
        piles, scores = history.room.table.piles, history.room.table.tally.scores
        assert len({card.upper() for pile in piles.values() for card in pile}) == 52 * len(scores), (
            f"{code} lost a card."
        )
        up = cards_up(history.room)
        counted = tuple(up[seat] - 2 * len(piles[f"{seat}.reserve"]) for seat in range(len(scores)))
        assert scores == counted, f"The scores of {code} are not {counted}."
