"""When a seat's absence begins, as a node that is not its own sees it."""

import pytest

from harness.offline_room import OfflineRoom
from solitaire_server.runtime.presence import HEARTBEAT, NodePresence, PresenceTracker

ROOM = OfflineRoom("race").start().room
BOTH, FIRST = ["c0", "c1"], ["c0"]


def absence_after_heartbeat(tracker, seated, now):
    tracker.read_remote([NodePresence(seated, spectators=0).write()], now)
    tracker.review(ROOM, now)
    return tracker.away_since[1]


@pytest.fixture
def tracker():
    """The second seat seemed to be away, and then made a move at the instant 2,000."""
    tracker = PresenceTracker(2)
    assert absence_after_heartbeat(tracker, FIRST, 1_000) == 1_000
    tracker.note_return(ROOM, 1, 2_000)
    return tracker


def test_it_does_not_begin_before_the_seats_node_has_had_time_to_report(tracker):
    assert absence_after_heartbeat(tracker, FIRST, 3_000) is None
    tracker.review(ROOM, later := 2_000 + HEARTBEAT)
    assert tracker.away_since[1] is None
    assert absence_after_heartbeat(tracker, FIRST, later) == later


def test_it_begins_at_once_when_that_node_has_reported(tracker):
    assert absence_after_heartbeat(tracker, BOTH, 2_100) is None
    assert absence_after_heartbeat(tracker, FIRST, 2_200) == 2_200
