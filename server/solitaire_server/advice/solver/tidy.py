"""Make a plan fit to be watched. A change is kept only if the plan still wins."""

from collections.abc import Iterator

from solitaire_server.advice.solver.bits import DECK
from solitaire_server.advice.solver.layout import Layout, Plan, Position


def tidied(layout: Layout, plan: Plan) -> Plan:
    return _without_detours(layout, _with_fewer_draws(layout, _without_detours(layout, plan)))


def _without_detours(layout: Layout, plan: Plan) -> Plan:
    """From the end, because a late detour is often all that an earlier one was good for."""
    positions = [layout.start]
    for move in plan:
        positions.append(layout.after(positions[-1], move))
    for index in reversed(range(len(plan))):
        position, rest = positions[index], plan[index:]
        plan = plan[:index] + first_that_wins(layout, position, _shortcuts(position, rest), rest)
    return plan


def _shortcuts(position: Position, plan: Plan) -> Iterator[Plan]:
    """Ways to spare the first card a move."""
    (card, goes_home), *rest = plan
    again = next((index for index, move in enumerate(rest) if move[0] == card), None)
    if again is None:
        return
    others = rest[:again] + rest[again + 1 :]
    yield others
    yield [rest[again], *others]
    if goes_home or not card & position[3]:  # Leaving a card in the talon would cost more draws than it saves moves.
        yield rest


def _with_fewer_draws(layout: Layout, plan: Plan) -> Plan:
    """Play a card when it turns up on the way to another, rather than come round for it again."""
    position, done = layout.start, Plan()
    cursor = position[4]  # The position's own cursor forgets what does not decide the game.
    while plan:
        if plan[0][0] & position[3]:
            nearest_first = layout.talon.reach(position[3], cursor).cursors
            plan = first_that_wins(layout, position, _sooner(list(nearest_first), plan), plan)
            cursor = nearest_first[plan[0][0]]
        move, *plan = plan
        done.append(move)
        position = layout.after(position, move)
    return done


def _sooner(nearest_first: list[int], plan: Plan) -> Iterator[Plan]:
    for card in nearest_first[: nearest_first.index(plan[0][0])]:
        yield starting_with(next(index for index, move in enumerate(plan) if move[0] == card), plan)


def starting_with(index: int, plan: Plan) -> Plan:
    return [plan[index], *plan[:index], *plan[index + 1 :]]


def first_that_wins(layout: Layout, position: Position, plans: Iterator[Plan], otherwise: Plan) -> Plan:
    return next((plan for plan in plans if _wins(layout, position, plan)), otherwise)


def _wins(layout: Layout, position: Position, plan: Plan) -> bool:
    for move in plan:
        if not layout.allows(position, move):
            return False
        position = layout.after(position, move)
    return position[0] == DECK
