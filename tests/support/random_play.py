"""Seeded random play, for property tests."""

from solitaire_protocol.messages import Refusal


def within_reach(pile_rules, seat):
    return [name for name, rule in pile_rules.items() if rule.owner in (None, seat)]


def candidate_moves(seen, seat):
    """Each face-up card within the seat's reach to each pile within it, legal or not."""
    reach = within_reach(seen.pile_rules, seat)
    return [
        {"type": "move", "card": card, "from": source, "to": target}
        for source in reach
        for card in seen.piles[source]
        if card
        for target in reach
    ]


def is_legal(table, move, seat):
    game = table.room.game
    try:
        game.move(game.begin(table.room.table, seat), move["card"], move["from"], move["to"])
    except Refusal:
        return False
    return True


def legal_moves(table, seat=0):
    """In the order of `candidate_moves`. A property test holds this list to what `is_legal` says."""
    game = table.room.game
    reach = within_reach(game.pile_rules, seat)
    moves = game.moves(table.room.table.piles, reach, reach)
    return [
        {"type": "move", "card": move.cards[0], "from": move.source, "to": move.target}
        for move in sorted(moves, key=lambda move: (reach.index(move.source), -len(move.cards)))
    ]


def play_at_random(table, rng, steps, commands=("draw",)):
    """Play at random, and yield each seat and step once it has been accepted."""
    for _ in range(steps):
        if table.result:
            return
        seat = rng.randrange(len(table.room.seats)) if table.room.turn is None else table.room.turn
        moves = legal_moves(table, seat) if rng.random() < 0.6 else []
        step = rng.choice(moves or commands)
        try:
            table.play([step], seat)
        except Refusal:
            continue
        yield seat, step
