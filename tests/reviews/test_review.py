"""Constructed races, each with a planted mistake or with none."""

from random import Random

import pytest

from harness.offline_room import OfflineRoom
from solitaire_server.advice.hints import RANKINGS, masked
from solitaire_server.engine.cards import face_up, is_face_down
from solitaire_server.reviews.review import review_log
from solitaire_server.rooms.entries import Entry
from tests.support.positions import NERTS_SIDE, nerts, race, up_to

IDLE = {"t0": "?? 9D", "stock": "KC KD"}
"""A seat that has nothing to play."""


def review_of(table):
    """Whoever is still racing gives up, from the last seat on."""
    for seat in reversed(range(len(table.room.seats))):
        if not table.result and not table.room.seats[seat].resigned:
            table.play("resign", seat)
    return review_log(table.room.code, table.log)


def moments(table, seat=0):
    return [(play.card[:2], play.gain, play.ending) for play in review_of(table).seats[seat].moments]


def briskly(table, steps, seat=0, seconds=1):
    for step in steps.split():
        table.wait(seconds).play(step, seat)
    return table


def test_a_faultless_race_names_no_mistake():
    ada = {"t0": "?? 9c 3h 2h AH", "t1": "8d 5D", "t2": "6S", "stock": "KD AS"}
    table = briskly(race(ada, IDLE), "AH>f 2H>f 3H>f 5D>t2 8D>t0 draw AS>f", seconds=4)
    own = review_of(table).seats[0]
    assert (own.moments, own.missed, own.drawn_past) == ([], 0, [])
    assert [(play.card, play.milliseconds, play.ending) for play in own.foundation_plays] == [
        (card, 4000, "played") for card in ("AH0", "2H0", "3H0", "AS0")
    ]


def test_a_play_that_waits_its_turn_is_not_missed():
    table = race(IDLE | {"t1": "AC", "t2": "AD", "t3": "AH", "t4": "AS"}, IDLE)
    own = review_of(briskly(table, "AC>f AD>f AH>f AS>f", seconds=3)).seats[0]
    assert ([play.milliseconds for play in own.foundation_plays], own.missed) == ([3000, 6000, 9000, 12000], 0)


@pytest.mark.parametrize(
    ("piles", "steps", "moment"),
    [
        ({"t1": "AC"}, "draw draw AC>f", ("AC", "foundation", "played")),
        ({"t1": "AC"}, "draw", ("AC", "foundation", "left")),
        ({"stock": "KC AS"}, "draw draw", ("AS", "foundation", "drawn_past")),
        ({"t1": "TS"}, "draw draw 9D>t1", ("9D", "turn", "played")),
        ({"t1": "JH", "stock": "KC TS"}, "draw draw", ("TS", "place", "drawn_past")),
    ],
)
def test_a_planted_mistake_is_named(piles, steps, moment):
    assert moments(briskly(race(IDLE | piles, IDLE), steps, seconds=2)) == [moment]


def test_a_card_that_would_only_lie_on_a_column_may_be_drawn_past():
    assert moments(briskly(race(IDLE | {"stock": "KC 8S"}, IDLE), "draw draw")) == []


def test_a_moment_has_the_step_to_show_and_the_better_play():
    table = race(IDLE | {"t1": "JH", "stock": "KC TS 4D"}, IDLE).play("draw", 1)
    [play] = review_of(briskly(table, "draw draw draw")).seats[0].moments
    assert (play.step, play.source, play.target, play.other) == (3, "0.waste", "0.t1", "9D0")


def test_the_three_that_cost_most_come_first_and_a_card_is_named_once():
    ada = {"f0": up_to("4H"), "t0": "?? 9D", "t1": "5H", "t2": "AC", "t3": "AD", "stock": "KC AS"}
    table = race(ada, IDLE | {"t1": "5H"}).wait(6).play("AC>f").wait(6).play("AD>f").play("5H>f", 1)
    own = review_of(table.play("draw draw draw " * 2)).seats[0]
    assert [(play.card, play.ending) for play in own.moments] == [
        ("5H0", "taken"),
        ("AS0", "drawn_past"),
        ("AC0", "played"),
    ]
    assert (own.missed, len(own.drawn_past)) == (5, 2)


def test_one_hesitation_is_one_moment():
    table = race(IDLE | {"t1": "AC", "t2": "AD", "t3": "AH", "t4": "AS"}, IDLE).wait(6)
    own = review_of(briskly(table, "AC>f AD>f AH>f AS>f", seconds=0.3)).seats[0]
    assert (len(own.moments), own.missed) == (1, 4)


def test_a_play_is_not_called_gone_when_its_card_can_do_better():
    table = race(IDLE | {"t1": "?? 2H", "t2": "3S"}, IDLE | {"t1": "AH"}).wait(6).play("AH>f", 1)
    assert moments(table.wait(1).play("2H>f")) == []


def test_with_no_clock_only_a_draw_misses_a_play():
    table = race(IDLE | {"t1": "AC", "stock": "KC AS"}, IDLE, no_clock=True).wait(5 * 3600)
    assert moments(table.play("AC>f draw draw")) == [("AS", "foundation", "drawn_past")]


def test_a_close_contest_is_lost_but_no_mistake():
    table = race(IDLE | {"t1": "2H"}, IDLE | {"t1": "2h AH"}).wait(1).play("AH>f", 1).wait(0.7).play("2H>f", 1)
    found = review_of(table)
    [contest] = found.contests
    assert (contest.card, contest.winner, contest.loser, contest.step, contest.ready_for) == ("2H0", 1, 0, 1, 700)
    assert (contest.margin, found.seats[0].moments) == (None, [])


@pytest.mark.parametrize(("after", "margin"), [(120, 120), (9000, None)])
def test_a_card_that_arrives_just_too_late_gives_the_margin(after, margin):
    table = race(IDLE | {"f0": "AH", "t1": "2H"}, IDLE | {"t1": "2H"}).wait(1).play("2H>f", 1)
    entry = table.wait(after / 1000).decide("draw")
    entry.late = [("2H0", table.now)]
    table.store(entry)
    assert [contest.margin for contest in review_of(table).contests] == [margin]


def test_there_is_no_contest_while_another_foundation_takes_the_card():
    table = race(IDLE | {"f0": "AH", "t1": "2H"}, IDLE | {"f1": "AH", "t1": "2H"})
    assert review_of(table.play("2H>f", 1).play("2H>f")).contests == []


@pytest.mark.parametrize(("seconds", "missed"), [(0.3, []), (1.5, [("2H", "foundation", "drawn_past")])])
def test_a_play_that_a_rival_opens_takes_a_second_to_notice(seconds, missed):
    table = race(IDLE | {"waste": "2H"}, IDLE | {"t1": "AH"}).play("AH>f", 1)
    assert moments(table.wait(seconds).play("draw")) == missed


@pytest.mark.parametrize(("shown", "missed"), [("3H", 0), ("3S", 1)])
def test_a_card_may_be_held_back_from_a_rival_who_shows_the_next(shown, missed):
    table = race(IDLE | {"f0": "AH", "t1": "2H"}, IDLE | {"t1": shown})
    assert review_of(briskly(table, "draw draw", seconds=10)).seats[0].missed == missed


def test_a_pause_counts_against_nobody():
    table = race(IDLE | {"t1": "AC"}, IDLE).wait(1).play([{"type": "pause", "paused": True}]).wait(50)
    for seat in (0, 1):
        table.play([{"type": "pause", "paused": False}], seat)
    own = review_of(table.wait(3 + 1).play("AC>f")).seats[0]
    assert ([play.milliseconds for play in own.foundation_plays], own.missed) == ([2000], 0)


def test_nothing_is_held_against_a_seat_after_it_has_resigned():
    table = race(IDLE | {"t1": "2C"}, IDLE | {"t1": "AC"}, IDLE).wait(6).play("draw").play("resign")
    own = review_of(table.play("AC>f", 1).wait(54)).seats[0]
    assert (own.foundation_plays, own.per_minute) == ([], 10)


def test_pace_is_told_in_equal_parts_of_the_race():
    table = briskly(race(IDLE | {"stock": "KC " * 20}, IDLE), "draw " * 10).wait(15).play("draw").wait(5)
    own, rival = review_of(table).seats
    assert (own.pace, own.per_minute, rival.pace) == ([40, 4], 22, [0, 0])


def test_at_nerts_the_reserve_costs_most():
    table = nerts(NERTS_SIDE | {"reserve": "?? ?? AS", "t3": "AD"}, NERTS_SIDE)
    assert moments(table.wait(6).play("AD>f AS>f")) == [("AS", "foundation", "played")]
    table = nerts(NERTS_SIDE | {"reserve": "?? 8D"}, NERTS_SIDE)
    assert moments(table.wait(6)) == [("8D", "reserve", "left")]


@pytest.mark.parametrize(("rivals_cards", "missed"), [(up_to("KH"), 0), ("AH", 1)])
def test_at_nerts_the_last_card_may_wait_while_going_out_would_lose(rivals_cards, missed):
    table = nerts(NERTS_SIDE | {"reserve": "AS"}, NERTS_SIDE | {"f0": rivals_cards})
    table.log[:] = with_true_scores(table)
    assert review_of(table.wait(10)).seats[0].missed == missed


def with_true_scores(table):
    *before, deal = table.log
    entry = Entry.read(deal)
    entry.tally = table.room.table.tally
    return [*before, entry.write()]


def careless_race(seed, steps, rearrange=lambda piles: None, **rules):
    """Racers who often draw past a play, and now and then stop to think."""
    rng, table = Random(seed), OfflineRoom("race", deal=None, seed=seed, rearrange=rearrange, **rules).start()
    game, tables = table.room.game, []
    while len(tables) < steps and not table.result:
        seat = rng.randrange(game.seats)
        ranked = RANKINGS[game.rules.game](game, masked(game, table.room.table), seat, True)
        step = ranked[0].suggestion.step if ranked and rng.random() < 0.7 else None
        move = {"type": "move", "card": step[0], "from": step[1], "to": step[2]} if step else "draw"
        table.wait(rng.choice([0.2, 0.5, 1, 6])).play([move], seat)
        tables.append(table.room.table.copy())
    return table, tables


def shuffling(unseen, rng):
    """Each seat's unseen cards change places among themselves."""
    moved = {}
    for deck in sorted({card[2] for card in unseen}):
        cards = sorted(card for card in unseen if card[2] == deck)
        moved |= dict(zip(cards, rng.sample(cards, len(cards)), strict=True))

    def rearrange(piles):
        piles.update({name: tuple(moved.get(card, card) for card in pile) for name, pile in piles.items()})

    return rearrange


def ended_plays(review):
    return [
        [play for play in seat.foundation_plays + seat.drawn_past if play.ending != "left"] for seat in review.seats
    ]


@pytest.mark.parametrize("rules", [{"draw": 1}, {"draw": 3, "seats": 3}, {"game": "nerts"}])
def test_rearranging_unseen_cards_changes_no_review_of_what_came_before_they_were_seen(rules):
    judged = 0
    for seed in range(4):
        table, tables = careless_race(seed, steps := 30 + 15 * seed, **rules)
        cards = {card for each in tables for pile in each.piles.values() for card in pile}
        seen = cards | {card for pile in table.room.opening.piles.values() for card in pile}
        unseen = {card for card in cards if is_face_down(card) and face_up([card])[0] not in seen}
        rearranged = shuffling(unseen, Random(seed))
        other, _ = careless_race(seed, steps, rearranged, **rules)
        assert other.room.opening.piles != table.room.opening.piles
        review = review_of(table)
        assert review_of(other) == review

        # They are seen in the end, and the races part.
        longer = review_of(careless_race(seed, steps + 60, rearranged, **rules)[0])
        for before, after in zip(ended_plays(review), ended_plays(longer), strict=True):
            assert [play for play in before if play not in after] == []
            judged += len(before)
        assert longer.contests[: len(review.contests)] == review.contests
    assert judged > 10
