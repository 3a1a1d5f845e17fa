"""Positions drawn in text, for tests that read as rules.

A pile is drawn from bottom to top, as in "?? 9c 8H": `??` is any card face down, and lower case is that card face
down. A card belongs to its pile's owner unless it names a deck, as in "AH1".
"""

from collections import Counter

from msgspec.structs import replace

from harness.offline_room import OfflineRoom, full_name
from solitaire_server.engine.cards import RANKS

NERTS_SIDE = {"reserve": "?? JS", "t0": "9S", "t1": "KD", "t2": "KC", "t3": "5S", "stock": "?? ??"}
"""A seat at Nerts that has nothing to play yet."""


def up_to(card):
    """A foundation: `up_to("3H")` is "AH 2H 3H"."""
    return " ".join(rank + card[1:] for rank in RANKS[: RANKS.index(card[0]) + 1])


def lay_out(*sides):
    def rearrange(piles):
        piles.update(dict.fromkeys(piles, ()))
        for seat, side in enumerate(sides):
            for name, drawn in side.items():
                cards = drawn.lower().split() if name == "stock" else drawn.split()
                piles[full_name(name, seat)] = tuple(
                    "kc9" if card == "??" else card if len(card) == 3 else f"{card}{seat}" for card in cards
                )

    return rearrange


def position(rules=None, **piles):
    """A solo game. Unless it is drawn, the last column holds a hidden card, so that the game does not finish."""
    return OfflineRoom(rearrange=lay_out({"t6": "?? ?? 9D9"} | piles), **rules or {})


def position_in(game, rules=None, **piles):
    """A solo game other than Klondike, with only the piles that are drawn."""
    return OfflineRoom(rearrange=lay_out(piles), game=game, **rules or {})


def race(*sides, mode="race", **rules):
    return OfflineRoom(mode, seats=len(sides), rearrange=lay_out(*sides), **rules).start()


def nerts(*sides, **rules):
    """The cards that are drawn on the foundations count for their decks' seats."""
    table = race(*sides, game="nerts", **rules)
    cards, up = table.room.table, cards_up(table.room)
    cards.tally = replace(cards.tally, scores=tuple(n + up[seat] for seat, n in enumerate(cards.tally.scores)))
    return table


def cards_up(room):
    """How many of each seat's cards are on the foundations."""
    return Counter(int(card[2]) for name in room.game.foundations for card in room.table.piles[name])
