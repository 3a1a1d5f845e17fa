"""Sees every line that is stored and every frame that is sent, and holds them to the promises."""

import asyncio
import json
import re
from collections import Counter, defaultdict
from functools import partial
from hashlib import sha256

from solitaire_protocol.messages import MESSAGE
from solitaire_protocol.mirror import follow
from solitaire_server.rooms import view
from solitaire_server.rooms.entries import Entry
from solitaire_server.rooms.modes.race import CLAIM_AFTER, STALL_AFTER
from solitaire_server.rooms.state import Room
from solitaire_server.runtime.code_space import holds_room
from solitaire_server.runtime.presence import HEARTBEAT
from tests.simulation.loop import LoopTime
from tests.simulation.store import TIMEOUT, SharedData

CARD = re.compile(rb'"([A2-9TJQK][CDHS][0-9])"', re.IGNORECASE)
UNNOTICED = HEARTBEAT + 1000 * TIMEOUT
"""A node may take this long to find that the store has gone, so this much of an outage may count against a player."""

now = LoopTime().now


class RoomHistory:
    """All that has ever been stored for one room, in the course that stands and in those that were lost."""

    def __init__(self, code):
        self.code = code
        self.room = self.cards = None
        self.entries = []
        self.lost = []
        self.turned_up = set()
        self.versions = defaultdict(list)
        """For each seq: the entries that have had it, each with the piles that anyone might then see."""

    def add(self, entry):
        if entry.id:
            assert entry.id not in _ids_applied(self.entries, entry.seat), f"Command {entry.id} took effect twice."
        if self.room:
            assert not (entry.result and self.room.result), "A game ended twice."
            self.room.apply(entry)
        else:
            self.room = Room(self.code, entry)
        if entry.opening:
            self.cards = _cards(entry.opening.piles)
        self.entries.append(entry)
        piles = self.room.table.piles
        if entry.transfers:
            assert _cards(piles) == self.cards, "Cards were not conserved."
        dealt = self.room.dealt
        shown = {name: [None if card.islower() else card for card in pile if dealt] for name, pile in piles.items()}
        self.versions[self.room.seq].append((entry, shown))
        self.turned_up.update(*shown.values())
        self.turned_up.update(card for move in entry.transfers or () for card in move.cards if card.isupper())

    def ending_stepped_back(self):
        """Whether a step back took a result. A node that had not heard of that may still have counted it."""
        return any(entry.result for entry in self.lost)

    def lose_last(self):
        self.lost.append(self.entries.pop())
        self.room = Room(self.code, self.entries[0]) if self.entries else None
        for entry in self.entries[1:]:
            self.room.apply(entry)


class Referee(SharedData):
    """Shared data that checks what it keeps."""

    def __init__(self, rng):
        super().__init__(rng)
        self.histories = {}
        self.checkers = []
        self.blackouts = []
        """The start and end of each time in which nobody could play."""
        self._presence_set_back_at = Counter()
        """When a write that its node had given up on hid who was in a room, until that node's next heartbeat."""
        self.happenings = Counter()
        self.digest = sha256()
        self.narrate = None
        self.on_result = lambda: None
        self.on_deal = lambda room: None

    def note(self, who, what):
        line = f"{asyncio.get_running_loop().time():8.3f} {who:12} {what}"
        self.digest.update(line.encode())
        if self.narrate:
            self.narrate(line)

    def add_line(self, room, line):
        super().add_line(room, line)
        self.note("stored", f"{room} {len(self.logs[room])} {line.text}")
        if not holds_room(self.logs[room]):
            return
        history, entry = self.histories.setdefault(room, RoomHistory(room)), Entry.read(line.text)
        was_over = bool(history.room and history.room.result)  # After that, to leave only withdraws from a rematch.
        history.add(entry)
        self.happenings[entry.result.reason if entry.result else entry.action] += 1
        if entry.result:
            self.on_result()
        if entry.result and entry.result.by_organiser:  # Neither time nor absence has ended it.
            self.happenings["by organiser"] += 1
        elif entry.action == "deal":
            self.on_deal(history.room)
        elif entry.action == "stall":
            progress = max(past.at for past in history.entries if past.progress and past.action != "resume")
            assert self._playable_since(progress) >= STALL_AFTER, "A race stalled because of an outage."
        elif entry.action == "claim" or (entry.action == "leave" and not was_over and history.room.dealt):
            stayer = entry.seat if entry.action == "claim" else 1 - entry.seat
            rivals = [other for other in self.checkers if other.is_rival_of(room, stayer, history.room.seats)]
            last_there = max((rival.left_at or now() for rival in rivals), default=0)
            misled = HEARTBEAT if 0 <= last_there - self._presence_set_back_at[room] <= HEARTBEAT else 0
            assert self._playable_since(last_there) >= CLAIM_AFTER - misled, "A player forfeited who had not been away."

    def rewrite(self, node, room, head, lines):
        """Here that only ever removes a link, or a rematch that was not wanted and may yet be opened again."""
        if (is_removed := super().rewrite(node, room, head, lines)) and (history := self.histories.get(room)):
            history.lose_last()
            self._ways_back[-1].append(partial(history.add, history.lost[-1]))
        return is_removed

    def check_in(self, node, room, presence, now, until):
        newer, newer_until = self.presences[room].get(node, (presence, until))
        if until < newer_until and presence != newer:
            self._presence_set_back_at[room] = LoopTime().now()
        return super().check_in(node, room, presence, now, until)

    def lose_line(self, room):
        super().lose_line(room)
        self.note("lost", f"{room} {len(self.logs[room]) + 1}")
        if room in self.histories:
            self.histories[room].lose_last()

    def lose_write(self, way_back):
        super().lose_write(way_back)
        self.note("lost", " ".join(way_back[:2]))

    def disagreement(self, snapshot):
        """The fields in which a client's table differs from the stored log."""
        if not (room := self.histories[snapshot.room].room):
            return ["room"]
        stored = view.snapshot(room, snapshot.seat, snapshot.at, snapshot.id)
        # The event of a command that was answered `unavailable` comes without its id.
        return [name for name, value in stored if name != "last_id" and value != getattr(snapshot, name)]

    def _playable_since(self, instant):
        overlaps = (min(end, now()) - max(start, instant) for start, end in self.blackouts)
        return now() - instant - sum(max(0, overlap - UNNOTICED) for overlap in overlaps)


class ConnectionChecker:
    """Stands at the node's end of one connection, and follows the table by what is sent there."""

    def __init__(self, referee, name):
        self.snapshot = self.awaited = self.left_at = self._player = self._named = None
        self._referee = referee
        self._name = name
        referee.checkers.append(self)

    def is_rival_of(self, room, seat, seats):
        snapshot = self.snapshot
        return (
            snapshot
            and snapshot.room == room
            and snapshot.seat not in (None, seat)
            and seats[snapshot.seat].player == self._player
        )

    def leave(self):
        if not self.left_at:
            self._referee.note(self._name, "is disconnected")
            self.left_at = now()

    def expect_answer(self, frame):
        self._referee.note(f"{self._name} >", frame)
        command = json.loads(frame)
        self.awaited, self._named = command.get("id"), command.get("card")

    def hear(self, frame):
        """Check a frame, and return its message with the table that results."""
        self._referee.note(f"{self._name} <", frame.decode())
        assert not self._leaks(frame), f"A hidden card was sent: {frame}."
        message = MESSAGE.validate_json(frame)
        if message.type == "welcome":
            self._player = message.player
        elif message.type == "snapshot":
            self.snapshot = message
            self._check_table(self._history().versions[message.seq])
        elif message.type == "event":
            self._follow(message)
        if getattr(message, "id", None) and (message.type != "event" or message.seat == self.snapshot.seat):
            assert message.id == self.awaited, f"An answer that nobody was waiting for: {frame}."
            self.awaited = None
        return message, self.snapshot

    def _leaks(self, frame):
        cards = set(map(bytes.decode, CARD.findall(frame)))
        if frame.startswith(b'{"type":"refused"'):  # It may repeat the card of its own command.
            cards.discard(self._named)
        if not cards:
            return False
        code = json.loads(frame)["room"] if frame.startswith(b'{"type":"snapshot"') else self.snapshot.room
        return not self._referee.histories[code].turned_up.issuperset(cards)

    def _follow(self, event):
        assert event.seq == self.snapshot.seq + 1, f"Event {event.seq} came after {self.snapshot.seq}."
        self.snapshot = follow(self.snapshot, event)
        versions = [
            (entry, shown)
            for entry, shown in self._history().versions[event.seq]
            if (entry.at, entry.action, entry.seat) == (event.at, event.action, event.seat)
        ]
        # Only a step back takes a line from the store, so this is also why nothing acknowledged is lost.
        assert versions, f"Event {event.seq} was sent, but is not stored."
        self._check_table(versions)

    def _check_table(self, versions):
        assert any(shown == self.snapshot.piles for _, shown in versions), "A client has a table that was never stored."

    def _history(self):
        return self._referee.histories[self.snapshot.room]


def _ids_applied(entries, seat):
    """By the seat's present holder."""
    for entry in reversed(entries):
        if entry.seat == seat:
            if entry.seats and not entry.seats[seat]:
                return
            yield entry.id


def _cards(piles):
    return sorted(card.upper() for pile in piles.values() for card in pile)
