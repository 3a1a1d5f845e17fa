"""The names under which a club is stored. They share a partition, so one write can change several."""

CLUB = "club"
"""The key of the one record in `profile`."""


def profile(club: str) -> str:
    return f"club:{club}"


def rivalries(club: str) -> str:
    """From two members' numbers to their `Rivalry`."""
    return f"club-rivalries:{club}"


def counted(club: str) -> str:
    """A mark for each game that has been counted."""
    return f"club-counted:{club}"


def activity(club: str) -> str:
    """Its open games, and the nodes on which it is followed. Each record says when it runs out."""
    return f"club-activity:{club}"
