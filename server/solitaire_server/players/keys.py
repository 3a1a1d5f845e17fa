"""The names under which one player's data is stored. They share a partition, so one write can change several."""


def profile(player: str) -> str:
    """Records that outlast a deletion: `identity`, and `recent_races`."""
    return f"player:{player}"


def open_games(player: str) -> str:
    """From the code of each room whose result is awaited, to when the player last took a seat in it."""
    return f"open:{player}"


def sequels(player: str) -> str:
    """From the code of each finished room that may yet lead on to another, to when it finished."""
    return f"sequels:{player}"


def games(player: str) -> str:
    """From a room's code to its `StoredGame`."""
    return f"games:{player}"


def history(player: str) -> str:
    """A ranked set of the codes in `games`, the latest first."""
    return f"history:{player}"


def other_rooms(player: str) -> str:
    """A ranked set of the rooms that have the player's name and are in neither of those, the oldest first."""
    return f"rooms:{player}"


def trend(player: str) -> str:
    """The figures from the reviews of their latest races."""
    return f"trend:{player}"


def totals(player: str) -> str:
    """What the `games` add up to."""
    return f"totals:{player}"
