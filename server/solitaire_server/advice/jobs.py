"""What players ask of the solver. These functions are slow, and run in the pool.

Effort is counted in positions, not in seconds, so that a verdict does not depend on how busy the machine is.
"""

from collections.abc import Sequence
from time import monotonic

from msgspec.structs import astuple

from solitaire_protocol.advice import Assessment, LineStep, Verdict
from solitaire_protocol.table import Rules
from solitaire_protocol.text import Phrase, Sentence
from solitaire_server.advice.solver import Budget, Solution, solve
from solitaire_server.engine import game_for
from solitaire_server.engine.game import Game
from solitaire_server.engine.table import Table, Tally, Transfer
from solitaire_server.text import text

FOR_THE_POSITION = Budget(nodes=150_000)
FOR_LOOKING_BACK = Budget(nodes=50_000)
FOR_A_CANDIDATE = Budget(nodes=12_000)
NODES_IN_ALL = 400_000
"""No further search begins after this many. A core visits about 80,000 positions a second."""
PACE = {"klondike": 1.0, "freecell": 1.5}
"""The budgets are Klondike's. A game whose positions are visited faster gets so many times as many."""
SECONDS_FOR_A_DEAL = 9
"""A `create` may wait for two such searches, and a page takes 22 seconds of silence for a lost connection."""

WayBack = tuple[list[Transfer], Tally]


def first_winnable(rules: Rules, deals: Sequence[int]) -> int | None:
    game, until = game_for(rules, 1), monotonic() + SECONDS_FOR_A_DEAL
    for deal in deals:
        if solve(game, game.set_table([str(deal)]), FOR_A_CANDIDATE).verdict == "winnable":
            return deal
        if monotonic() > until:
            break
    return None


def assess(rules: Rules, table: Table, undos: Sequence[WayBack]) -> Assessment:
    """Whether a position can be won and, if not, how long ago it could."""
    game, moves, pace = game_for(rules, 1), len(undos), PACE[rules.game]
    now = solve(game, table, _times(pace, FOR_THE_POSITION))
    if now.verdict == "winnable":
        line = _without_names(game, table, now)
        return Assessment(
            position="winnable", deal="winnable", moves=moves, winnable_until=moves, losing_move=None, line=line
        )

    # A position is winnable if a later one is, and lost if an earlier one is, so the turn can be bisected for.
    positions = _positions(table, undos)
    verdicts: dict[int, Verdict] = {moves: now.verdict}
    won, doubted, spent = -1, moves, now.nodes
    while doubted - won > 1 and spent < pace * NODES_IN_ALL:
        middle = (won + doubted) // 2
        verdicts[middle], _, nodes = solve(game, positions[middle], _times(pace, FOR_LOOKING_BACK))
        spent += nodes
        won, doubted = (middle, doubted) if verdicts[middle] == "winnable" else (won, middle)
    proved = won >= 0 and verdicts.get(won + 1) == "unwinnable"
    losing = _in_words(game, undos[won][0][-1]) if proved else None
    return Assessment(
        position="unwinnable" if "unwinnable" in verdicts.values() else "unknown",
        deal="winnable" if won >= 0 else verdicts.get(0, "unknown"),
        moves=moves,
        winnable_until=won if won >= 0 else None,
        losing_move=losing,
        losing_text=Phrase(key=losing.key, params=losing.params) if losing else None,
        line=[],
    )


def _times(pace: float, budget: Budget) -> Budget:
    return budget._replace(nodes=budget.nodes and round(pace * budget.nodes))


def _positions(table: Table, undos: Sequence[WayBack]) -> list[Table]:
    """The table after each move that stands, from the deal on."""
    positions = [table]
    for transfers, tally in reversed(undos):
        positions.append(Table(positions[-1].piles.copy(), tally))
        for transfer in transfers:
            positions[-1].shift(transfer)
    return positions[::-1]


def _without_names(game: Game, table: Table, solution: Solution) -> list[LineStep]:
    """Most of a line's cards are still face down, so it is told by piles and counts."""
    play, line = game.begin(table, 0), []
    for step in solution.line:
        play.transfers.clear()
        if step is None:
            game.draw(play)
        else:
            game.move(play, *step)
        source, target, cards = astuple(play.transfers[0])
        line.append(LineStep(source=source, target=target, count=len(cards), draw=step is None))
    return line


def _in_words(game: Game, way_back: Transfer) -> Sentence:
    """A move, given the transfer that takes its cards back."""
    went_to, came_from = game.pile_rules[way_back.source].kind, game.pile_rules[way_back.target].kind
    if "stock" in (came_from, went_to):
        return text("losing-draw" if came_from == "stock" else "losing-turnover")
    return text("losing-move", card=way_back.cards[0], source=came_from, target=went_to)
