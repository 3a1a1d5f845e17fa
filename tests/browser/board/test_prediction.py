"""The page's prediction against the engine, on positions from random play and from winning lines."""

import json
import re
from importlib.resources import files
from random import Random

import pytest

from harness.offline_room import OfflineRoom
from harness.winning_lines import FAMILY
from solitaire_protocol.messages import Refusal
from solitaire_server.rooms import view
from tests.support.positions import position, position_in, race
from tests.support.random_play import candidate_moves, legal_moves, play_at_random

GAMES = [
    {"mode": "solo"},
    {"mode": "solo", "draw": 3, "passes": 3, "take_back": False},
    {"mode": "solo", "draw": 3, "passes": 1},
    {"mode": "race", "seats": 2},
]
NERTS = {"mode": "race", "seats": 2, "game": "nerts"}
POSITIONS = 500
STEPS_A_DEAL = 120
STEPS_ASTRAY = 40
PLAYS_TRIED = 24
KEY = re.compile(r'"(refusal-[\w-]+)"')
CROWDED = {"c0": "3C", "c1": "3D", "c2": "3H", "c3": "3S"} | {f"t{index}": f"KS{index}" for index in range(2, 8)}

# For each position: every move that the page allows, whether it allows a draw, and its picture of the next step.
PREDICT = """async text => {
    const main = document.querySelector("script[type=module]").src;
    const {predict} = await import(new URL("rules/predict.js", main));
    const {shownRoom} = await import(new URL("net/room-state.js", main));
    return JSON.stringify(JSON.parse(text).map(([room, step]) => {
        const piles = Object.keys(room.piles);
        const moves = piles.flatMap(from => room.piles[from].filter(Boolean).flatMap(card =>
            piles.filter(to => predict(room, {type: "move", card, from, to})).map(to => `${card} ${from} ${to}`)));
        const draws = predict(room, {type: "draw"}) !== null;
        return {moves: moves.sort(), draws, next: shownRoom({room, pending: [step]}).piles};
    }));
}"""


# What the page would tell a player who tried each of these plays. Null where it allows the play.
REFUSE = """async text => {
    const main = document.querySelector("script[type=module]").src;
    const {pickUp, predict} = await import(new URL("rules/predict.js", main));
    const {whyNoDraw, whyNotPickUp, whyNotPutDown} = await import(new URL("rules/refusals.js", main));
    const why = (room, play) => {
        if (predict(room, play)) return null;
        if (play.type === "draw") return whyNoDraw(room);
        const run = pickUp(room, play.from, play.card);
        return run ? whyNotPutDown(room, run, play.to) : whyNotPickUp(room, play.from);
    };
    return JSON.stringify(JSON.parse(text).map(([room, plays]) => plays.map(play => why(room, play))));
}"""


def may_draw(table, seat):
    try:
        table.decide("draw", seat)
    except Refusal:
        return False
    return True


def seen_by_each_seat(table):
    return [
        {
            "room": view.snapshot(table.room, seat, table.now).model_dump(mode="json"),
            "moves": sorted(f"{move['card']} {move['from']} {move['to']}" for move in legal_moves(table, seat)),
            "draws": may_draw(table, seat),
        }
        for seat in range(len(table.room.seats))
    ]


def judge(table, steps):
    """Each position as the engine judges it, with the step that was then taken and the piles that it left."""
    before = seen_by_each_seat(table)
    for seat, step in steps:
        if table.result:
            break
        command = step if isinstance(step, dict) else {"type": step}
        yield before[seat] | {"step": command, "next": table.seen.piles}
        before = seen_by_each_seat(table)


def follow(table, line):
    for word in line:
        step = word if word == "draw" else table.move(word, 0)
        table.play([step])
        yield 0, step


@pytest.fixture
async def page(serve, visit):
    visitor = await visit((await serve()).url)
    await visitor.sees("Race a friend")
    return visitor.page


@pytest.mark.parametrize("game", [*GAMES, NERTS], ids=lambda game: "-".join(map(str, game.values())))
async def test_the_page_predicts_what_the_engine_does(page, game):
    judged, rng = [], Random(0)
    while len(judged) < POSITIONS:
        table = OfflineRoom(deal=rng.randrange(1, 10**6), **game).start()
        judged += judge(table, play_at_random(table, rng, STEPS_A_DEAL))
    await compare(page, judged)


async def test_the_page_predicts_every_other_game(page):
    """Random play seldom completes a suit or empties a reserve, so each game also follows a line that wins."""
    for game in FAMILY.values():
        won, astray = (OfflineRoom(deal=game["deal"], **game["rules"]) for _ in range(2))
        steps = play_at_random(astray, Random(0), STEPS_ASTRAY)
        await compare(page, [*judge(won, follow(won, game["moves"])), *judge(astray, steps)])


async def test_the_page_predicts_nerts_at_every_larger_table(page):
    for seats in range(3, 7):
        table = OfflineRoom("race", deal=None, seats=seats, game="nerts").start()
        await compare(page, list(judge(table, play_at_random(table, Random(seats), STEPS_ASTRAY))))


def founded(piles):
    return sum(len(cards) for pile, cards in piles.items() if pile.startswith("f"))


async def compare(page, judged):
    predicted = json.loads(await page.evaluate(PREDICT, json.dumps([[each["room"], each["step"]] for each in judged])))
    for engine, guess in zip(judged, predicted, strict=True):
        assert (guess["moves"], guess["draws"]) == (engine["moves"], engine["draws"])
        # Only the server can know that a card from the stock completes a suit.
        if engine["step"]["type"] == "draw" and founded(engine["next"]) > founded(engine["room"]["piles"]):
            assert founded(guess["next"]) == founded(engine["room"]["piles"])
            continue
        # A card that the step itself reveals stays face down until the server names it.
        known = {card for cards in engine["room"]["piles"].values() for card in cards}
        assert guess["next"] == {
            pile: [card if card in known else None for card in cards] for pile, cards in engine["next"].items()
        }


def refusal_of(table, play):
    try:
        table.decide(play)
    except Refusal as refusal:
        return {"key": refusal.key, "params": refusal.params}
    return None


def plays_to_try(table, rng):
    moves = candidate_moves(table.seen, 0)
    some = rng.sample(moves, min(len(moves), PLAYS_TRIED))
    return [{"type": "draw"}, *some, *(move | {"to": "f"} for move in some[::4])]


def positions_of_every_game():
    for game in GAMES:
        table = OfflineRoom(deal=7, **game).start()
        yield from (table for _ in play_at_random(table, Random(0), STEPS_A_DEAL))
    for game in FAMILY.values():
        table = OfflineRoom(deal=game["deal"], **game["rules"])
        for step in game["moves"]:
            if table.play([step]).result:
                break
            yield table
    yield position_in("spider", t0="KS", stock="2H")
    yield position_in("freecell", t0="9H 8S 7H", t1="TS", **CROWDED)
    yield position(t0="?? 5D")
    yield race({"t0": "2H", "t1": "AS", "f0": "AH1 2H1 3H1"}, {"t0": "?? 9S"})
    table = OfflineRoom(deal=7, **NERTS).start()
    yield from (table for _ in play_at_random(table, Random(0), STEPS_ASTRAY))


async def test_the_page_refuses_in_the_words_of_the_engine(page):
    rng, asked, expected = Random(0), [], []
    for table in positions_of_every_game():
        plays = plays_to_try(table, rng)
        asked.append([view.snapshot(table.room, 0, table.now).model_dump(mode="json"), plays])
        expected.append([refusal_of(table, play) for play in plays])
    given, keys = json.loads(await page.evaluate(REFUSE, json.dumps(asked))), set()
    for (_, plays), engine, guesses in zip(asked, expected, given, strict=True):
        for play, refusal, guess in zip(plays, engine, guesses, strict=True):
            assert guess == refusal, play
            keys.add(guess and guess["key"])
    rules = files("solitaire_web") / "rules"
    known = {key for name in ("refusals.js", "builds.js") for key in KEY.findall((rules / name).read_text("utf-8"))}
    assert keys - {None} == known
