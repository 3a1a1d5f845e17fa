"""Asking the solver about one's game."""

from functools import partial

from solitaire_protocol.commands import Assess
from solitaire_protocol.messages import Assessed, Refusal
from solitaire_server.advice import jobs
from solitaire_server.api.player_session import PlayerSession
from solitaire_server.rooms.commands import admit_solver
from solitaire_server.text import text


async def assess(session: PlayerSession, command: Assess) -> None:
    replica, member = session.membership()
    if session.assessing and not session.assessing.done():
        raise Refusal("rate_limited", text("refusal-solver-at-work"))
    session.limits.solving.spend(session.now(), "solving")
    await replica.act(member, lambda now: admit_solver(replica.room, now))
    await session.app.dailies.note_help(session.player.player, replica.room.config.deal)
    room, at_move = replica.room, replica.room.moves
    job = partial(jobs.assess, room.config.rules, room.table.copy(), room.undos.copy())

    async def assessed() -> Assessed:
        return Assessed(id=command.id, at_move=at_move, assessment=await session.app.pool.run(job))

    session.assessing = session.send_later(assessed, command.id)
