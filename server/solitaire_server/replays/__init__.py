"""Finished games as replays: exporting one from a log, and verifying one."""
