"""Which entries of a log are the steps of its replay."""

from typing import get_args

from solitaire_protocol.replay import ReplayStep
from solitaire_server.rooms.entries import Entry

STEP_ACTIONS = get_args(ReplayStep.model_fields["action"].annotation)


def is_step(entry: Entry) -> bool:
    return entry.action in STEP_ACTIONS and (entry.action != "leave" or bool(entry.shifts))
