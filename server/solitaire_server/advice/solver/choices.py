"""Which moves are worth trying, and in what order.

Every rule here keeps at least one of the shortest wins. That is why the rules can be combined with each other, and
with never visiting a position twice.
"""

from enum import Enum, auto

from solitaire_server.advice.solver.bits import DECK, KINGS, SPACE, each, foundations, places_for, with_twins
from solitaire_server.advice.solver.layout import Layout, Move, Position

ANYWHERE = DECK | SPACE


class Homecoming(Enum):
    """What becomes of a card on a foundation."""

    FINAL = auto()
    TAKE_BACK = auto()
    GHOST = auto()
    """It stays there, yet cards can be put on it as if it lay in a column. This allows all that taking back allows,
    and more, so a game that is lost even so is lost. Going home then costs nothing, which leaves little to search."""


class Choices:
    def __init__(self, layout: Layout, homecoming: Homecoming) -> None:
        self.layout = layout
        self.takes_back = homecoming is Homecoming.TAKE_BACK
        self.has_ghosts = homecoming is Homecoming.GHOST

    def worth_trying(self, position: Position, due: int) -> list[tuple[Move, int]]:
        """Each move, best first, with the place that the move after it must use, or 0.

        Some moves only prepare a place: emptying a column, and playing from an open talon to a column. Such a move
        can change places with the next one unless that needs the place. So it is put off until there is no such
        place, and the next move is `due` to use it.
        """
        layout, talon = self.layout, self.layout.talon
        home, shown, dealt, left, cursor = position
        next_up, tops, safe, childless = foundations(home)
        if self.has_ghosts:
            safe = DECK
        elif not self.takes_back:
            safe |= childless
        bare = layout.bare(shown, dealt, home if self.has_ghosts else 0)
        drawable = left if talon.is_open else talon.reach(left, cursor).cards

        # Unless the talon is open, taking even a safe card from it can put others out of reach.
        forced = next_up & safe & (shown & bare | (left if talon.is_open else 0))
        if forced and not due:
            return [((forced & -forced, True), 0)]

        usable = bare & (due or ANYWHERE)
        fits = usable >> 4
        heads = shown & dealt
        openers, clearers = heads & ~layout.floor, heads & layout.floor & ~KINGS
        # A safe card does nothing in a column that it cannot do by going home, or staying there.
        placeable = drawable & ~(next_up & safe)
        returnable = tops & ~safe if self.takes_back else 0
        rising = shown & next_up

        if not KINGS & (openers | placeable | returnable):
            clearers = 0

        tries = [((card, True), 0) for card in each(rising & usable & dealt)]
        if openers & fits:
            deepest_first = sorted(each(openers & fits), key=layout.depth.__getitem__, reverse=True)
            tries += [((card, False), 0) for card in deepest_first]
        if clearers & fits and not bare & SPACE:
            tries += [((card, False), SPACE) for card in each(clearers & fits)]
        if talon.is_open and placeable & fits:
            wanted = _wanted(places_for(openers | clearers | returnable) | with_twins(rising), bare, placeable)
            tries += [((card, False), with_twins(card)) for card in each(placeable & fits & wanted)]
        tries += [((card, True), 0) for card in each(rising & usable & ~dealt)]
        homing = 0 if due else drawable & next_up
        if talon.is_open:
            tries += [((card, True), 0) for card in each(homing)]
        elif homing | placeable & fits:
            nearest_first = talon.reach(left, cursor).cursors
            useful = places_for(openers)
            tries += [((card, False), 0) for card in nearest_first if card & placeable & fits & useful]
            tries += [((card, True), 0) for card in nearest_first if card & homing]
            tries += [((card, False), 0) for card in nearest_first if card & placeable & fits & ~useful]
        if returnable & fits:
            tries += [((card, False), 0) for card in each(returnable & fits)]
        if talon.turnovers is not None:  # Passes are scarce, so draw as little as possible.
            cursors = talon.reach(left, cursor).cursors
            tries.sort(key=lambda choice: cursors.get(choice[0][0], -1))
        return tries


def _wanted(places: int, bare: int, placeable: int) -> int:
    """The missing places among these, and those that are missing to make them from the talon."""
    wanted = 0
    while places := places & ~bare & ~wanted:
        wanted |= places
        places = places_for(places & placeable)
    return wanted
