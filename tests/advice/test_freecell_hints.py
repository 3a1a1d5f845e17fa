"""Hints at FreeCell, and the memory that keeps them to one line."""

import pickle
from functools import partial
from random import Random

import pytest

from harness.offline_room import OfflineRoom
from solitaire_server.advice.hints import hint
from solitaire_server.advice.hints.answers import hint_now, hints_ahead
from solitaire_server.advice.hints.memory import HintMemory
from solitaire_server.engine.cards import RANKS, SUITS
from tests.advice.test_freecell_solver import GAME, dealt
from tests.advice.test_hints import follow
from tests.advice.test_other_games_hints import told
from tests.support.positions import position_in


def ending(**piles):
    """The cards that are not drawn are on the foundations."""
    drawn = " ".join(piles.values()).split()
    up = {f"f{n}": " ".join(rank + suit for rank in RANKS if rank + suit not in drawn) for n, suit in enumerate(SUITS)}
    return position_in("freecell", **up, **piles)


def after(table, advice):
    GAME.move(play := GAME.begin(table, 0), advice.move.card, advice.move.source, advice.move.target)
    return play.table


def way_to_win(memory, table):
    """The tables that the remembered hints pass through."""
    tables = []
    while advice := memory.recall(GAME, table):
        tables.append(table)
        table = after(table, advice)
        assert len(tables) < 300
    assert not tables or GAME.is_out(table, 0)
    return tables


@pytest.mark.parametrize(
    ("piles", "card", "reason"),
    [
        ({"t0": "QS KS JS"}, "JS0", "The jack of spades can go up: nothing needs it any more."),
        ({"t0": "QS KS"}, "KS0", "Moving the king of spades frees the queen of spades to go up."),
        ({"t0": "JS QS KS"}, "KS0", "Moving the king of spades helps to free the jack of spades."),
    ],
)
def test_a_hint_names_a_card_and_its_reason(piles, card, reason):
    advice = told(ending(**piles))
    assert (advice.move.card, advice.reason) == (card, reason)


def test_every_reason_is_borne_out_by_the_line():
    keys = set()
    for deal in range(1, 13):
        table, line = dealt(deal), [each.hint for each in hints_ahead(GAME.rules, dealt(deal))]
        for index, advice in enumerate(line):
            move, other, later = advice.move, advice.params.get("other"), [each.move for each in line[index + 1 :]]
            table = after(table, advice)
            left, takers = table.piles[move.source], {(each.card, each.target) for each in later}
            keys.add(advice.key)
            assert {
                "hint-goes-up-safely": move.target == "f",
                "hint-goes-up": move.target == "f",
                "hint-frees-cell": GAME.kinds[move.source] == "cell",
                "hint-clears-column": not left,
                "hint-clears-column-for": not left and (other, move.source) in takers,
                "hint-frees-card": left[-1:] == (other,) and GAME.foundation_for(table.piles, other),
                "hint-helps-to-free": other in left,
                "hint-makes-room": takers & {(other, move.source), (other, move.target)},
            }[advice.key], advice
    assert len(keys) == 8


@pytest.mark.parametrize("deal", [1, 169, 617])
def test_hints_win_and_never_come_back_to_a_position(deal):
    tables = list(follow(GAME, dealt(deal)))
    assert GAME.is_out(tables[-1], 0)
    assert len({tuple(table.piles.values()) for table in tables}) == len(tables)


def test_a_line_can_be_worked_out_in_another_process_and_remembered_in_this():
    job = pickle.loads(pickle.dumps(partial(hints_ahead, GAME.rules, dealt(1))))
    (memory := HintMemory()).remember(line := pickle.loads(pickle.dumps(job())))
    assert [memory.recall(GAME, table) for table in way_to_win(memory, dealt(1))] == [each.hint for each in line]


def test_other_games_have_one_hint_and_need_no_memory():
    room, memory = OfflineRoom(deal=2).room, HintMemory()
    memory.remember(line := hints_ahead(room.config.rules, room.table))
    assert [each.hint for each in line] == [hint_now(room.game, room.table)]
    assert line[0].hint.reason == hint(room.game, room.table).reason
    assert (len(memory), memory.recall(room.game, room.table)) == (0, None)


def test_a_line_is_followed_whichever_cells_and_columns_hold_the_cards():
    (memory := HintMemory()).remember(hints_ahead(GAME.rules, dealt(1)))
    tables = way_to_win(memory, dealt(1))
    for done, table in enumerate(tables):
        for names in (GAME.named("cell", 0), GAME.columns[0], GAME.foundations):
            table.piles |= zip(names, [table.piles[name] for name in reversed(names)], strict=True)
        if done % 10 == 0:
            assert len(way_to_win(memory, table)) == len(tables) - done


def test_whatever_is_added_or_forgotten_a_remembered_position_keeps_its_way_to_the_win():
    rng, memory = Random(1), HintMemory(most=200)
    memory.remember(hints_ahead(GAME.rules, dealt(2)))
    tables = way_to_win(memory, dealt(2))
    for _ in range(25):
        table = rng.choice(tables[: len(tables) // 2])
        move = rng.choice(list(GAME.moves(table.piles)))
        (astray := table.copy()).shift(move)
        for start in (astray, table):
            if (line := hints_ahead(GAME.rules, start))[0].hint.move:
                was = len(way_to_win(memory, start))
                memory.remember(line)
                assert len(way_to_win(memory, start)) == was or not was
                assert len(memory) <= 200
        way_to_win(memory, rng.choice(tables))
    assert len(memory) == 200
