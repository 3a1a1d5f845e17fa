"""When a solo game other than Klondike is called dead, against a search that tries every move and every draw."""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest
from msgspec.structs import replace

from solitaire_server.engine.cards import SUITS, face_down
from solitaire_server.engine.piles import IllegalMove, takes
from tests.advice.test_hints import with_unseen_cards_shuffled
from tests.support.positions import position_in, up_to

POSITIONS = 200
MOST_REACHED = 300


def pack(rng, ranks, suits=SUITS, decks=1):
    cards = [f"{rank}{suit}{deck}" for rank in ranks for suit in suits for deck in range(decks)]
    return rng.sample(cards, len(cards))


def deal_columns(game, table, cards, rng, chance_of_a_space=0.2):
    """Most columns end in a run, as they do late in a game. One may be empty."""
    for name in game.columns[0][rng.random() < chance_of_a_space :]:
        pile = (cards.pop(),)
        for _ in range(rng.randrange(3)):
            fitting = [card for card in cards if takes(game.pile_rules[name], pile, card)]
            cards.remove(card := rng.choice(fitting if fitting and rng.random() < 0.7 else cards))
            pile += (card,)
        table.piles[name] = pile


def deal_talon(table, cards, rng, passes):
    in_waste, in_stock = rng.randrange(4), rng.randrange(3)
    table.piles |= {"0.waste": tuple(cards[:in_waste]), "0.stock": face_down(cards[in_waste:][:in_stock])}
    table.tally = replace(table.tally, turnovers=(rng.randrange(passes),))


def freecell(game, table, rng):
    """With two of each card, so that a few ranks fill the table. Only a 2 can go up."""
    deal_columns(game, table, cards := pack(rng, "2589K", decks=2), rng, chance_of_a_space=0.03)
    table.piles |= {"f0": ("AC0",), "f1": ("AH0",)}
    for name in game.named("cell", 0)[rng.random() < 0.1 :]:
        table.piles[name] = (cards.pop(),)


def spider(game, table, rng):
    deal_columns(game, table, cards := pack(rng, "2568TK", "HS", decks=4), rng)
    for name in rng.sample(game.columns[0], 7):
        table.piles[name] = table.piles[name] and (*face_down([cards.pop()]), *table.piles[name])
    if rng.random() < 0.1:
        table.piles["0.stock"] = face_down(cards[:10])


def canfield(game, table, rng):
    deal_columns(game, table, cards := pack(rng, "A24589JK"), rng)
    if all(map(table.piles.get, game.columns[0])):
        table.piles["0.reserve"] = (*face_down([cards.pop()]), cards.pop())
    deal_talon(table, cards, rng, passes=3)


def pyramid(game, table, rng):
    cards = pack(rng, "23456789K")
    for name in game.named("pyramid", 0)[: rng.randint(1, 6)] + ["0.hand"] * rng.randrange(2):
        table.piles[name] = (cards.pop(),)
    deal_talon(table, cards, rng, game.rules.passes)


def steps_from(game, table):
    for move in game.moves(table.piles):
        game.move(play := game.begin(table, 0), move.cards[0], move.source, move.target)
        yield play
    with suppress(IllegalMove):
        game.draw(play := game.begin(table, 0))
        yield play


def is_progress(game, play):
    """A row that Spider deals is as good as a turned card."""
    dealt = any((game.kinds[each.source], game.kinds[each.target]) == ("stock", "column") for each in play.transfers)
    return dealt or any(map(game.is_progress, play.transfers))


def outlook(game, start):
    """Without progress to be made, a game is "doomed" while some move cannot be moved back, and then "dead"."""
    reached, known, can_all_go_back = [start], set(), True
    for table in reached:
        for play in steps_from(game, table):
            if is_progress(game, play):
                return "alive"
            if (move := play.transfers[0]).source not in ("0.stock", "0.hand", "0.waste"):
                back = game.moves(play.table.piles, [move.target], [move.source])
                can_all_go_back &= any(each.cards == move.cards for each in back)
            piles = frozenset((game.kinds[name], pile) for name, pile in play.table.piles.items())
            if (key := (piles, game.rules.passes and play.table.tally.turnovers)) not in known:
                known.add(key)
                reached.append(play.table)
        if len(reached) > MOST_REACHED:
            return "too large"
    return "dead" if can_all_go_back else "doomed"


@pytest.mark.parametrize(
    ("lay_out", "rules"),
    [(freecell, {}), (spider, {"suits": 2}), (canfield, {}), (pyramid, {}), (pyramid, {"strict": True})],
    ids=["freecell", "spider", "canfield", "pyramid", "pyramid-strict"],
)
def test_dead_is_said_when_cards_can_only_go_to_and_fro_and_never_while_progress_can_be_made(lay_out, rules):
    room = position_in(lay_out.__name__, rules, **{"f0": "7H"} if lay_out is canfield else {}).room
    game, rng, found = room.game, Random(f"{lay_out.__name__} {rules}"), Counter()
    for _ in range(POSITIONS):
        lay_out(game, table := room.table.copy(), rng)
        blocked, truth = game.is_blocked(table, 0), outlook(game, table)
        found[truth] += 1
        assert game.is_blocked(with_unseen_cards_shuffled(table, rng), 0) == blocked, table
        if truth == "alive":
            assert not blocked, table
        if truth == "dead" and (table.tally.turnovers[0] or not table.piles.get("0.stock")):
            assert blocked, table
    assert min(found["alive"], found["dead"]) >= 10
    assert found["too large"] <= POSITIONS // 10


@pytest.mark.parametrize(
    ("game", "piles", "way_out"),
    [
        ("freecell", {"t0": "5S 9C 8D", "t1": "5C 9S"}, {"f0": up_to("8C1")}),
        ("spider", {"t0": "?? 9C 8D", "t1": "?? 9S"}, {"t0": "?? 9C 8D 7H", "t2": "?? 8S", "t3": "?? TD"}),
        ("spider", {"t0": "?? 9C 8D", "t1": "?? 9S"}, {"t0": "?? 5C 8D", "t2": "?? 6S"}),
        ("canfield", {"t0": "9C 8D", "t1": "9S", "waste": "5S"}, {"f0": "7C 8C"}),
    ],
)
def test_a_slide_is_no_way_out_unless_it_uncovers_one(game, piles, way_out):
    others = {
        "freecell": {f"t{index}": f"2D{index} KD{index}" for index in range(8)} | {f"c{n}": f"KS{n}" for n in range(4)},
        "spider": {f"t{index}": f"KD{index}" for index in range(10)},
        "canfield": {"f0": "7H", "reserve": "3H"} | {f"t{index}": f"3D{index}" for index in range(4)},
    }[game]
    dead, alive = (position_in(game, **others | piles | more).room for more in ({}, way_out))
    assert dead.game.is_blocked(dead.table, 0)
    assert not alive.game.is_blocked(alive.table, 0)


@pytest.mark.parametrize(("low", "blocked"), [("7S 6S 5S 4S 3S 2S AS", False), ("7S 6S 5S 4S 3S 2S", True)])
def test_in_spider_slides_that_can_complete_a_suit_are_a_way_out(low, blocked):
    piles = {f"t{index}": f"KD{index}" for index in range(10)}
    piles |= {"t0": "?? KS QS JS TS 9S 8S 7H", "t1": f"?? 8H {low}", "t2": "?? 8D"}
    room = position_in("spider", {"suits": 4}, **piles).room
    assert room.game.is_blocked(room.table, 0) == blocked
