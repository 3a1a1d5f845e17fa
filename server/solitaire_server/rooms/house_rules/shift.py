"""The shift, which changes the cards that drawing by threes turns up."""

from collections.abc import Collection

from solitaire_server.engine.game import Play
from solitaire_server.rooms.entries import Entry
from solitaire_server.rooms.state import Room

MOST_SHIFTS = 3


def add_shift(room: Room, entry: Entry, waited_for: Collection[int]) -> bool:
    """Add a shift to an entry after which nobody can go on. False if the game is over instead.

    A shift that is seen to leave everyone blocked is followed by the next at once, so nobody draws through it in vain.
    """
    game, table, seats = room.game, room.table.copy(), entry.seats or room.seats
    for transfer in entry.transfers or ():
        table.shift(transfer)
    table.tally = entry.tally or table.tally
    racers = [index for index, seat in enumerate(seats) if seat and not seat.resigned]
    play = Play(game, 0, table, [])
    for count in range(1 + (0 if entry.progress else room.shifts), MOST_SHIFTS + 1):
        for racer in racers:
            game.rotate_stock(play, racer)
        blocked = [index for index in racers if game.is_blocked(table, index)]
        if play.transfers and not set(waited_for) <= set(blocked):
            entry.transfers, entry.shifts = [*(entry.transfers or ()), *play.transfers], count
            entry.tally = table.tally
            entry.seats = [
                seat and seat.model_copy(update={"stuck": False, "blocked": index in blocked})
                for index, seat in enumerate(seats)
            ]
            return True
    return False
