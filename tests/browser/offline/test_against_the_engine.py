"""The page's own solo game against the engine's: each deal, and each event of each game."""

import json
from random import Random

import pytest

from harness.offline_room import OfflineRoom
from harness.winning_lines import FAMILY, SHORTEST
from solitaire_protocol.messages import Refusal
from solitaire_server.rooms import view
from tests.support.random_play import legal_moves

KLONDIKES = [
    {},
    {"draw": 3},
    {"timed": True},
    {"draw": 3, "timed": True, "passes": 3},
    {"scoring": "vegas"},
    {"scoring": "vegas", "draw": 3, "passes": None},
    {"scoring": "none", "take_back": False, "passes": 1},
]
OTHERS = [game["rules"] for game in FAMILY.values()] + [{"game": "canfield", "scoring": "none"}]
COMPARED = ["piles", "scores", "turnovers", "scored_at", "moves", "offers", "phase", "result", "fates", "assisted"]

# Deals each game and plays it, with no server.
PLAY = """async text => {
    const main = document.querySelector("script[type=module]").src;
    const {newRoom} = await import(new URL("solo/new-room.js", main));
    const {afterPlay, gameIn} = await import(new URL("solo/game.js", main));
    const {faceDownIn, isKnownDeal} = await import(new URL("solo/deal.js", main));
    return JSON.stringify(JSON.parse(text).map(({rules, deal, steps}) => {
        const dealt = newRoom(rules, deal, "Ada");
        let game = gameIn(dealt);
        const played = steps.map(([play, now]) => {
            const after = afterPlay(game, play, now);
            game = after?.game ?? game;
            const {pile_rules, ...room} = game.room;
            const hidden = Object.keys(room.piles).flatMap(pile => faceDownIn(room, pile));
            return after && {room, transfers: after.event.transfers, hidden, isKnown: isKnownDeal(room)};
        });
        return {dealt, played};
    }));
}"""


class Recording:
    """A game on the engine, with all that the page must make of the same plays."""

    def __init__(self, rules, deal):
        self.table = OfflineRoom(deal=deal, **rules)
        self.asked = {"rules": rules, "deal": deal, "steps": []}
        self.dealt = self.seen()
        self.played = []

    def seen(self):
        return view.snapshot(self.table.room, 0, self.table.now).model_dump(mode="json")

    def play(self, step, seconds=0):
        table = self.table.wait(seconds)
        play = step if isinstance(step, dict) else table.move(step, 0) if ">" in step else {"type": step}
        self.asked["steps"].append([play, table.now])
        try:
            event = table.play([play]).events[-1].model_dump(mode="json")
        except Refusal:
            self.played.append(None)
            return
        hidden = [card.upper() for pile in table.room.table.piles.values() for card in pile if card.islower()]
        self.played.append({"room": self.seen(), "transfers": event["transfers"] or [], "hidden": hidden})

    def stray(self, rng, steps):
        for _ in range(steps):
            moves = legal_moves(self.table) if rng.random() < 0.5 else []
            self.play(rng.choice(moves or ["draw"] * 6 + ["undo", "undo", "redo", "finish"]), rng.uniform(0, 6))
        return self

    def follow(self, line, *, takes_the_finish):
        for step in line:
            if self.table.result:
                break
            self.play("finish" if takes_the_finish and self.table.room.finishable else step, 1.7)
        assert self.table.result == ([0], "out")
        return self


@pytest.fixture
async def compare(serve, visit):
    visitor = await visit((await serve()).url)
    await visitor.sees("Race a friend")

    async def check(recordings):
        games = json.loads(await visitor.page.evaluate(PLAY, json.dumps([each.asked for each in recordings])))
        for engine, page in zip(recordings, games, strict=True):
            from_the_server = {field: engine.dealt[field] for field in ("room", "seq", "at")}
            page["dealt"]["seats"][0]["player"] = "p0"
            assert page["dealt"] | from_the_server == engine.dealt
            assert list(page["dealt"]["pile_rules"]) == list(engine.dealt["pile_rules"])
            for step, true, own in zip(engine.asked["steps"], engine.played, page["played"], strict=True):
                assert (own is None) == (true is None), step
                if true:
                    assert (own["transfers"], own["hidden"], own["isKnown"]) == (
                        true["transfers"],
                        true["hidden"],
                        True,
                    )
                    assert [own["room"][field] for field in COMPARED] == [true["room"][field] for field in COMPARED]
                    if true["room"]["result"]:
                        assert own["room"]["clock"] == true["room"]["clock"]

    return check


async def test_the_page_deals_what_the_engine_deals(compare):
    rng = Random(0)
    numbers = [1, 11_982, 2**31 - 1, *(rng.randrange(1, 2**31) for _ in range(5))]
    deals = [Recording(rules, deal) for rules in KLONDIKES + OTHERS for deal in numbers]
    await compare([*deals, Recording({}, 2**32 - 1)])


async def test_the_page_plays_every_game_as_the_engine_does(compare):
    """With undo, redo, plays that are refused, time that passes, and a resignation."""
    rng = Random(0)
    games = [Recording(rules, rng.randrange(1, 10**6)).stray(rng, 200) for rules in KLONDIKES + OTHERS]
    for game in games:
        game.play("resign", 25)
    await compare(games)


@pytest.mark.parametrize("takes_the_finish", [False, True])
async def test_the_page_wins_every_game_as_the_engine_does(compare, takes_the_finish):
    klondike = {"deal": SHORTEST["deal"], "moves": SHORTEST["moves"]}
    lines = [klondike | {"rules": {"draw": SHORTEST["draw"], "timed": timed}} for timed in (False, True)]
    await compare(
        [
            Recording(game["rules"], game["deal"]).follow(game["moves"], takes_the_finish=takes_the_finish)
            for game in [*lines, *FAMILY.values()]
        ]
    )
