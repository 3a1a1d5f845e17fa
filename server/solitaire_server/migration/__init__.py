"""Bringing older data up to date: a store of format 1, or a backup that is added to a store."""

from solitaire_server.migration.format_1 import migrate
from solitaire_server.migration.progress import Advance, ShowProgress, log_progress

__all__ = ["Advance", "ShowProgress", "log_progress", "migrate"]
