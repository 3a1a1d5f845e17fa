"""The page's prediction against the engine, on positions from random play."""

import json
from random import Random

import pytest

from solitaire_protocol.messages import Refusal
from solitaire_server.rooms import view
from tests.sitting import Sitting
from tests.wander import legal_moves, wander

GAMES = [
    {"mode": "solo"},
    {"mode": "solo", "draw": 3, "passes": 3, "take_back": False},
    {"mode": "solo", "draw": 3, "passes": 1},
    {"mode": "race", "seats": 2},
]
POSITIONS = 500
STEPS_A_DEAL = 120

# For each position: every move that the page allows, whether it allows a draw, and its picture of the next step.
PREDICT = """async text => {
    const main = document.querySelector("script[type=module]").src;
    const {predict} = await import(new URL("table/predict.js", main));
    const {shownRoom} = await import(new URL("table/state.js", main));
    return JSON.stringify(JSON.parse(text).map(([room, step]) => {
        const piles = Object.keys(room.piles);
        const moves = piles.flatMap(from => room.piles[from].filter(Boolean).flatMap(card =>
            piles.filter(to => predict(room, {type: "move", card, from, to})).map(to => `${card} ${from} ${to}`)));
        const draws = predict(room, {type: "draw"}) !== null;
        return {moves: moves.sort(), draws, next: shownRoom({room, pending: [step]}).piles};
    }));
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


def positions(game):
    """Each as the engine judges it, with the step that was then taken and the piles that it left."""
    found, chance = [], Random(0)
    while len(found) < POSITIONS:
        table = Sitting(deal=chance.randrange(1, 10**6), **game).start()
        before = seen_by_each_seat(table)
        for seat, step in wander(table, chance, STEPS_A_DEAL):
            if table.result:
                break
            command = step if isinstance(step, dict) else {"type": step}
            found.append(before[seat] | {"step": command, "next": table.seen.piles})
            before = seen_by_each_seat(table)
    return found


@pytest.mark.parametrize("game", GAMES, ids=lambda game: "-".join(map(str, game.values())))
async def test_the_page_predicts_what_the_engine_does(serve, visit, game):
    judged = positions(game)
    page = (await visit((await serve()).url)).page
    predicted = json.loads(await page.evaluate(PREDICT, json.dumps([[each["room"], each["step"]] for each in judged])))
    for engine, guess in zip(judged, predicted, strict=True):
        assert (guess["moves"], guess["draws"]) == (engine["moves"], engine["draws"])
        # A card that the step itself reveals stays face down until the server names it.
        known = {card for cards in engine["room"]["piles"].values() for card in cards}
        assert guess["next"] == {
            pile: [card if card in known else None for card in cards] for pile, cards in engine["next"].items()
        }
