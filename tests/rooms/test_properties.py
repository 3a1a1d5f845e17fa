"""What must hold in any game, tried on seeded random ones."""

from itertools import islice
from operator import attrgetter
from random import Random

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from harness.offline_room import OfflineRoom
from harness.winning_lines import FAMILY, GAMES
from solitaire_protocol.messages import Refusal, encode
from solitaire_protocol.mirror import follow
from solitaire_server.engine.cards import is_face_down
from tests.support.positions import cards_up
from tests.support.random_play import candidate_moves, is_legal, legal_moves, play_at_random

EVERYTHING = ("draw", "draw", "draw", "undo", "redo", "finish")

seeds = st.integers(1, 2**32 - 1)
stocks = {"draw": st.sampled_from([1, 3]), "passes": st.sampled_from([None, 1, 3])}
klondike = {"deal": seeds, "take_back": st.booleans(), "scoring": st.sampled_from(["standard", "vegas", "none"])}
races = {"mode": st.just("race"), "deal": st.none(), "seed": seeds}
shared = stocks | races
SOLOS = {
    "draw-one": stocks | klondike | {"draw": st.just(1)},
    "draw-three": stocks | klondike | {"draw": st.just(3)},
    "spider": {"game": st.just("spider"), "deal": seeds, "suits": st.sampled_from([1, 2, 4])},
    "freecell": {"game": st.just("freecell"), "deal": st.integers(1, 2**31 - 1)},
    "pyramid": {"game": st.just("pyramid"), "deal": seeds, "strict": st.booleans()},
    "canfield": {"game": st.just("canfield"), "deal": seeds},
}
NERTS = {f"nerts-{seats}": {"game": st.just("nerts"), "seats": st.just(seats)} | races for seats in range(2, 7)}
SHARED = {
    "race": shared,
    "crowd": shared | {"seats": st.sampled_from([3, 4])},
    "turns": shared | {"mode": st.just("turns")},
} | NERTS
ALL = SOLOS | SHARED
quick = settings(max_examples=20)


def for_each(kinds, examples=10):
    """Try a property of a `game` and a `seed` on some examples of every kind."""

    def decorate(holds):
        @pytest.mark.parametrize("kind", kinds)
        def test(kind):
            settings(max_examples=examples)(given(st.fixed_dictionaries(kinds[kind]), seeds)(holds))()

        return test

    return decorate


def cards_of(table):
    return sorted(card.upper() for pile in table.room.table.piles.values() for card in pile)


@for_each(ALL)
def test_cards_are_conserved_and_a_client_can_follow_by_events_alone(game, seed):
    table = OfflineRoom(**game).start()
    cards, mirror = cards_of(table), table.seen
    assert len(set(cards)) == len(cards)
    for _ in play_at_random(table, Random(seed), 120, EVERYTHING):
        mirror = follow(mirror, table.events[-1])
        assert cards_of(table) == cards
        assert mirror == table.seen


@for_each(ALL)
def test_replaying_the_log_gives_the_live_room(game, seed):
    table = OfflineRoom(**game).start()
    for _ in play_at_random(table, Random(seed), 120, EVERYTHING):
        table.wait(4)
    replayed = table.rebuilt()
    assert replayed.game.pile_rules == table.room.game.pile_rules
    state = attrgetter(*(name for name in replayed.__slots__ if name != "game"))
    assert state(replayed) == state(table.room)


@for_each(ALL, examples=3)
def test_the_moves_that_a_game_lists_are_those_that_it_accepts(game, seed):
    table = OfflineRoom(**game).start()
    for seat, _ in islice(play_at_random(table, Random(seed), 120), 0, None, 20):
        accepted = [move for move in candidate_moves(table.seen, seat) if is_legal(table, move, seat)]
        assert legal_moves(table, seat) == accepted


@for_each(NERTS, examples=4)
def test_a_score_at_nerts_is_always_the_cards_up_less_two_for_each_in_the_reserve(game, seed):
    table = OfflineRoom(**game).start()
    piles = table.room.table.piles
    for _ in play_at_random(table, Random(seed), 500):
        up = cards_up(table.room)
        left = [len(piles[f"{seat}.reserve"]) for seat in range(game["seats"])]
        assert list(table.room.table.tally.scores) == [up[seat] - 2 * count for seat, count in enumerate(left)]
        assert (0 in left) == bool(table.result and table.result[1] == "out")


@for_each(SOLOS)
def test_undo_inverts_every_move_and_redo_inverts_undo(game, seed):
    table = OfflineRoom(**game)
    before = table.room.table.copy()
    for _ in play_at_random(table, Random(seed), 120):
        after = table.room.table.copy()
        if not table.result:
            assert table.play("undo").room.table == before
            assert table.play("redo").room.table == after
        before = after


@quick
@given(st.sampled_from(GAMES), st.sampled_from(["standard", "vegas"]), st.integers(0, 20), seeds)
def test_no_cycle_of_moves_gains_points(game, scoring, score, seed):
    table = OfflineRoom(deal=game["deal"], draw=game["draw"], scoring=scoring, passes=None)
    table.play(game["moves"][: len(game["moves"]) // 3])
    table.room.table.tally = replace(table.room.table.tally, scores=(score,), debt=0)  # The floor is the danger.
    scores = {}
    for _ in play_at_random(table, Random(seed), 150):
        where = tuple(table.room.table.piles.values())
        assert table.score <= scores.get(where, table.score)
        scores[where] = table.score


@for_each(ALL)
def test_rearranging_unseen_cards_changes_nothing_that_is_sent(game, seed):
    table, rng = OfflineRoom(**game).start(), Random(seed)
    unseen, steps = set(cards_of(table)), []
    for played in play_at_random(table, rng, rng.randint(5, 150), EVERYTHING):
        steps.append(played)
    shown = b"".join(map(encode, [OfflineRoom(**game).start().seen, *table.events])).decode()
    unseen = sorted(card for card in unseen if card not in shown)

    def rearrange(piles):
        for deck in {card[2] for card in unseen}:
            own = [card.lower() for card in unseen if card[2] == deck]
            swap = dict(zip(own, rng.sample(own, len(own)), strict=True))
            piles.update({name: tuple(swap.get(card, card) for card in pile) for name, pile in piles.items()})

    twin = OfflineRoom(**game, rearrange=rearrange).start()
    ids = [event.id for event in table.events if event.id and event.action != "ready"]
    for (seat, step), command_id in zip(steps, ids, strict=True):
        twin.play([(step if isinstance(step, dict) else {"type": step}) | {"id": command_id}], seat)
    assert list(map(encode, twin.events)) == list(map(encode, table.events))
    assert encode(twin.seen) == encode(table.seen)
    twin.ids = table.ids
    guesses = [
        {"type": "move", "card": card, "from": name, "to": "f"} for card in unseen[:5] for name in table.seen.piles
    ]
    for guess in guesses + rng.choices(candidate_moves(table.seen, 0), k=20):
        assert answer(twin, guess) == answer(table, guess)


def answer(table, step):
    try:
        return table.decide(step).action
    except Refusal as refusal:
        return refusal.message


@for_each({kind: ALL[kind] for kind in ("race", "turns", "freecell", "pyramid", "canfield", "nerts-2")})
def test_a_seat_that_is_called_blocked_can_make_no_progress(game, seed):
    table = OfflineRoom(**game).start()
    for seat, _ in play_at_random(table, Random(seed), 400):
        if table.room.seats[seat].blocked:
            assert not can_progress(table, seat)
            return


def can_progress(table, seat):
    """Try every sequence of the seat's own draws and moves."""
    room, game = table.room, table.room.game
    to_try, tried = [room.table], set()
    while to_try:
        room.table = position = to_try.pop()
        if (key := (*position.piles.values(), game.may_turn_over(position, seat))) in tried:
            continue
        tried.add(key)
        for move in [None, *legal_moves(table, seat)]:
            play = game.begin(position, seat)
            try:
                game.move(play, move["card"], move["from"], move["to"]) if move else game.draw(play)
            except Refusal:
                continue
            if any(map(game.is_progress, play.transfers)):
                return True
            to_try.append(play.table)
    return False


@settings(max_examples=10)
@given(st.sampled_from(GAMES))
@example(FAMILY["freecell"])
@example(FAMILY["canfield"])
def test_an_offered_finish_always_wins(game):
    table = OfflineRoom(deal=game["deal"], **game.get("rules") or {"draw": game["draw"]})
    for step in game["moves"]:
        if table.result:
            break
        if "finish" in table.seen.offers:
            assert table.decide("finish").result.winners == [0]
            assert (
                sum(is_face_down(card) for name in table.room.game.columns[0] for card in table.room.table.piles[name])
                <= 1
            )
        table.play(step)
    assert table.result == ([0], "out")
