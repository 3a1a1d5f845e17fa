"""A finished game's log as a replay."""

from msgspec.structs import astuple, replace

from solitaire_protocol.messages import Refusal
from solitaire_protocol.replay import OpenPile, OpenTransfer, Replay, ReplayStep
from solitaire_protocol.table import Result, Seat
from solitaire_server.engine.cards import face_up, is_face_down
from solitaire_server.engine.table import Table, Transfer
from solitaire_server.replays.steps import is_step
from solitaire_server.rooms.entries import Entry
from solitaire_server.rooms.state import Room
from solitaire_server.runtime.rebuild import rebuild_room
from solitaire_server.store import Line
from solitaire_server.text import text


async def export_replay(code: str, lines: list[Line]) -> Replay:
    steps: list[ReplayStep] = []

    def note_step(room: Room, entry: Entry) -> None:
        if is_step(entry):
            steps.append(step_of(room, entry))

    room = await rebuild_room(code, lines, before_each=note_step)
    result = check_over(room)
    rules, first = room.config.rules, Table(room.opening.piles, room.game.set_table(room.opening.seeds).tally)
    first.tally = replace(first.tally, scores=tuple(room.handicap) or first.tally.scores)
    return Replay(
        format=2 if room.handicap or rules.shift or rules.no_clock else 1,
        room=code,
        mode=room.config.mode,
        rules=rules,
        deal=room.config.deal,
        seats=[
            Seat(player=seat.player, name=seat.name, bot=seat.bot, program=seat.program, rating=seat.rating)
            for seat in room.seats
            if seat
        ],
        seed_hash=room.opening.seed_hash,
        seeds=room.opening.seeds,
        finished_at=room.finished_at,
        milliseconds=room.clock.elapsed,
        assisted=room.assisted,
        result=result,
        fates=room.fates,
        pile_rules=room.game.pile_rules,
        first_scores=list(room.game.score_deal(first).scores),
        first_piles=open_piles(first),
        steps=steps,
        last_piles=open_piles(room.table),
    )


def check_over(room: Room) -> Result:
    if not room.result or not room.dealt:
        raise Refusal("not_playing", text("refusal-never-dealt" if room.result else "refusal-replay-too-soon"))
    return room.result


def step_of(room: Room, entry: Entry) -> ReplayStep:
    """An entry that is about to be applied."""
    return ReplayStep.model_validate(
        {
            "elapsed": room.elapsed_at(entry),
            "seat": entry.seat,
            "action": entry.action,
            "transfers": list(map(_open_transfer, entry.transfers or ())),
            "scores": (entry.tally or room.table.tally).scores,
            "shifts": entry.shifts or 0,
            "left": [seat for seat, fate in enumerate(room.fates) if fate == "left" and room.config.rules.shift],
        }
    )


def _open_transfer(transfer: Transfer) -> OpenTransfer:
    source, target, cards = astuple(transfer)
    return OpenTransfer(source=source, target=target, cards=list(face_up(cards)), face_down=is_face_down(cards[0]))


def open_piles(table: Table) -> dict[str, OpenPile]:
    return {
        name: OpenPile(cards=list(face_up(cards)), face_down=sum(map(is_face_down, cards)))
        for name, cards in table.piles.items()
    }
