"""What the people behind the clients do."""

import asyncio

from solitaire_server.engine.piles import takes
from tests.support.random_play import candidate_moves

SOLO = {"move": 30, "draw": 20, "undo": 10, "redo": 5, "finish": 1, "resign": 2, "stuck": 1}
RACE = {"move": 45, "draw": 25, "react": 2, "stuck": 3, "resign": 1, "claim": 1}
MOST_PENDING = 6


async def keep_playing(client, choose_room, pace):
    """Play, or watch, one game after another. `choose_room` gives the command that enters the next, if there is one."""
    rng = client.rng
    while True:
        await asyncio.sleep(rng.expovariate(1 / pace))
        snapshot = client.snapshot
        if snapshot and snapshot.next_room:
            client.enter_room({"type": "join", "room": snapshot.next_room})
        elif not client.request or (snapshot and snapshot.mode == "solo" and snapshot.result):
            if request := choose_room():
                client.enter_room(request)
                if rng.random() < 0.3:
                    asyncio.get_running_loop().call_later(rng.random(), client.ask_in_another_tab, "statistics")
        elif rng.random() < 0.05:
            client.reconnect(noticed_after=rng.choice([0, 0, 4]))
        elif snapshot and snapshot.seat is not None and len(client.pending) < MOST_PENDING:
            for command in _next_commands(snapshot, rng):
                client.play(command)


def step_in_match(client, choose_room, choose_command, drop_odds, is_done_with_the_room=lambda: False):
    """One step of a player who goes from round to round, and waits for each answer."""
    rng, snapshot = client.rng, client.snapshot
    if snapshot and snapshot.next_room:
        client.enter_room({"type": "join", "room": snapshot.next_room})
    elif not client.request or is_done_with_the_room():
        if request := choose_room():
            client.enter_room(request)
    elif rng.random() < drop_odds:
        client.reconnect(noticed_after=rng.choice([0, 4]))
    elif snapshot and snapshot.seat is not None and not client.pending and (command := choose_command(snapshot, rng)):
        client.play(command)


async def wait_for_rival(client, *, claiming):
    """Play no card. One who is `claiming` tries to as soon as the server says that a seat is empty."""
    while True:
        await asyncio.sleep(client.rng.uniform(1, 12))
        snapshot = client.snapshot
        if claiming and client.status == "live" and snapshot.phase == "playing" and any(client.presence.away_since):
            client.play({"type": "claim"})


def solo_game(rng):
    rules = {"draw": rng.choice([1, 3]), "scoring": rng.choice(["standard", "vegas"])}
    return {"type": "create", "mode": "solo", "rules": rules}


def race(rng):
    """With a deal number both racers hold the same cards, and so go for the same foundations."""
    deal = rng.choice([None, rng.randint(1, 1000)])
    return {"type": "create", "mode": "race", "deal": deal, "rules": {"draw": rng.choice([1, 3])}}


def invitation(host, role):
    return host.snapshot and {"type": "join", "room": host.snapshot.room, "role": role}


def _next_commands(snapshot, rng):
    own = snapshot.seats[snapshot.seat]
    if snapshot.phase == "waiting" and own and not own.ready:
        return [{"type": "ready"}]
    if snapshot.phase == "finished" and not own.rematch:
        return [{"type": "rematch"}]
    if snapshot.phase != "playing":
        return []
    habits = SOLO if snapshot.mode == "solo" else RACE
    burst = rng.choices(list(habits), list(habits.values()), k=rng.choice([1, 1, 2, 4]))
    moves = _likely_moves(snapshot, rng) if "move" in burst else []
    return [_command(kind, moves) for kind in burst]


def _command(kind, moves):
    if kind == "move":
        return moves.pop() if moves else {"type": "draw"}
    return {"type": "react", "reaction": "wow"} if kind == "react" else {"type": kind}


def _likely_moves(snapshot, rng):
    """Those whose target takes the card, with the ones to shared piles last. The server refuses a few of them."""
    rules, piles = snapshot.pile_rules, snapshot.piles
    moves = [
        move
        for move in candidate_moves(snapshot, snapshot.seat)
        if (rules[move["from"]].gives == "run" or piles[move["from"]][-1] == move["card"])
        and None not in piles[move["to"]][-1:]
        and takes(rules[move["to"]], piles[move["to"]], move["card"])
    ]
    return sorted(moves, key=lambda move: (rules[move["to"]].owner is None, rng.random()))
