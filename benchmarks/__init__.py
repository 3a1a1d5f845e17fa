"""Measurements whose figures the manual quotes."""
