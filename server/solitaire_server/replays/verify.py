"""The check that a replay is a game that could have been played."""

from collections.abc import Collection
from contextlib import suppress

from solitaire_protocol.commands import MOST_HEAD_START, Act, Move, Options
from solitaire_protocol.messages import Refusal
from solitaire_protocol.replay import OpenPile, Replay, ReplayStep
from solitaire_protocol.table import Clock
from solitaire_server.engine import GAMES, game_for
from solitaire_server.engine.table import Table
from solitaire_server.replays.export import open_piles, step_of
from solitaire_server.rooms.commands import decide
from solitaire_server.rooms.config import RoomConfig
from solitaire_server.rooms.entries import Entry, seed_hash
from solitaire_server.rooms.modes import MODES, mode_of, race, turns
from solitaire_server.rooms.seating import first_entry
from solitaire_server.rooms.state import DecisionContext, Room


class InvalidReplay(Exception):
    """The message says where a replay parts from the truth."""


def verify_replay(told: Replay) -> None:
    """Deal from the seeds, and judge every step again as the server would."""
    room = _deal_again(told)
    for number, step in enumerate(told.steps, start=1):
        room.clock = Clock(elapsed=step.elapsed)
        if told.rules.shift:
            _take_as_left(room, step.left)
        try:
            entry = _judge(room, step, number, may_time_out=number == len(told.steps) and "timed_out" in told.fates)
        except Refusal as refusal:
            raise InvalidReplay(f"Step {number} is against the rules. {refusal.message}") from None
        if entry.result and not entry.transfers and tuple(step.scores) == room.table.tally.scores and not told.fates:
            entry.tally = None  # The first release charged no time to a game that was given up.
        if (judged := step_of(room, entry)) != step:
            wrong = "cards" if judged.transfers != step.transfers else "scores"
            raise InvalidReplay(f"Step {number} does not have the {wrong} that its {step.action} leads to.")
        room.apply(entry)
    _compare(room.table, told.last_piles, "at the end is not what the steps lead to")
    _check_result(room, told)


def _deal_again(told: Replay) -> Room:
    seats, mode = len(told.seats), MODES[told.mode]
    game = GAMES[told.rules.game]
    if len(told.seeds) != seats or seats not in mode.seat_counts(game) or not (told.deal or mode.has_secret_seeds):
        raise InvalidReplay("The mode, the seats and the seeds do not go together.")
    if mode.has_rivals and not game.can_be_shared:
        raise InvalidReplay(f"Nobody can race at {told.rules.game}.")
    if not all(map(str.isascii, told.seeds)):
        raise InvalidReplay("A seed has a character that no seed has.")
    if told.deal and set(told.seeds) != {str(told.deal)}:
        raise InvalidReplay(f"The seeds are not those of deal {told.deal}.")
    if told.seed_hash != (None if told.deal else seed_hash(told.seeds)):
        raise InvalidReplay("The seeds do not have the hash that was published before the deal.")
    config = RoomConfig(mode=told.mode, rules=told.rules, deal=told.deal, countdown=0, handicap=_handicap(told))
    _check_rules(told)
    room = Room(told.room, first_entry(config, list(told.seats), told.seeds, now=0))
    room.phase, room.connections = "playing", [""] * seats
    room.turn, room.table.tally = mode.first_turn(room), room.game.score_deal(room.table)
    if (told.pile_rules, tuple(told.first_scores)) != (room.game.pile_rules, room.table.tally.scores):
        raise InvalidReplay("The piles or the first scores are not those of these rules.")
    _compare(room.table, told.first_piles, "was not dealt from the seeds")
    return room


def _check_rules(told: Replay) -> None:
    """No room can be made with rules that a mode refuses or changes."""
    with suppress(Refusal):
        if MODES[told.mode].rules_for(GAMES[told.rules.game], Options(**told.rules.model_dump())) == told.rules:
            return
    raise InvalidReplay(f"These are not rules by which {told.rules.game} is played in this mode.")


def _handicap(told: Replay) -> list[int] | None:
    rules = told.rules
    if told.format == 1 or not MODES[told.mode].has_rivals:
        if rules.shift or rules.no_clock:
            raise InvalidReplay("The format or the mode does not have these house rules.")
        return None
    if rules.shift and rules.draw != 3:
        raise InvalidReplay("Only draw three has the shift.")
    game = game_for(rules, len(told.seats))
    usual = game.score_deal(game.set_table(told.seeds)).scores
    starts = [score - dealt for score, dealt in zip(told.first_scores, usual, strict=False)]
    if len(told.first_scores) != len(told.seats) or not all(0 <= start <= MOST_HEAD_START for start in starts):
        raise InvalidReplay(f"Each seat needs a head start from 0 to {MOST_HEAD_START}.")
    return starts


def _take_as_left(room: Room, seats: Collection[int]) -> None:
    room.fates = [
        ("left" if seat in seats else None) if fate in (None, "left") else fate for seat, fate in enumerate(room.fates)
    ]


def _judge(room: Room, step: ReplayStep, number: int, *, may_time_out: bool) -> Entry:
    if step.seat not in range(len(room.seats)):
        raise InvalidReplay(f"Step {number} is by a seat that does not exist.")
    if step.action == "time_out":
        if step.seat != room.turn or room.result or room.config.rules.no_clock:
            raise InvalidReplay(f"Step {number} runs out a turn that was not being taken.")
        room.timed_out[step.seat] &= may_time_out  # A reaction, which leaves no step, shows that a player is there.
        return turns.time_out(room, step.seat, now=0)
    if step.action == "leave":
        if room.result or room.config.rules.no_clock or not step.shifts:
            raise InvalidReplay(f"Step {number} has a seat leave where that sets off no shift.")
        return race.leave(room, step.seat, now=0)
    command: Move | Act
    if step.action != "move":
        command = Act(type=step.action, id=number)
    elif step.transfers and (moved := step.transfers[0]).cards:
        command = Move.model_construct(id=number, card=moved.cards[0], source=moved.source, target=moved.target)
    else:
        raise InvalidReplay(f"Step {number} is a move without a card.")
    return decide(room, step.seat, "", command, DecisionContext(0, []))


def _check_result(room: Room, told: Replay) -> None:
    """Time and absence leave no step, so who left is taken on trust, and a stall or a claim has only to be possible."""
    left = [seat for seat, fate in enumerate(told.fates) if fate == "left"]
    result = told.result.model_copy(update={"by_organiser": False})
    if room.result and any(fate == "left" and seat not in left for seat, fate in enumerate(room.fates)):
        raise InvalidReplay("The last step counts out a seat that had not left.")
    if told.rules.no_clock and (left or any(step.left for step in told.steps)):
        raise InvalidReplay("Nobody leaves a game with no clock.")
    _take_as_left(room, left)
    if room.result and room.result.reason == "blocked" and "left" in room.fates:
        room.result = None  # The count was made as if everyone had stayed.
    if not (room.result == result if room.result else mode_of(room).could_end_by_time(room, result)):
        raise InvalidReplay("The result is not the one that the steps lead to.")
    if told.fates and told.fates != room.fates:
        raise InvalidReplay("The seats' fates are not those that the steps lead to.")
    if room.assisted and not told.assisted:
        raise InvalidReplay("The game has an undo, but is not marked as assisted.")


def _compare(table: Table, told: dict[str, OpenPile], complaint: str) -> None:
    true = open_piles(table)
    for name in true | told:
        if true.get(name) != told.get(name):
            raise InvalidReplay(f"Pile {name[:16]!r} {complaint}.")
