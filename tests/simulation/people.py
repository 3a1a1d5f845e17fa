"""What the people behind the clients do."""

import asyncio

from solitaire_server.engine.piles import takes
from tests.wander import candidate_moves

SOLO = {"move": 30, "draw": 20, "undo": 10, "redo": 5, "finish": 1, "resign": 2, "stuck": 1}
RACE = {"move": 45, "draw": 25, "react": 2, "stuck": 3, "resign": 1, "claim": 1}
MOST_PENDING = 6


async def keep_playing(client, choose_room, pace):
    """Play, or watch, one game after another. `choose_room` gives the command that enters the next, if there is one."""
    rng = client.rng
    while True:
        await asyncio.sleep(rng.expovariate(1 / pace))
        table = client.table
        if table and table.next_room:
            client.visit({"type": "join", "room": table.next_room})
        elif not client.entry or (table and table.mode == "solo" and table.result):
            if entry := choose_room():
                client.visit(entry)
                if rng.random() < 0.3:
                    asyncio.get_running_loop().call_later(rng.random(), client.ask_in_another_tab, "statistics")
        elif rng.random() < 0.05:
            client.reconnect(noticed_after=rng.choice([0, 0, 4]))
        elif table and table.seat is not None and len(client.pending) < MOST_PENDING:
            for command in _next_commands(table, rng):
                client.play(command)


async def wait_for_rival(client, *, claiming):
    """Play no card. One who is `claiming` tries to as soon as the server says that a seat is empty."""
    while True:
        await asyncio.sleep(client.rng.uniform(1, 12))
        table = client.table
        if claiming and client.link == "live" and table.phase == "playing" and any(client.presence.away_since):
            client.play({"type": "claim"})


def solo_game(rng):
    rules = {"draw": rng.choice([1, 3]), "scoring": rng.choice(["standard", "vegas"])}
    return {"type": "create", "mode": "solo", "rules": rules}


def race(rng):
    """With a deal number both racers hold the same cards, and so go for the same foundations."""
    deal = rng.choice([None, rng.randint(1, 1000)])
    return {"type": "create", "mode": "race", "deal": deal, "rules": {"draw": rng.choice([1, 3])}}


def invitation(host, role):
    return host.table and {"type": "join", "room": host.table.room, "role": role}


def _next_commands(table, rng):
    own = table.seats[table.seat]
    if table.phase == "waiting" and own and not own.ready:
        return [{"type": "ready"}]
    if table.phase == "finished" and not own.rematch:
        return [{"type": "rematch"}]
    if table.phase != "playing":
        return []
    habits = SOLO if table.mode == "solo" else RACE
    burst = rng.choices(list(habits), list(habits.values()), k=rng.choice([1, 1, 2, 4]))
    moves = _likely_moves(table, rng) if "move" in burst else []
    return [_command(kind, moves) for kind in burst]


def _command(kind, moves):
    if kind == "move":
        return moves.pop() if moves else {"type": "draw"}
    return {"type": "react", "reaction": "wow"} if kind == "react" else {"type": kind}


def _likely_moves(table, rng):
    """Those whose target takes the card, with the ones to shared piles last. The server refuses a few of them."""
    rules, piles = table.pile_rules, table.piles
    moves = [
        move
        for move in candidate_moves(table, table.seat)
        if (rules[move["from"]].gives == "run" or piles[move["from"]][-1] == move["card"])
        and None not in piles[move["to"]][-1:]
        and takes(rules[move["to"]], piles[move["to"]], move["card"])
    ]
    return sorted(moves, key=lambda move: (rules[move["to"]].owner is None, rng.random()))
