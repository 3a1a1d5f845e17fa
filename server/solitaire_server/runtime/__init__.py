"""What keeps a room's log alive on a node: its replica, who is present, and the task that runs it."""
